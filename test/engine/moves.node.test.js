import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { loadEngine, opening } from '../../src/engine.ts';
import { legalMoves, play } from '../../src/rules/moves.ts';
import { scatter } from '../support/scatter.js';

const engine = await loadEngine();

const numbered = fc
  .record({
    suits: fc.integer({ min: 1, max: 4 }),
    deal: fc.integer({ min: 1, max: 2 ** 31 - 1 }),
    faceUp: fc.boolean(),
  })
  .map(opening);

const scattered = fc
  .record({
    seed: fc.nat(),
    suits: fc.constantFrom('S', 'SH', 'DDC', 'SSSSSSSS', 'SHDCSHDC'),
    rows: fc.nat(1),
    columns: fc.integer({ min: 1, max: 10 }),
    joined: fc.constantFrom(0, 0.5, 0.9),
  })
  .map(({ seed, ...shape }) => scatter(seed, shape));

test('the WASM generator lists the same moves as the rules, all through random games', () => {
  const choices = fc.array(fc.nat(), { minLength: 25, maxLength: 25 });
  const agree = (position, relaxed, picks) => {
    for (const pick of picks) {
      const moves = legalMoves(position, { relaxed });
      assert.deepEqual(engine.legalMoves(position, { relaxed }), moves);
      if (moves.length === 0) return;
      position = play(position, moves[pick % moves.length], { relaxed });
    }
  };
  fc.assert(fc.property(fc.oneof(numbered, scattered), fc.boolean(), choices, agree), { seed: 1, numRuns: 200 });
});
