import { Command } from 'commander';
import { description, version } from '@/package.json';
import { OperatorError } from '@/server/operator-error';
import { checkCommand } from './check';
import { hintCommand } from './hint';

const program = new Command('president')
  .description(`${description} With no command, it serves the site.`)
  .version(version)
  .option('--port <number>', 'the port to serve on (default: PORT, or 3000)')
  .addCommand(checkCommand())
  .addCommand(hintCommand())
  .action(async ({ port }: { port?: string }) => {
    // Loaded here, so that commands which need no server start at once.
    const [{ serve }, { readSettings }] = await Promise.all([import('./serve'), import('@/server/settings')]);

    await serve(readSettings({ ...process.env, PORT: port ?? process.env.PORT }));
  });

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;

  console.error(error.message);
  process.exit(1);
}
