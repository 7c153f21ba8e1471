// One solve with given weights on the release WASM, and how good it was.

import type { Solution } from '../../src/engine/types.js';
import type { Position } from '../../src/rules/position.js';
import { newCore, solveOn } from './core.js';

/** The length of the first attempt, which is the one that uses the weights as they are. */
const MAX_POSITIONS = 16_000;
/** Below about this many positions a solve is instant anyway, so fewer earn little. */
const INSTANT_POSITIONS = 2000;
/** The loss is the same for a line 45 moves longer as for a search e times as large. */
const LOSS_PER_MOVE = 1 / 45;
/** What a failure is taken to cost. */
const FAILURE = { positions: 3 * MAX_POSITIONS, moves: 170 };

const core = newCore();

export function solveWith(weights: number[], position: Position, shorten: boolean): Solution {
  new Float32Array(core.memory.buffer, core.weightsAddress()).set(weights.map((weight) => weight || 0));
  return solveOn(core, position, { relaxed: false, shorten, maxPositions: MAX_POSITIONS });
}

export function lossOf(solution: Solution): number {
  const { positions, moves } =
    solution.status === 'solved' ? { positions: solution.positions, moves: solution.moves.length } : FAILURE;
  return Math.log(positions + INSTANT_POSITIONS) + LOSS_PER_MOVE * moves;
}
