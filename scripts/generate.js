import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');

// Generating never runs the native schema engine. Naming any file as that engine stops Prisma from downloading it.
const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };

for (const command of ['format', 'generate']) {
  execFileSync(process.execPath, [prisma, command], { env, stdio: ['ignore', 'ignore', 'inherit'] });
}
