import { spawn } from 'node:child_process';

// Next reloads the pages by itself. tsx restarts the server when it, or a rule that it uses, changes.
const watch = [
  'watch',
  '--clear-screen=false',
  '--exclude',
  '.next/**',
  'server/cli/main.ts',
  ...process.argv.slice(2),
];
const server = spawn(process.execPath, ['node_modules/tsx/dist/cli.mjs', ...watch], {
  env: { ...process.env, NODE_ENV: 'development' },
  stdio: 'inherit',
});

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));
server.on('exit', (code) => process.exit(code ?? 0));
