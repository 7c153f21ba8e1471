import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { findBrowser } from '../../tools/browsers.js';
import { fromRoot } from '../../tools/build/bundle.ts';

const folder = mkdtempSync(join(tmpdir(), 'spider-setup-'));
after(() => rmSync(folder, { recursive: true }));

test('a stub that only starts a snap is passed over for a real browser', () => {
  const [stub, real] = [join(folder, 'chromium-browser'), join(folder, 'chromium')];
  writeFileSync(stub, '#!/bin/sh\nexec /snap/bin/chromium "$@"\n');
  writeFileSync(real, '#!/bin/sh\nexec /usr/lib/chromium/chromium "$@"\n');
  assert.deepEqual([findBrowser([stub, real]), findBrowser([stub])], [real, undefined]);
});

test('test files are found without a shell, and a failure or no match fails the run', () => {
  mkdirSync(join(folder, 'test/one'), { recursive: true });
  writeFileSync(join(folder, 'test/one/a.good.js'), '');
  writeFileSync(join(folder, 'test/one/a.bad.js'), 'process.exit(1);');
  // Node would otherwise take the inner run for a part of this one.
  const options = { cwd: folder, env: { ...process.env, NODE_TEST_CONTEXT: undefined } };
  const statusOf = (pattern) => spawnSync(process.execPath, [fromRoot('tools/run-tests.js'), pattern], options).status;
  assert.deepEqual(['test/*/*.good.js', 'test/*/*.js', 'test/*.js'].map(statusOf), [0, 1, 1]);
});

test('the package admits only the versions of Node that Vite does', () => {
  const nodeRange = (path) => JSON.parse(readFileSync(fromRoot(path), 'utf8')).engines.node;
  assert.equal(nodeRange('package.json'), nodeRange('node_modules/vite/package.json'));
});
