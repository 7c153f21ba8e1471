import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { loadEngine, opening } from '../../src/engine.ts';
import { gistOf } from '../../src/engine/hints/plan.ts';
import { shorten } from '../../src/engine/hints/shorten.ts';
import { spellOut } from '../../src/engine/hints/steps.ts';
import { legalMoves, play } from '../../src/rules/moves.ts';

/** Face-up columns, padded with kings. Moves need no more than that. */
function table(...columns) {
  const piles = [...columns, ...Array(10 - columns.length).fill('KC')];
  return {
    columns: piles.map((cards) => ({ down: [], up: cards.split(' ').filter(Boolean) })),
    stock: [],
    completed: 0,
  };
}

const playAll = (position, moves) => moves.reduce((reached, move) => play(reached, move), position);
const outline = (from, to, rank, swap = 0) => ({
  steps: [from | (to << 4) | (rank << 8) | (swap << 12)],
  deals: false,
});

test('four mixed runs are carried through two empty columns', () => {
  const start = table('KS 8H 7S 6H 5S', '9D', '', '');
  const moves = spellOut(start, outline(0, 1, 8), {}).moves;
  assert.deepEqual(playAll(start, moves), table('KS', '9D 8H 7S 6H 5S', '', ''));
  assert.equal(moves.length, 9);
});

test('with no empty column, a run waits on a card that takes it', () => {
  const start = table('KS 8H 7S', '9D', '8C');
  assert.deepEqual(playAll(start, spellOut(start, outline(0, 1, 8), {}).moves), table('KS', '9D 8H 7S', '8C'));
});

test('a swap puts two tails under their own suits', () => {
  const start = table('9S 8H 7H', '9H 8S', '');
  const moves = spellOut(start, outline(0, 1, 8, 1), {}).moves;
  assert.deepEqual(playAll(start, moves), table('9S 8S', '9H 8H 7H', ''));
  assert.equal(moves.length, 3);
});

test('a random walk is shortened to the same end, with no position twice', () => {
  const start = table('9S 8H 7H 6S', '9H 8S 7S', 'TD 6H 5H', '', '', '7D');
  const property = fc.property(fc.array(fc.nat(), { minLength: 2, maxLength: 30 }), (choices) => {
    let end = start;
    const walk = choices.map((choice) => {
      const moves = legalMoves(end);
      end = play(end, moves[choice % moves.length]);
      return moves[choice % moves.length];
    });
    const shorter = shorten(start, walk, 200);
    const gists = [gistOf(start), ...shorter.map((_, index) => gistOf(playAll(start, shorter.slice(0, index + 1))))];
    assert.equal(gists.at(-1), gistOf(end));
    assert.equal(new Set(gists).size, gists.length);
    assert.ok(shorter.length <= walk.length);
  });
  fc.assert(property, { seed: 8, numRuns: 60 });
});

test('a deal always gets the same grade, and every grade occurs at every suit count', async () => {
  const engine = await loadEngine();
  for (const suits of [1, 2, 3, 4]) {
    const grades = await Promise.all(
      Array.from({ length: 20 }, (_, at) => engine.grade(opening({ suits, deal: at + 1 }))),
    );
    assert.deepEqual(new Set(grades.map(({ difficulty }) => difficulty)), new Set(['easy', 'medium', 'hard']));
    assert.deepEqual(await engine.grade(opening({ suits, deal: 1 })), grades[0]);
  }
  await assert.rejects(engine.grade({}), /position\.columns/);
  engine.dispose();
});
