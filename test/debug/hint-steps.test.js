// The hint search's own move generator, spelling and shortening, against the rules.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { keyIgnoringColumnOrder } from '../../src/plans/plan.ts';
import { packPosition, readMoves, writeMoves, writePosition } from '../../src/engine/pack.ts';
import { legalMoves, play } from '../../src/rules/moves.ts';
import { faceDownCount, isEmpty } from '../../src/rules/position.ts';
import { newDebugCore } from '../support/debug-core.js';
import { scatter } from '../support/scatter.js';

const core = newDebugCore();
const constant = (name) => core[name].value;
const playAll = (position, moves) => moves.reduce((reached, move) => play(reached, move), position);

function open(position) {
  writePosition(core, packPosition(position));
  return core.openPosition();
}

function stepsOf(position, set, focus = constant('ALL_COLUMNS')) {
  open(position);
  return Array.from({ length: core.countHintSteps(constant(`StepSet.${set}`), focus) }, (_, index) => ({
    hash: core.hashAfterStep(index),
    route: core.spellListedStep(index),
    moves: readMoves(core, core.writeInspectedMoves()),
  }));
}

/** Face-up columns, padded with kings. Moves need no more than that. */
function table(...columns) {
  const piles = [...columns, ...Array(10 - columns.length).fill('KC')];
  const up = (cards) => cards.split(' ').filter(Boolean);
  return { columns: piles.map((cards) => ({ down: [], up: up(cards) })), stock: [], completed: 0 };
}

/** Scattered cards after some random moves, which builds blocks of mixed suits. */
const positions = fc
  .record({
    seed: fc.nat(),
    suits: fc.constantFrom('S', 'SH', 'SHDC', 'SSHH', 'SHDCSHDC'),
    columns: fc.integer({ min: 6, max: 10 }),
    joined: fc.constantFrom(0, 0.4, 0.8),
    picks: fc.array(fc.nat(), { maxLength: 60, size: 'max' }),
  })
  .map(({ seed, picks, ...shape }) =>
    picks.reduce(
      (position, pick) => {
        const moves = legalMoves(position);
        const builds = moves.filter(({ to }) => !isEmpty(position.columns[to]));
        const choices = builds.length > 0 ? builds : moves;
        return choices.length > 0 ? play(position, choices[pick % choices.length]) : position;
      },
      scatter(seed, shape),
    ),
  );

const sorted = (moves) => moves.map((move) => JSON.stringify(move)).sort();

test('the single moves are those of the rules, with one empty column standing for all', () => {
  const property = fc.property(positions, (position) => {
    const { columns } = position;
    const differs = ({ from, to, count }) =>
      !isEmpty(columns[to]) ||
      (to === columns.findIndex(isEmpty) && count < columns[from].up.length + columns[from].down.length);
    const expected = sorted(legalMoves(position).filter(differs));
    const movesIn = (set) => stepsOf(position, set).map(({ moves }) => moves);
    assert.deepEqual(sorted(movesIn('Moves').flat()), expected);
    const all = sorted(movesIn('All').flatMap((moves) => (moves.length === 1 ? moves : [])));
    assert.deepEqual([...new Set(all)], expected);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('every carry and swap is a series of legal moves that ends where the search thinks', () => {
  let longest = 0;
  const property = fc.property(positions, (position) => {
    const all = stepsOf(position, 'All');
    for (const { hash, route, moves } of all) {
      const end = playAll(position, moves);
      longest = Math.max(longest, moves.length);
      assert.equal(faceDownCount(end) < faceDownCount(position), route === constant('Route.Turned'));
      if (route === constant('Route.Finished')) assert.equal(open(end), hash);
      if (route === constant('Route.Interrupted')) assert.ok(end.completed > position.completed);
    }
    for (const { hash } of [...stepsOf(position, 'Useful'), ...stepsOf(position, 'Filling')])
      assert.ok(all.some((step) => step.hash === hash));
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
  assert.ok(longest >= 9);
});

test('a focus keeps the moves to and from its columns, and no others', () => {
  const property = fc.property(positions, fc.nat(constant('ALL_COLUMNS')), (position, focus) => {
    // Empty columns stand for each other.
    const standsFor = (to) => (index) => index === to || [to, index].every((at) => isEmpty(position.columns[at]));
    const focused = [...position.columns.keys()].filter((index) => focus & (1 << index));
    const movesIn = (...set) => stepsOf(position, ...set).flatMap(({ moves }) => moves);
    const touches = ({ from, to }) => focused.includes(from) || focused.some(standsFor(to));
    assert.deepEqual(movesIn('Moves', focus), movesIn('Moves').filter(touches));
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

function movesToReach(start, end) {
  const goal = open(end);
  return stepsOf(start, 'Useful').find(({ hash }) => hash === goal).moves;
}

test('four mixed runs are carried through two empty columns', () => {
  assert.equal(movesToReach(table('KS 8H 7S 6H 5S', '9D', '', ''), table('KS', '9D 8H 7S 6H 5S', '', '')).length, 9);
});

test('with no empty column, a run waits on a card that takes it', () => {
  assert.equal(movesToReach(table('KS 8H 7S', '9D', '8C'), table('KS', '9D 8H 7S', '8C')).length, 3);
});

test('a swap puts two tails under their own suits', () => {
  assert.equal(movesToReach(table('9S 8H 7H', '9H 8S', ''), table('9S 8S', '9H 8H 7H', '')).length, 3);
});

test('a random walk is shortened to the same end, with no position twice', () => {
  const start = table('9S 8H 7H 6S', '9H 8S 7S', 'TD 6H 5H', '', '', '7D');
  const lengths = { before: 0, after: 0 };
  const property = fc.property(fc.array(fc.nat(), { minLength: 2, maxLength: 40, size: 'max' }), (choices) => {
    let end = start;
    const walk = choices.map((choice) => {
      const moves = legalMoves(end);
      end = play(end, moves[choice % moves.length]);
      return moves[choice % moves.length];
    });
    open(start);
    writeMoves(core, walk);
    core.shortenMoves(walk.length, 600);
    const shorter = readMoves(core, core.writeInspectedMoves());
    const keys = [0, ...shorter].map((_, count) => keyIgnoringColumnOrder(playAll(start, shorter.slice(0, count))));
    assert.equal(keys.at(-1), keyIgnoringColumnOrder(end));
    assert.equal(new Set(keys).size, keys.length);
    lengths.before += walk.length;
    lengths.after += shorter.length;
  });
  fc.assert(property, { seed: 8, numRuns: 60 });
  assert.ok(lengths.after < lengths.before / 2, JSON.stringify(lengths));
});
