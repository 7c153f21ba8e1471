// Typed-in positions where the hint search finds no plan, and the solver does.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadEngine, parsePosition } from '../../src/engine.ts';
import { pathOf } from '../../src/plans/plan.ts';
import { playAll } from '../../src/rules/moves.ts';
import { hiddenCount, isWon } from '../../src/rules/position.ts';
import { move } from '../support/games.js';
import { LONG_WAY } from '../support/positions.js';
import { unseenCards, withUnseen } from '../support/unseen.js';

const engine = await loadEngine();
after(() => engine.dispose());

const TALL = `AD 4H | 9S TS 5H AS QS 6H TD 6D 3S 8H 3H 5D AH KH 7H JH 2S 9H 4S 8D JD 7D 6S 9D KD 5S 8S 3D KS 2D QH 7S QD JS TH 2H 4D
  ${Array(9).fill('-').join(' / ')}`;

test('with one card face down, the hint is the way to it that keeps a proved win', async () => {
  const position = parsePosition(LONG_WAY.replace('6C QC', '6C | QC'));
  const [{ plan, chance }] = await engine.hints(position);
  const path = pathOf(position, plan);
  assert.deepEqual([chance, ...path.slice(-2).map(hiddenCount)], [1, 1, 0]);
  const end = path.at(-1);
  assert.ok(isWon(playAll(end, (await engine.hints(end))[0].plan)));
});

test('with more face down, the hint ends at its first gain, claims no proof, and does not peek', async () => {
  for (const text of [TALL, LONG_WAY.replace('6C QC', '6C QC |')]) {
    const position = parsePosition(text);
    const hints = await engine.hints(position);
    const [{ plan, chance }] = hints;
    const gains = pathOf(position, plan).map((at) => hiddenCount(at) < 2 || at.completed > position.completed);
    assert.equal(gains.indexOf(true), plan.length);
    assert.ok(chance > 0 && chance < 1, String(chance));
    assert.deepEqual(await engine.hints(withUnseen(position, unseenCards(position).reverse())), hints);
  }
});

test('a review shows a win as proved up to the move that loses it, and gives the runs as the reason', async () => {
  const moves = '131 171 191 041 801 761 981 851 811 841 402'.split(' ').map((text) => move(...[...text].map(Number)));
  const [{ chances, why }] = (await engine.review(parsePosition(LONG_WAY), moves)).decisions;
  assert.deepEqual(chances, [...Array(9).fill(1), 0, 0]);
  assert.deepEqual(
    why.map(({ theme }) => theme),
    ['runs-home'],
  );
});

test('moves that win with nothing to see prove the win, though the search is too small to', async () => {
  const position = parsePosition(LONG_WAY);
  const { moves } = await engine.solve(position);
  const { decisions } = await engine.review(position, moves, { maxPositions: 50 });
  assert.deepEqual(decisions, [{ from: 0, to: moves.length, chance: 1, loss: 0, luck: 0 }]);
});
