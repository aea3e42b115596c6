import { randomBytes, scrypt, type ScryptOptions, timingSafeEqual } from 'node:crypto';
import { refuse, type Refusal } from '@/game/refusal';

const SHORTEST_PASSWORD = 8;
const LONGEST_PASSWORD = 200;

/** 32 MB and three passes. Each hash stores its own cost, so this can rise later. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

function derive(password: string, salt: Buffer, cost: ScryptOptions): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 2 ** 28 }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export function refusePassword(password: string): Refusal | null {
  if (password.length < SHORTEST_PASSWORD) {
    return refuse('bad-password', `A password needs at least ${SHORTEST_PASSWORD} characters.`);
  }

  return password.length > LONGEST_PASSWORD
    ? refuse('bad-password', `A password can be at most ${LONGEST_PASSWORD} characters long.`)
    : null;
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);

  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64url'), key.toString('base64url')].join('$');
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64url'), { N: Number(N), r: Number(r), p: Number(p) });

  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
