import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { weightsIn } from '../../src/engine/hints/core.ts';
import { searchForGoal } from '../../src/engine/hints/search.ts';
import { viewOf } from '../../src/engine/hints/view.ts';
import { decodeWeights } from '../../src/engine/hints/weights.ts';
import { HINT_WEIGHTS } from '../../src/engine/hint-weights.ts';
import { opening } from '../../src/rules/opening.ts';
import { loadTrainingCore } from '../../tools/train/core.ts';
import { finish } from '../../tools/train/self-play.ts';

const folder = mkdtempSync(join(tmpdir(), 'spider-train-'));
after(() => rmSync(folder, { recursive: true }));

function train(name, games, jobs) {
  const out = join(folder, `${name}.ts`);
  const options = ['--games', games, '--jobs', jobs, '--work', join(folder, name), '--out', out].map(String);
  execFileSync(process.execPath, ['--import', 'tsx', 'tools/train/train.ts', ...options]);
  return readFileSync(out, 'utf8');
}

test('training gives the same weights when resumed, and on any number of cores', () => {
  const halfway = train('resumed', 100, 1);
  const whole = train('whole', 200, 2);
  assert.notEqual(halfway.split('\n').at(-2), whole.split('\n').at(-2));
  assert.equal(train('resumed', 200, 1), whole);
});

test('the network that learns, in floats, agrees with the one that plays, in integers', () => {
  const core = loadTrainingCore(join(folder, 'whole', 'training.wasm'));
  const count = core.WEIGHT_COUNT.value;
  decodeWeights(HINT_WEIGHTS, weightsIn(core));
  const floats = Float32Array.from(weightsIn(core).subarray(0, count), (weight) => weight / core.UNIT.value);
  new Float32Array(core.memory.buffer, core.STATE.value, count).set(floats);
  for (const suits of [1, 2, 4])
    for (const faceUp of [false, true]) {
      const view = viewOf(opening({ suits, deal: 1, faceUp }), false);
      const goal = finish(searchForGoal(core, { view, avoided: [], maxPositions: 100 }));
      const played = core.judgePlan(goal);
      core.writeSample(goal);
      assert.ok(Math.abs(core.judgeSample() - played) < 0.02 && played !== 0);
    }
});
