import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkLine } from '../../src/cli/report.ts';
import { loadEngine, opening, parsePosition } from '../../src/engine.ts';
import { play } from '../../src/rules/moves.ts';
import { faceDownCount, isWon } from '../../src/rules/position.ts';
import { carelessPosition } from '../../tools/players/positions.ts';
import { fewestMoves } from '../support/brute-force.js';
import { LAST_MOVE, STUCK } from '../support/positions.js';
import { scatter } from '../support/scatter.js';

const engine = await loadEngine();

/** A win proves itself by its line. A claim of a loss is checked by brute force, where that is small enough. */
async function compareWithBruteForce(shape, seeds, rules) {
  const tally = { won: 0, lost: 0 };
  for (let seed = 1; seed <= seeds; seed++) {
    const position = scatter(seed, shape);
    const solution = await engine.solve(position, { ...rules, maxPositions: 20_000, shorten: false });
    if (solution.status === 'solved') {
      checkLine(position, solution.moves, rules);
      tally.won++;
      continue;
    }
    const fewest = fewestMoves(position, isWon, { rules, maxPositions: 1000 });
    if (fewest === undefined) continue;
    assert.equal(solution.status, fewest === Infinity ? 'unwinnable' : 'solved', `seed ${seed}`);
    tally.lost++;
  }
  return tally;
}

test('with no stock, the verdict agrees with brute force', async () => {
  for (const suits of ['SH', 'SHD', 'SSHH']) {
    const { won, lost } = await compareWithBruteForce({ suits, cramped: suits.length > 2 ? 0.6 : 0.9 }, 100);
    assert.ok(won >= 10 && lost >= 10, `${suits}: ${won} won, ${lost} lost`);
  }
});

test('with a row to deal, under either rule, the verdict agrees with brute force', async () => {
  for (const relaxed of [false, true]) {
    const { won, lost } = await compareWithBruteForce({ suits: 'SHDC', rows: 1, joined: 0, cramped: 0.65 }, 60, {
      relaxed,
    });
    assert.ok(won >= 5 && lost >= 5, `${won} won, ${lost} lost`);
  }
});

test('no position on a winning line is called unwinnable, even after careless play', async () => {
  let checked = 0;
  for (let deal = 1; deal <= 40; deal++) {
    let position = carelessPosition(4, deal, 0);
    const { moves = [] } = position ? await engine.solve(position, { maxPositions: 30_000 }) : {};
    for (const move of moves.slice(0, 40)) {
      position = play(position, move);
      assert.notEqual((await engine.solve(position, { maxPositions: 300, shorten: false })).status, 'unwinnable');
      checked++;
    }
  }
  assert.ok(checked >= 80, `checked ${checked}`);
});

test('deal 1748 is lost because no six can be reached, and deal 14934 because no three can', async () => {
  for (const deal of [1748, 14934])
    assert.equal((await engine.solve(opening({ suits: 4, deal }))).status, 'unwinnable');
});

test('isStuck agrees with brute force, face down and face up', async () => {
  const tally = { true: 0, false: 0 };
  for (let seed = 1; seed <= 200; seed++) {
    const start = scatter(seed, { suits: 'SHDC', cramped: 0.7, hidden: [0, 0.3, 1][seed % 3] });
    const isProgress = (position) =>
      position.completed > start.completed || faceDownCount(position) < faceDownCount(start);
    const fewest = fewestMoves(start, isProgress, { maxPositions: 500 });
    if (fewest === undefined) continue;
    assert.equal(await engine.isStuck(start), fewest === Infinity, `seed ${seed}`);
    tally[fewest === Infinity]++;
  }
  assert.ok(tally.true >= 20 && tally.false >= 20, JSON.stringify(tally));
});

test('isStuck knows that a row can be dealt unless there are too few cards', async () => {
  const tooFew = scatter(1, { suits: 'S', rows: 1, hidden: 0 });
  assert.equal(await engine.isStuck(tooFew), true);
  assert.equal(await engine.isStuck(tooFew, { relaxed: true }), false);
  assert.equal(await engine.isStuck(scatter(1, { suits: 'SH', rows: 1, columns: 2, hidden: 0 })), false);
  assert.equal(await engine.isStuck(opening({ suits: 4, deal: 1 })), false);
});

test('isStuck is false for a won game, and when its budget runs out', async () => {
  const lastMove = parsePosition(LAST_MOVE);
  assert.equal(await engine.isStuck(parsePosition(STUCK)), true);
  assert.equal(await engine.isStuck(lastMove, { maxPositions: 1 }), false);
  assert.equal(await engine.isStuck(play(lastMove, { type: 'move', from: 1, to: 0, count: 2 })), false);
});
