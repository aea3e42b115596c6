/** The fields on the way from a match or a view down to its round. These objects are new with every move. */
const OPENED = new Set(['state', 'G', 'dealt', 'round']);

const written = new WeakMap<object, string>();

function writeOnce(part: object): string {
  let text = written.get(part);

  if (text === undefined) {
    text = JSON.stringify(part);
    written.set(part, text);
  }

  return text;
}

function writeField(name: string, value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);

  return OPENED.has(name) && !Array.isArray(value) ? writeState(value) : writeOnce(value);
}

/**
 * What `JSON.stringify` gives for a match or a view. Most parts of one are the same objects for every seat and from one
 * move to the next, and nothing changes them in place, so each is written only once.
 */
export function writeState(state: object): string {
  let fields = '';

  for (const name in state) {
    const value: unknown = state[name as keyof typeof state];
    if (value !== undefined) fields += `${fields === '' ? '"' : ',"'}${name}":${writeField(name, value)}`;
  }

  return `{${fields}}`;
}
