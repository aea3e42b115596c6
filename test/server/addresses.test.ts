import type { networkInterfaces } from 'node:os';
import { expect, test } from 'vitest';
import { inviteOrigin } from '@/server/http/addresses';

const INTERFACES = {
  lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
  docker0: [{ family: 'IPv4', internal: false, address: '198.51.100.1' }],
  wlan0: [{ family: 'IPv4', internal: false, address: '192.0.2.7' }],
} as unknown as ReturnType<typeof networkInterfaces>;

test.each([
  [{}, 'http://localhost:3000', 'http://192.0.2.7:3000'],
  [{}, 'http://[::1]:3000', 'http://192.0.2.7:3000'],
  [{}, 'http://laptop.local:3000', 'http://laptop.local:3000'],
  [{ publicUrl: 'https://cards.example.org' }, 'http://localhost:3000', 'https://cards.example.org'],
  [{ host: '127.0.0.1' }, 'http://localhost:3000', 'http://localhost:3000'],
])('with %j, an invitation made at %s says %s', (settings, browser, invited) => {
  expect(inviteOrigin({ port: 3000, ...settings }, browser, INTERFACES)).toBe(invited);
});
