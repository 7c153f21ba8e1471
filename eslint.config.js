import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

// .dependency-cruiser.js holds the layers of src/.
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
