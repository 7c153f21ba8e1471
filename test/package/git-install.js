// `npm run test:install`. It is not part of `npm test`, because it needs the registry and installs the last commit.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../tools/build/bundle.ts';
import { checkTypes, emptyProject, run, runNpm } from '../support/package.js';

const SOURCE = `git+${pathToFileURL(fromRoot('')).href.replace(/\/$/, '')}`;

for (const npm of ['npm@10', 'npm@12']) {
  const folder = emptyProject();

  test(`the documented git install, with ${npm}, builds a package that works, with types`, () => {
    const install = ['install', '--allow-git=root', '--prefer-offline', '--no-audit', '--no-fund', SOURCE];
    runNpm(['exec', '--yes', '--package', npm, '--', 'npm', ...install], folder);
    assert.equal(run('node', ['referee.js'], folder), 'function 8\n');
    checkTypes(folder);
    assert.match(runNpm(['exec', '--no', '--', 'spider-solitaire', '--help'], folder), /solve/);
    assert.match(
      readFileSync(join(folder, 'node_modules/spider-solitaire/dist/spider-solitaire.js'), 'utf8'),
      /customElements/,
    );
  });
}
