import type { ReactNode } from 'react';
import { services } from '@/server/accessor';
import { ProviderButtons } from './provider-buttons';

/** Nothing, unless the site has sign-in providers. Their secrets stay on the server. */
export function Providers({ next }: { next: string }): ReactNode {
  const providers = services().providers.map(({ id, name }) => ({ id, name }));

  return providers.length > 0 && <ProviderButtons providers={providers} next={next} />;
}
