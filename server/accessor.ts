import type { Services } from './services/services';

// Next bundles its own copy of this module, so the one set of services is kept where both copies can find it.
const holder = globalThis as { presidentServices?: Services };

export function registerServices(registered: Services): void {
  holder.presidentServices = registered;
}

export function services(): Services {
  if (holder.presidentServices === undefined) {
    throw new Error('The site is served by `npm start` or `npm run dev`, not by `next`.');
  }

  return holder.presidentServices;
}
