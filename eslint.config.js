import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noImportCircles } from './tools/lint/no-import-circles.js';

/** Each folder of `src/` and the folders it may import. See docs/architecture.md. */
const LAYERS = {
  rules: [],
  plans: ['rules'],
  engine: ['plans', 'rules'],
  game: ['plans', 'rules'],
  storage: ['game', 'rules'],
  dealer: ['storage', 'game', 'engine', 'plans', 'rules'],
  input: ['game', 'rules'],
  view: ['input', 'game', 'plans', 'rules'],
  element: ['view', 'input', 'dealer', 'storage', 'game', 'engine', 'rules'],
  frameworks: ['element'],
  decks: ['element', 'view', 'rules'],
  cli: ['view', 'storage', 'game', 'engine', 'plans', 'rules'],
};

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  // The view has a folder named decks of its own. If it imported src/decks, the rule against circles would say so.
  const own = layer === 'view' ? [layer, 'decks'] : [layer];
  const forbidden = Object.keys(LAYERS).filter((other) => !own.includes(other) && !allowed.includes(other));
  const pattern = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: `src/${layer} may import only: ${allowed.join(', ') || 'nothing'}.`,
  };
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] } };
});

export default typescript.config(
  { ignores: ['build', 'dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.ts'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' } },
  // AssemblyScript has 64-bit integer literals.
  { files: ['**/assembly/**'], rules: { 'no-loss-of-precision': 'off' } },
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    // Chai asserts through property access.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  layerRules,
  {
    files: ['src/**/*.ts'],
    plugins: { local: { rules: { 'no-import-circles': noImportCircles } } },
    rules: { 'local/no-import-circles': 'error' },
  },
  {
    files: ['demo/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/(src|dist)/', message: 'The demo may import only the public entries.' }] },
      ],
    },
  },
);
