import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { GAME, plainSpread } from './plain-spread.js';

// `dependencies` holds the packages that find their own files at run time. All the rest is bundled.
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// Only boardgame.io's flat-file storage, which is never used, asks for node-persist.
const EXTERNAL = [...Object.keys(dependencies), 'node-persist'];

const BANNER = `#!/usr/bin/env node
import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
process.env.NODE_ENV = 'production';`;

rmSync('dist', { recursive: true, force: true });

// boardgame.io cannot be imported by plain Node, so the server ships as a bundle.
await build({
  entryPoints: { president: 'server/cli/main.ts', worker: 'server/thinking/worker.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: EXTERNAL,
  plugins: [plainSpread([...GAME, 'server/live', 'node_modules/boardgame.io/dist'])],
  define: { 'process.env.NODE_ENV': '"production"' },
  banner: { js: BANNER },
  logLevel: 'warning',
});
