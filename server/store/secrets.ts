import { randomBytes } from 'node:crypto';
import type { Database } from './database';

/** Made on first use. Of two servers that start at once, both get the same one. */
export async function secretNamed({ prisma }: Database, name: string): Promise<string> {
  await prisma.secret.createMany({
    data: { name, value: randomBytes(32).toString('base64url') },
    skipDuplicates: true,
  });

  return (await prisma.secret.findUniqueOrThrow({ where: { name } })).value;
}
