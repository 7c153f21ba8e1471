import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SpiderSolitaire } from 'spider-solitaire';
import { fromRoot } from '../../tools/build/bundle.ts';
import { runNpm } from '../support/package.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const [element] = JSON.parse(read('custom-elements.json')).modules[0].declarations;
const built = read('dist/spider-solitaire.js');

const names = (items) => items.map(({ name }) => name).sort();
const matches = (pattern) => [...new Set(built.match(pattern))].sort();

test('the manifest and the API reference are current', () => {
  runNpm(['run', 'docs', '--', '--check'], fromRoot(''));
});

test('the manifest lists every attribute and custom property of the built element', () => {
  assert.deepEqual(
    names(element.attributes),
    SpiderSolitaire.observedAttributes.filter((name) => !['id', 'defer-hydration'].includes(name)).sort(),
  );
  assert.deepEqual(names(element.cssProperties), matches(/--spider-[a-z-]+/g));
});

test('every member in the manifest is on the built element', () => {
  for (const { name, static: isStatic } of element.members)
    assert.ok(name in (isStatic ? SpiderSolitaire : SpiderSolitaire.prototype), name);
});
