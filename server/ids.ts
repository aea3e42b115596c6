import { customAlphabet } from 'nanoid';

/** 80 random bits, so a link cannot be guessed. No look-alike characters, so it can be read aloud. */
export const newId: () => string = customAlphabet('0123456789abcdefghjkmnpqrstvwxyz', 16);

export function isId(value: unknown): value is string {
  return typeof value === 'string' && /^[0-9a-z]{16}$/.test(value);
}
