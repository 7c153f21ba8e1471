import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';

test('no word names two types in src/', () => {
  const files = readdirSync(fromRoot('src'), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const declaration = /^(?:export )?(?:abstract )?(?:interface|type|class) (\w+)/gm;
  const names = files.flatMap((file) =>
    Array.from(readFileSync(fromRoot(`src/${file}`), 'utf8').matchAll(declaration), ([, name]) => name),
  );
  assert.ok(names.includes('Position'));
  assert.deepEqual(
    names.filter((name, index) => names.indexOf(name) !== index),
    [],
  );
});
