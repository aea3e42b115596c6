import { transformFileAsync } from '@babel/core';
import objectSpread from '@babel/plugin-transform-object-rest-spread';

const ON_THE_WAY_OF_A_MOVE = /[\\/](boardgame\.io[\\/]dist|game[\\/](round|table)|server[\\/]live)[\\/].*\.[jt]s$/;

/**
 * An esbuild plugin that turns `{ ...a, b }` into `Object.assign`. In Node 20, such a spread can make a new hidden class each
 * time that it runs, which halves the speed of the reducer and fills the old heap. The two differ only for a field named
 * `__proto__`, so this is kept to code that sees no unchecked input.
 */
export const plainSpread = {
  name: 'plain-spread',
  setup(bundle) {
    bundle.onLoad({ filter: ON_THE_WAY_OF_A_MOVE }, async ({ path }) => {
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
    });
  },
};
