import next from 'eslint-config-next/core-web-vitals';
import typescript from 'typescript-eslint';

function forbid(files, ...patterns) {
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

const APP = { group: ['@/app/**'], message: 'Nothing imports the site.' };
const POSTGRES = {
  group: ['pg', '@prisma/*', '@electric-sql/*', '@/server/store/generated/**'],
  message: 'Only server/store talks to Postgres.',
};

const config = [
  { ignores: ['.next', 'dist', 'next-env.d.ts', 'server/store/generated', 'test-results', 'playwright-report'] },
  ...next,
  ...typescript.configs.strict,
  {
    settings: { 'import/ignore': ['node_modules'] },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'no-nested-ternary': 'error',
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
    },
  },
  {
    files: ['{app,game,server,scripts}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off', 'react-hooks/rules-of-hooks': 'off' },
  },
  forbid(['game/**'], {
    group: ['@/**', '**/server/**', '**/app/**', 'node:*', 'react', 'next', 'next/*'],
    message: 'game/ is pure, and imports only from itself.',
  }),
  {
    files: ['game/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'setTimeout', 'fetch', 'process', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  forbid(['server/**'], APP, POSTGRES, {
    group: ['@/server/cli/**'],
    message: 'Only the command line wires things up.',
  }),
  forbid(['server/store/**'], APP, {
    group: ['@/server/live/**', '@/server/accounts/**', '@/server/services/**', '@/server/cli/**'],
    message: 'The store depends only on game/.',
  }),
  forbid(['app/**'], {
    group: ['@/server/**', '!@/server/accessor'],
    allowTypeImports: true,
    message: 'Next bundles its own copy of every module: take only types and the accessor from server/.',
  }),
];

export default config;
