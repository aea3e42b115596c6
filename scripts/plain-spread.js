import { join, sep } from 'node:path';
import { transformFileAsync } from '@babel/core';
import objectSpread from '@babel/plugin-transform-object-rest-spread';

const ROOT = join(import.meta.dirname, '..');

/** The rules, which any server of this game runs. */
export const GAME = ['game/round', 'game/table'];

/**
 * An esbuild plugin that turns `{ ...a, b }` into `Object.assign`. In Node 20, such a spread can make a new hidden class each
 * time that it runs, which halves the speed of the reducer and fills the old heap. The two differ only for a field named
 * `__proto__`, so it is only for folders that see no unchecked input.
 */
export function plainSpread(folders) {
  const beginnings = folders.map((folder) => join(ROOT, folder) + sep);

  async function load({ path }) {
    if (!beginnings.some((beginning) => path.startsWith(beginning))) return undefined;

    const { code } = await transformFileAsync(path, {
      babelrc: false,
      configFile: false,
      compact: false,
      sourceType: 'unambiguous',
      parserOpts: { plugins: ['typescript'] },
      assumptions: { setSpreadProperties: true, objectRestNoSymbols: true },
      plugins: [[objectSpread, { useBuiltIns: true }]],
    });

    return { contents: code, loader: path.endsWith('.ts') ? 'ts' : 'js' };
  }

  return { name: 'plain-spread', setup: (bundle) => bundle.onLoad({ filter: /\.[jt]s$/ }, load) };
}
