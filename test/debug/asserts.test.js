import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compileCore } from '../../src/engine/compile.ts';
import { newDebugCore } from '../support/debug-core.js';

test('the engine under test is the debug build', async () => {
  const { module } = await compileCore();
  assert.deepEqual(WebAssembly.Module.imports(module), [{ module: 'env', name: 'abort', kind: 'function' }]);
});

test('a failed assertion names its place', () => {
  assert.throws(() => newDebugCore().readMove(-1), /assertion failed at assembly\/moves\.ts:\d+/);
});
