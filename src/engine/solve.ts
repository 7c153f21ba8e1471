// The page's half of `engine.solve` and `engine.isStuck`: checks the input and sends the job.

import { COLUMN_COUNT, faceDownCount, isWon, tableCardCount, type Position } from '../rules/position.js';
import { checkPosition } from '../rules/validate.js';
import { checkEitherPosition, type VisiblePosition } from '../rules/visible.js';
import type { RunJob } from './worker-client.js';
import { checkCallback, checkDuration, checkFlag, checkSearchOptions } from './options.js';
import { packPosition } from './pack.js';
import type { Solution, SolveOptions, StuckOptions } from './types.js';

/** Applies when the caller sets no budget of either kind. */
const DEFAULT_SOLVE_POSITIONS = 20_000_000;
const DEFAULT_STUCK_POSITIONS = 200_000;

export async function solve(run: RunJob, position: Position, options?: SolveOptions): Promise<Solution> {
  const packed = packPosition(checkPosition(position));
  const { relaxed, maxPositions, signal } = checkSearchOptions(options);
  const timeLimitMs = checkDuration('timeLimitMs', options?.timeLimitMs);
  const onProgress = checkCallback('onProgress', options?.onProgress);
  const request = {
    position: packed,
    relaxed,
    shorten: checkFlag('shorten', options?.shorten, true),
    maxPositions: maxPositions ?? (timeLimitMs === undefined ? DEFAULT_SOLVE_POSITIONS : Infinity),
  };
  return run('solve', request, { signal, timeLimitMs, onProgress });
}

/** Too few cards are left to fill the columns, so the game is lost. Ten can always be spread over them. */
export const canNeverDeal = (position: Position, relaxed: boolean): boolean =>
  position.stock.length > 0 && !relaxed && tableCardCount(position) < COLUMN_COUNT;

/** So few cards leave room enough to turn any that is face down. */
export const isStuckWithStock = (position: Position, relaxed: boolean): boolean =>
  canNeverDeal(position, relaxed) && faceDownCount(position) === 0;

export async function isStuck(
  run: RunJob,
  input: Position | VisiblePosition,
  options?: StuckOptions,
): Promise<boolean> {
  const position = checkEitherPosition(input);
  const { relaxed, maxPositions = DEFAULT_STUCK_POSITIONS, signal } = checkSearchOptions(options);
  signal?.throwIfAborted();
  if (isWon(position)) return false;
  if (position.stock.length === 0)
    return run('stuck', { position: packPosition(position), relaxed, maxPositions }, { signal });
  return isStuckWithStock(position, relaxed);
}
