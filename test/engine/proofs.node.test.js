import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkLine } from '../../src/cli/report.ts';
import { loadEngine, opening, parsePosition } from '../../src/engine.ts';
import { play } from '../../src/rules/moves.ts';
import { faceDownCount } from '../../src/rules/position.ts';
import { carelessPosition } from '../../tools/players/positions.ts';
import { fewestMoves } from '../support/brute-force.js';
import { searchExhaustively } from '../support/exhaustive.js';
import { LAST_MOVE, STUCK } from '../support/positions.js';
import { scatter } from '../support/scatter.js';

const engine = await loadEngine();

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const scattered = (count, shape) => upTo(count).map((seed) => scatter(seed, shape));

/**
 * A win proves itself by its line. Every claim of a loss goes to a search with no pruning, which must find no win.
 * Only a large case may stay unknown. Counts the wins, the losses that this search confirmed, and those of them that took it over 1,000 positions.
 */
async function checkVerdicts(positions, rules) {
  const tally = { won: 0, lost: 0, large: 0 };
  for (const position of positions) {
    const solution = await engine.solve(position, { ...rules, maxPositions: 30_000, shorten: false });
    if (solution.status === 'solved') {
      checkLine(position, solution.moves, rules);
      tally.won++;
    } else if (solution.status === 'unwinnable') {
      const { canWin, positions } = searchExhaustively(position, { ...rules, maxPositions: 12_000 });
      assert.notEqual(canWin, true, JSON.stringify(position));
      if (canWin === false) tally.lost++;
      if (canWin === false && positions > 1000) tally.large++;
    } else {
      assert.equal(searchExhaustively(position, { ...rules, maxPositions: 1000 }).canWin, undefined);
    }
  }
  return tally;
}

function assertAtLeast(tally, least) {
  for (const [name, count] of Object.entries(least)) assert.ok(tally[name] >= count, JSON.stringify(tally));
}

test('the search with no pruning finds wins, with and without stock', () => {
  const positions = [...scattered(2, { suits: 'S', columns: 2 }), ...scattered(2, { suits: 'S', rows: 1 })];
  for (const position of positions)
    assert.equal(searchExhaustively(position, { relaxed: true, maxPositions: 100_000 }).canWin, true);
});

test('with no stock, verdicts agree with a search that has no pruning', async () => {
  for (const suits of ['SH', 'SHD', 'SSHH']) {
    const positions = scattered(100, { suits, cramped: suits.length > 2 ? 0.6 : 0.9 });
    assertAtLeast(await checkVerdicts(positions), { won: 10, lost: 10 });
  }
});

test('so do verdicts on games played carelessly to the last deal', async () => {
  const positions = upTo(30).flatMap((deal) => carelessPosition(4, deal, 0) ?? []);
  assertAtLeast(await checkVerdicts(positions), { won: 3, lost: 8, large: 3 });
});

test('so do verdicts with one, two and three rows to deal, under either rule', async () => {
  const shapes = [
    { suits: 'SHDC', rows: 1, cramped: 0.65 },
    { suits: 'SHDCSH', rows: 2, cramped: 0.65 },
    { suits: 'SHDCSHDC', rows: 3, cramped: 0.6 },
  ];
  for (const shape of shapes) {
    const positions = scattered(50, { ...shape, joined: 0 });
    const least = { won: 1, lost: 4, large: shape.rows === 3 ? 2 : 0 };
    assertAtLeast(await checkVerdicts(positions.slice(0, 25)), least);
    assertAtLeast(await checkVerdicts(positions.slice(25), { relaxed: true }), least);
  }
});

test('nearly all games played carelessly to the last deal get a verdict within 60,000 positions', async () => {
  let unknown = 0;
  for (const position of upTo(60).flatMap((deal) => carelessPosition(4, deal, 0) ?? []))
    if ((await engine.solve(position, { maxPositions: 60_000, shorten: false })).status === 'unknown') unknown++;
  assert.ok(unknown <= 4, `${unknown} unknown`);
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
