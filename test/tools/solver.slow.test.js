import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';
import { readWeights } from '../../tools/tune/weights-file.ts';

const WEIGHTS = fromRoot('assembly/solver/weights.ts');
const folder = mkdtempSync(join(tmpdir(), 'spider-tools-'));
after(() => rmSync(folder, { recursive: true }));

const run = (script, ...args) =>
  execFileSync(process.execPath, ['--import', 'tsx', script, ...args], {
    cwd: fromRoot(''),
    encoding: 'utf8',
    stdio: 'pipe',
  });

test('the table of weights has a row for each term, in order', () => {
  const terms = readFileSync(fromRoot('assembly/solver/terms.ts'), 'utf8').match(/(?<=^ {2})\w+(?=,$)/gm);
  assert.deepEqual([...readWeights(WEIGHTS).map(({ name }) => name), 'Count'], terms);
});

test('the tuner writes the same table with new values', () => {
  const out = join(folder, 'weights.ts');
  run('tools/tune/tune.ts', '--rounds', '5', '--rate', '0.5', '--out', out);
  const shape = (rows) => rows.map(({ name, step, values }) => [name, step, values.length]);
  assert.deepEqual(shape(readWeights(out)), shape(readWeights(WEIGHTS)));
  assert.notDeepEqual(readWeights(out), readWeights(WEIGHTS));
});

test('the census resumes, retries what was left, and refuses a stored line that does not win', () => {
  const file = join(folder, 'census.txt');
  const census = (...args) => run('tools/census/census.ts', '--file', file, '--deals', '1-3', ...args);
  assert.match(census('--max-positions', '10'), /^0 deals of 3 won/);
  writeFileSync(file, '2 solved 900 3>', { flag: 'a' });
  assert.match(census(), /^3 deals of 3 won/);
  writeFileSync(file, '1 solved 1 deal end\n');
  assert.throws(census, /does not win/);
});

test('the benchmark reports the solver, the baseline and an outside command', () => {
  const outside = ['--outside', 'echo deal {deal} took 8 ms', '--outside-ms', '(\\d+) ms'];
  const report = run('tools/bench/main.ts', 'solver', '--suits', '1', '--deals', '1-3', '--baseline', '1', ...outside);
  assert.match(report, /solved +3 of 3[^]*Baseline[^]*3 of 3 exited with 0\s+median 8\.00 ms/);
});
