import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkLine } from '../../src/cli/report.ts';
import { loadEngine, opening, parsePosition } from '../../src/engine.ts';
import { isLegal, play } from '../../src/rules/moves.ts';
import { isEmpty, isWon } from '../../src/rules/position.ts';
import { carelessPosition, UNSETTLED } from '../../tools/players/positions.ts';
import { newCore, solveOn } from '../../tools/tune/core.ts';
import { fewestMoves } from '../support/brute-force.js';
import { LAST_MOVE } from '../support/positions.js';
import { scatter } from '../support/scatter.js';

const engine = await loadEngine();
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** Solves each position, checks that every line wins, and returns the solutions. */
async function winAll(positions, options) {
  const solutions = [];
  for (const position of positions) {
    const solution = await engine.solve(position, { maxPositions: 2_000_000, ...options });
    assert.equal(solution.status, 'solved', JSON.stringify(position));
    checkLine(position, solution.moves, options);
    solutions.push(solution);
  }
  return solutions;
}

const deals = (count, options) => upTo(count).map((deal) => opening({ suits: 4, deal, ...options }));

test('four-suit deals 1 to 100 are all won, in few positions and short lines', async () => {
  const solutions = await winAll(deals(100));
  const positions = solutions.map((solution) => solution.positions).sort((one, other) => one - other);
  assert.ok(positions[50] <= 2500, `median ${positions[50]}`);
  assert.ok(mean(solutions.map(({ moves }) => moves.length)) <= 160);
});

test('deals of one, two and three suits, and face-up deals, are won', async () => {
  for (const options of [{ suits: 1 }, { suits: 2 }, { suits: 3 }, { faceUp: true }]) await winAll(deals(25, options));
});

test('games played carelessly up to the second deal are won', async () => {
  await winAll(upTo(10).map((deal) => carelessPosition(4, deal, 3)));
});

test('odd positions are won: one tall column, or ten rows of stock', async () => {
  await winAll(upTo(5).map((seed) => scatter(seed, { suits: 'SSH', columns: 1, joined: 0.7 })));
  await winAll(
    upTo(5).map((seed) => scatter(seed, { suits: 'SSSSSSSS', rows: 10, joined: 0.5 })),
    { relaxed: true },
  );
});

test('the relaxed rule wins where too few cards are left to fill the columns', async () => {
  const position = scatter(1, { suits: 'S', rows: 1 });
  assert.equal((await engine.solve(position)).status, 'unwinnable');
  const [{ moves }] = await winAll([position], { relaxed: true });
  const beforeDeal = moves
    .slice(
      0,
      moves.findIndex(({ type }) => type === 'deal'),
    )
    .reduce((at, move) => play(at, move), position);
  assert.ok(beforeDeal.columns.some(isEmpty));
  await winAll(deals(25), { relaxed: true });
});

test('a won position needs no moves', async () => {
  const position = parsePosition(LAST_MOVE);
  const [{ moves }] = await winAll([position]);
  assert.deepEqual(moves, [{ type: 'move', from: 1, to: 0, count: 2 }]);
  assert.deepEqual((await engine.solve(play(position, moves[0]))).moves, []);
});

test('the answer depends on the position and the budget alone', async () => {
  const position = opening({ suits: 4, deal: 2 });
  const alone = solveOn(newCore(), position, { relaxed: false, shorten: true, maxPositions: 500_000 });
  const together = await Promise.all([position, ...deals(12), position].map((start) => engine.solve(start)));
  assert.equal(alone.status, 'solved');
  assert.deepEqual(together[0], alone);
  assert.deepEqual(together.at(-1), alone);
});

test('a budget of positions is kept exactly, and a line found within it is returned', async () => {
  const position = opening({ suits: 4, deal: 1 });
  const [first] = await winAll([position], { shorten: false });
  for (const maxPositions of [1, first.positions - 1])
    assert.deepEqual(await engine.solve(position, { maxPositions }), { status: 'unknown', positions: maxPositions });
  const [cutShort] = await winAll([position], { maxPositions: first.positions + 5 });
  assert.equal(cutShort.positions, first.positions + 5);
});

test('shortening never lengthens a line, and leaves no circle and no move that could be dropped', async () => {
  const [positions, plain, short] = [deals(10), await winAll(deals(10), { shorten: false }), await winAll(deals(10))];
  const saved = short.map(({ moves }, index) => plain[index].moves.length - moves.length);
  assert.ok(Math.min(...saved) >= 0 && mean(saved) >= 1, `saved ${saved}`);
  const wins = (start, moves) => isWon(moves.reduce((at, move) => at && isLegal(at, move) && play(at, move), start));
  short.forEach(({ moves }, deal) => {
    const reached = [positions[deal]];
    for (const move of moves) reached.push(play(reached.at(-1), move));
    assert.equal(new Set(reached.map((position) => JSON.stringify(position))).size, reached.length);
    moves.forEach((_, index) => assert.ok(!wins(reached[index], moves.slice(index + 1))));
  });
});

test('a face-up endgame is finished in the fewest moves', async () => {
  let compared = 0;
  for (const seed of upTo(12)) {
    const position = scatter(seed, { suits: 'S', columns: 2, hidden: 0, joined: 0.7 });
    const fewest = fewestMoves(position, isWon, { maxPositions: 4000 });
    if (fewest === undefined) continue;
    assert.equal((await winAll([position]))[0].moves.length, fewest);
    compared++;
  }
  assert.ok(compared >= 6, `compared ${compared}`);
});

test('memory is small for a usual deal, and capped for a hard one', () => {
  const core = newCore();
  const options = { relaxed: false, shorten: true, maxPositions: 400_000 };
  solveOn(core, opening({ suits: 4, deal: 1 }), options);
  assert.ok(core.memory.buffer.byteLength <= 16e6);
  solveOn(core, UNSETTLED, options);
  assert.ok(core.memory.buffer.byteLength > 100e6 && core.memory.buffer.byteLength <= 128e6);
});
