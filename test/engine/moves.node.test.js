import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { loadEngine } from '../../src/engine.ts';
import { legalMoves, play } from '../../src/rules/moves.ts';
import { starts } from '../support/starts.js';

const engine = await loadEngine();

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
  fc.assert(fc.property(starts, fc.boolean(), choices, agree), { seed: 1, numRuns: 200 });
});
