import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';

/** The faults in a project whose files each import a type from one other. */
function faultsIn(imports) {
  const cwd = mkdtempSync(join(tmpdir(), 'spider-lint-'));
  for (const [file, other] of Object.entries(imports)) {
    const path = join(cwd, `src/${file}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, other ? `export type { Thing } from '../${other}.js';` : 'export type Thing = 1;');
  }
  const linter = fromRoot('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [linter, 'src', '--config', fromRoot('.dependency-cruiser.js'), '--output-type', 'json'];
  const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  return JSON.parse(stdout).summary.violations.map(({ rule, from }) => `${rule.name} ${from}`);
}

test('the linter refuses a circle, an import from a higher layer and a folder that has no layer, even for types', () => {
  const faults = faultsIn({
    'rules/a': null,
    'view/a': 'rules/a',
    'dealer/a': 'dealer/b',
    'dealer/b': 'dealer/a',
    'languages/a': 'view/a',
    'new/a': 'rules/a',
  });
  assert.deepEqual(faults.sort(), [
    'no-circles src/dealer/a.ts',
    'not-in-allowed src/languages/a.ts',
    'not-in-allowed src/new/a.ts',
  ]);
});
