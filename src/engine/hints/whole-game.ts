import { playAll } from '../../rules/moves.js';
import type { Move, Position } from '../../rules/position.js';
import type { RunJob } from '../worker-client.js';
import type { HintOptions } from '../types.js';
import { Advice } from './advice.js';
import { findHints } from './find.js';

/** The game of a player who always plays the first hint's whole plan, until it is won or there is no hint. */
export async function playByHints(run: RunJob, position: Position, options?: HintOptions): Promise<Move[]> {
  const moves: Move[] = [];
  for (;;) {
    const [hint] = await findHints(run, new Advice(), position, options);
    if (!hint) return moves;
    moves.push(...hint.plan);
    position = playAll(position, hint.plan, options);
  }
}
