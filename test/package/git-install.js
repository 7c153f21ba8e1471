// `npm run test:install`. It is not part of `npm test`, because it needs the registry and installs the last commit.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../tools/build/bundle.ts';
import { emptyProject, run, runTool } from '../support/package.js';

const folder = emptyProject();

test('npm install git+file://… builds a package that works, with types', () => {
  const source = `git+${pathToFileURL(fromRoot('')).href.replace(/\/$/, '')}`;
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], folder);
  assert.equal(run('node', ['referee.js'], folder), 'function 8\n');
  runTool('tsc', [], folder);
  assert.match(run(join(folder, 'node_modules/.bin/spider-solitaire'), ['--help'], folder), /solve/);
  assert.match(
    readFileSync(join(folder, 'node_modules/spider-solitaire/dist/spider-solitaire.js'), 'utf8'),
    /customElements/,
  );
});
