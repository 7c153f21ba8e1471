// Hints where the game is decided. Time is counted in the job's pauses, which come every millisecond or two.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadEngine, parsePosition } from '../../src/engine.ts';
import { compileCore } from '../../src/engine/compile.ts';
import { DEFAULT_HINT_POSITIONS } from '../../src/engine/hints/find.ts';
import { hintJob } from '../../src/engine/hints/jobs.ts';
import { packPosition } from '../../src/engine/pack.ts';
import { carelessPosition } from '../../tools/players/positions.ts';
import { playBySimpleHints } from '../../tools/players/simple-hints.ts';
import { ENDGAME, ENDLESS_SHUFFLES } from '../support/positions.js';
const { core } = await compileCore();
const engine = await loadEngine();
after(() => engine.dispose());

function search(position) {
  const request = { position: packPosition(position), history: [], hasStock: false, relaxed: false, settled: [] };
  const job = hintJob({ core, isLate: () => false }, { ...request, maxPositions: DEFAULT_HINT_POSITIONS });
  for (let pauses = 0; ; pauses++) {
    const { done, value } = job.next();
    if (done) return { plans: value, pauses };
  }
}

const lastRows = Array.from({ length: 30 }, (_, index) => carelessPosition(2, index + 1, 0)).filter(Boolean);

test('a position that is proved stuck has no plan, at once', async () => {
  let stuck = 0;
  for (const start of lastRows) {
    const end = [...playBySimpleHints(start)].at(-1) ?? start;
    if (!(await engine.isStuck(end, { maxPositions: 100 }))) continue;
    assert.deepEqual(search(end), { plans: [], pauses: 0 });
    stuck++;
  }
  assert.ok(stuck >= 10, `${stuck} stuck`);
});

test('the search gives up on endless shuffles that it cannot prove stuck', async () => {
  const position = parsePosition(ENDLESS_SHUFFLES);
  assert.equal(await engine.isStuck(position, { maxPositions: 2000 }), false);
  const { pauses } = search(position);
  assert.ok(pauses < 170, `${pauses} pauses`);
});

test('a chance is 1 or 0 only where the solver has proved it without a peek', async () => {
  const chanceIn = async (text) => (await engine.hints(parsePosition(text)))[0].chance;
  // One run can still go home.
  const lost = `
    5S 4S 3S TS KS KS QS JS / QS QS 2S 9S / 4S 3S 2S TS 3S 2S AS / 9S 8S 6S KS 7S 6S / AS 8S 7S JS 5S 4S 3S / AS 7S JS
    6S 5S TS 9S / 2S 8S 9S 8S / TS JS KS / 7S 6S 5S 4S QS AS`;
  assert.deepEqual([await chanceIn(ENDGAME), await chanceIn(lost)], [1, 0]);
  for (const text of [ENDGAME.replace('4H 3H', '4H | 3H'), lost.replace('5S 4S 3S TS KS', '5S 4S 3S TS KS |')]) {
    const chance = await chanceIn(text);
    assert.ok(chance > 0 && chance < 1, String(chance));
  }
});
