// The chance of winning in positions that no game reaches. `npm run bench -- chance` measures it properly.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadEngine, opening, parsePosition } from '../../src/engine.ts';
import { correctionFor } from '../../src/engine/hints/set-ups/correction.ts';
import { isWon } from '../../src/rules/position.ts';
import { followHints } from '../../tools/players/follow-hints.ts';
import { seededRandom } from '../../tools/players/random.ts';
import { FAMILY_NAMES, setUp } from '../../tools/players/set-ups.ts';
import { playBySimpleHints } from '../../tools/players/simple-hints.ts';
import { shuffleUnseen } from '../support/unseen.js';

const QUICK = { maxPositions: 1000 };

const engine = await loadEngine();
after(() => engine.dispose());

test('the whole pack in one column is all but lost, to the hints and to a review', async () => {
  const { columns, stock } = opening({ suits: 4, deal: 1 });
  const pack = [...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock];
  const position = parsePosition(`${pack.slice(1).join(' ')} | ${pack[0]}${'\n-'.repeat(9)}`);
  const [{ chance, plan }] = await engine.hints(position, QUICK);
  assert.ok(chance > 0 && chance < 0.02, String(chance));
  const [{ loss, luck }] = (await engine.review(position, plan, QUICK)).decisions;
  assert.ok(loss === 0 && Math.abs(luck) < 0.02, `loss ${loss}, luck ${luck}`);
});

for (const family of ['tall columns', 'empty columns', 'short stock', 'relaxed'])
  test(`the chance is near the share of games won: ${family}`, async () => {
    const games = 20;
    let gap = 0;
    for (let seed = 1; seed <= games; seed++) {
      const { position, relaxed } = setUp(family, seed);
      const turns = await followHints(engine, position, { ...QUICK, relaxed }, true);
      gap += ((turns[0].hints[0]?.chance ?? 0) - isWon(turns.at(-1).position)) / games;
    }
    assert.ok(Math.abs(gap) < 0.2, `a gap of ${gap}`);
  });

test('a correction keeps plans in order, and does not depend on where the unseen cards lie', () => {
  for (const family of FAMILY_NAMES)
    for (let seed = 1; seed <= 10; seed++) {
      const { position, relaxed } = setUp(family, seed);
      const correction = correctionFor(position, relaxed);
      if (correction) assert.ok(correction.slope > 0 && Number.isFinite(correction.offset), `${family} ${seed}`);
      assert.deepEqual(correctionFor(shuffleUnseen(position, seededRandom(seed)), relaxed), correction);
    }
});

test('no position of a dealt game is corrected', async () => {
  for (const suits of [1, 2, 3, 4]) {
    const start = opening({ suits, deal: 1 });
    const hinted = (await followHints(engine, start, QUICK, true)).map(({ position }) => position);
    for (const position of [...hinted, ...playBySimpleHints(start)])
      assert.equal(correctionFor(position, false), undefined);
  }
});

test('with too few cards to deal on the chance is 0, unless the rule is relaxed', async () => {
  const position = parsePosition(`KS QS | JS${'\n-'.repeat(9)}\nstock: TS 9S 8S 7S 6S 5S 4S 3S 2S AS`);
  assert.equal((await engine.hints(position))[0].chance, 0);
  assert.ok((await engine.hints(position, { relaxed: true }))[0].chance > 0.5);
});
