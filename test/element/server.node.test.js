import assert from 'node:assert/strict';
import { test } from 'node:test';

test('the built module can be imported on a server', async () => {
  const entry = await import('spider-solitaire');
  assert.deepEqual(Object.keys(entry), ['SpiderSolitaire', 'addLanguage']);
  assert.equal(globalThis.document, undefined);
});
