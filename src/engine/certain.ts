// The page's half of `engine.isCertainWin`.

import { MAX_FACE_DOWN } from '../../build/core-constants.js';
import { faceDownCount, type Move, type Position } from '../rules/position.js';
import { checkPosition } from '../rules/validate.js';
import type { RunJob } from './worker-client.js';
import { checkSearchOptions } from './options.js';
import { packPosition } from './pack.js';
import { solve } from './solve.js';
import type { CertainOptions } from './types.js';

/** About half a second. */
const DEFAULT_POSITIONS = 400_000;

/** The moves to the win by a way of playing that wins however the unseen cards lie, or null if none is proved. */
export async function certainLine(run: RunJob, input: Position, options?: CertainOptions): Promise<Move[] | null> {
  const position = checkPosition(input);
  const { maxPositions = DEFAULT_POSITIONS, signal } = checkSearchOptions(options);
  signal?.throwIfAborted();
  const faceDown = faceDownCount(position);
  // A row can fall in millions of ways, which are too many to try.
  if (position.stock.length > 0 || faceDown > MAX_FACE_DOWN) return null;
  // One face-down card is known, as the only one that is missing.
  if (faceDown > 1) return run('certain', { position: packPosition(position), maxPositions }, { signal });
  const solution = await solve(run, position, { maxPositions, signal });
  return solution.status === 'solved' ? solution.moves : null;
}
