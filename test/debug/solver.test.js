// Parts of the solver, each against the rules or against games that are known to be won.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { packPosition, readMoves, writePosition } from '../../src/engine/pack.ts';
import { topRunLength } from '../../src/rules/cards.ts';
import { legalMoves, play } from '../../src/rules/moves.ts';
import { isEmpty } from '../../src/rules/position.ts';
import { carelessPosition } from '../../tools/players/positions.ts';
import { newCore, solveOn } from '../../tools/tune/core.ts';
import { newDebugCore } from '../support/debug-core.js';
import { starts } from '../support/starts.js';

const core = newDebugCore();

function at(position) {
  writePosition(core, packPosition(position));
  return core;
}

const packMove = ({ type, from, to, count }) => (type === 'deal' ? 0 : (count << 8) | (to << 4) | from);
const sorted = (moves) => moves.map(packMove).sort((one, other) => one - other);
const queued = (position, breadth) => sorted(readMoves(core, at(position).solverMoves(core[`Breadth.${breadth}`])));

/** Calls `check` with each position of random games, its legal moves, and the one that is played. */
function throughRandomGames(check) {
  const rules = { relaxed: true };
  const playOut = (position, picks) => {
    for (const pick of picks) {
      const moves = legalMoves(position, rules);
      if (moves.length === 0) return;
      const move = moves[pick % moves.length];
      const after = play(position, move, rules);
      check({ position, moves, move, after });
      position = after;
    }
  };
  fc.assert(fc.property(starts, fc.array(fc.nat(), { minLength: 20, maxLength: 20 }), playOut), { seed: 1 });
}

/** With no stock, a move to a later empty column, or of a whole column to an empty one, only reorders the columns. */
function onlyReorders({ columns, stock }, { from, to, count }) {
  if (stock.length > 0 || !isEmpty(columns[to])) return false;
  return to !== columns.findIndex(isEmpty) || count === columns[from].down.length + columns[from].up.length;
}

test('a complete search queues the card moves of the rules, less those that only reorder the columns', () => {
  throughRandomGames(({ position, moves }) => {
    const wanted = moves.filter((move) => move.type === 'move' && !onlyReorders(position, move));
    assert.deepEqual(queued(position, 'Complete'), sorted(wanted));
  });
});

test('narrower searches queue only legal moves, and every move of a whole run onto a card', () => {
  throughRandomGames(({ position, moves }) => {
    const [narrow, wide, complete] = ['Narrow', 'Wide', 'Complete'].map((breadth) => queued(position, breadth));
    const plain = moves.filter((move) => move.type === 'move' && !isEmpty(position.columns[move.to]));
    const isWholeRun = ({ from, count }) => count === topRunLength(position.columns[from].up);
    assert.ok(sorted(plain.filter(isWholeRun)).every((move) => narrow.includes(move)));
    assert.ok(narrow.every((move) => wide.includes(move)));
    assert.ok(wide.every((move) => complete.includes(move)));
  });
});

test('a move or a deal leads the solver to the same position as the rules', () => {
  throughRandomGames(({ position, move, after }) => {
    assert.equal(at(position).solverFingerprintAfter(packMove(move)), at(after).solverFingerprint());
  });
});

test('no position on a winning line is pruned, though moves just off the line often are', () => {
  const solver = newCore();
  const tally = { onLine: 0, prunedOffLine: 0 };
  for (let deal = 1; deal <= 120; deal++) {
    let position = carelessPosition(deal % 4 === 0 ? 2 : 4, deal, 1);
    if (!position) continue;
    // From before the last deal, a search this short does not test for dead ends, so its line owes nothing to them.
    const { moves = [] } = solveOn(solver, position, { relaxed: false, shorten: false, maxPositions: 15_000 });
    for (const move of moves.slice(0, 70)) {
      const [other] = legalMoves(position);
      tally.prunedOffLine += at(play(position, other)).isPruned();
      position = play(position, move);
      assert.ok(!at(position).isPruned(), `deal ${deal}`);
      tally.onLine++;
    }
  }
  assert.ok(tally.onLine >= 2000 && tally.prunedOffLine >= 100, JSON.stringify(tally));
});
