// The second network, which scores a search's best plans again.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hintJob } from '../../src/engine/hints/jobs.ts';
import { packPosition, writePosition } from '../../src/engine/pack.ts';
import { carelessPosition } from '../../tools/players/positions.ts';
import { runOn } from '../../tools/tune/core.ts';
import { newDebugCore } from '../support/debug-core.js';

const [shipped, echoing] = [newDebugCore(), newDebugCore()];
for (const core of [shipped, echoing]) core.unpackWeights();
const weightsOf = (core, name) => new Int16Array(core.memory.buffer, core[name].value, core.WEIGHT_COUNT.value);
weightsOf(echoing, 'JUDGE_WEIGHTS').set(weightsOf(echoing, 'SEARCH_WEIGHTS'));

const positions = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((deal) => [4, 3, 1].map((rows) => carelessPosition(2, deal, rows)));

function rescore(core, position) {
  writePosition(core, packPosition(position));
  core.openPosition();
  return Math.abs(core.judgeBestPlan(500));
}

function plansOf(core, position, maxPositions) {
  const request = { position: packPosition(position), hasStock: true, relaxed: false, history: [], settled: [] };
  return runOn(core, hintJob, { ...request, maxPositions });
}

test('the judge is asked just what the search was: with the same weights, it changes no score', () => {
  for (const position of positions) {
    assert.ok(rescore(echoing, position) < 1e-5);
    assert.ok(rescore(shipped, position) > 1e-5);
  }
});

test('the judge changes some first hints, but has no say in a small search or in the next one', () => {
  const changed = positions.filter((position) => {
    const [judged, unjudged] = [shipped, echoing].map((core) => plansOf(core, position, 8000)[0].steps);
    assert.deepEqual(plansOf(shipped, position, 500), plansOf(echoing, position, 500));
    return JSON.stringify(judged) !== JSON.stringify(unjudged);
  });
  assert.ok(changed.length > 0 && changed.length < positions.length / 2, String(changed.length));
});
