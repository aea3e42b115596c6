/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  // The server does it, at less cost.
  compress: false,
  devIndicators: false,
  agentRules: false,
  // Compiled into both the pages and the server, so that a tab can tell that it is from before an upgrade.
  env: { BUILD_STAMP: crypto.randomUUID() },
  // Apps that preview a link read only the head, and Next knows few of them by name.
  htmlLimitedBots: /./,
  allowedDevOrigins: ['127.0.0.1'],
  turbopack: {
    root: import.meta.dirname,
    // Pages are given messages that are parsed already.
    resolveAlias: { 'use-intl/format-message': 'use-intl/format-message/format-only' },
  },
  experimental: {
    // Next would otherwise cache routes inside the installed package.
    isrFlushToDisk: false,
    // A page's code is loaded when it is first asked for, which saves memory.
    preloadEntriesOnStart: false,
  },
  // `tsc` runs in CI. Leaving it out of the build gets a fresh clone serving sooner.
  typescript: { ignoreBuildErrors: true },
};

export default config;
