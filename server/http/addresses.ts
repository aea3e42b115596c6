import { networkInterfaces } from 'node:os';
import type { ServerSettings } from '@/server/settings';

type Reach = Pick<ServerSettings, 'host' | 'port' | 'publicUrl'>;

const EVERY_INTERFACE = [undefined, '0.0.0.0', '::'];
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|vEthernet)/;

function isLoopback(hostname: string): boolean {
  return /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[?::1?\]?)$/.test(hostname);
}

function originAt(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function localOrigin({ host, port }: Reach): string {
  return originAt(host === undefined || EVERY_INTERFACE.includes(host) ? 'localhost' : host, port);
}

/** Where other devices on the same network reach this server, if they can. */
export function networkOrigin({ host, port }: Reach, interfaces = networkInterfaces()): string | null {
  if (host !== undefined && !EVERY_INTERFACE.includes(host)) return isLoopback(host) ? null : originAt(host, port);

  const real = Object.entries(interfaces).flatMap(([name, addresses]) =>
    VIRTUAL_INTERFACE.test(name) ? [] : (addresses ?? []),
  );
  const found = real.find(
    ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
  );

  return found === undefined ? null : originAt(found.address, port);
}

/** The best address to hand to somebody else. */
export function inviteOrigin(
  reach: Reach,
  browserOrigin: string,
  interfaces?: ReturnType<typeof networkInterfaces>,
): string {
  if (reach.publicUrl !== undefined) return reach.publicUrl;

  const isOnlyLocal = isLoopback(URL.parse(browserOrigin)?.hostname ?? 'localhost');

  return (isOnlyLocal ? networkOrigin(reach, interfaces) : null) ?? browserOrigin;
}
