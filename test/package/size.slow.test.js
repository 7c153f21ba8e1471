import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { BASE_CONFIG, fromRoot, TARGET } from '../../tools/build/bundle.ts';

test('the single file is within 200 kB gzipped', () => {
  const { length } = gzipSync(readFileSync(fromRoot('dist/spider-solitaire.js')));
  assert.ok(length <= 200_000, `${length} bytes`);
});

test('a site that bundles the ES module shows cards after 85 kB gzipped, without the engine', async () => {
  const { output } = await build({
    ...BASE_CONFIG,
    build: { write: false, target: TARGET, rolldownOptions: { input: fromRoot('dist/index.js') } },
  });
  const withImports = (chunk) => [
    chunk,
    ...chunk.imports.flatMap((name) => withImports(output.find(({ fileName }) => fileName === name))),
  ];
  const needed = new Set(withImports(output.find(({ isEntry }) => isEntry)));
  const hasWasm = ({ code }) => code.includes('WebAssembly.instantiate');
  assert.deepEqual([[...needed].some(hasWasm), output.some(hasWasm)], [false, true]);
  const bytes = [...needed].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
  assert.ok(bytes <= 85_000, `${bytes} bytes`);
});
