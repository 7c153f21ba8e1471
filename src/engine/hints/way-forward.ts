// The hints' last resort. The network misses long routes that it never met in a game, and the solver finds some of them.

import { pathOf } from '../../plans/plan.js';
import { hiddenCount, type Move, type Position } from '../../rules/position.js';
import { checkEitherPosition, visiblePosition } from '../../rules/visible.js';
import { packPosition } from '../pack.js';
import type { RunJob } from '../worker-client.js';

export interface Effort {
  maxPositions: number;
  signal?: AbortSignal;
}

/** A winning line as far as where the last face-down card turns. */
export function untilLastCard(position: Position, line: Move[]): Move[] {
  const length = pathOf(position, line).findIndex((passed) => hiddenCount(passed) === 0);
  return line.slice(0, length);
}

/** Some moves that end by turning a card or sending a run home, or none. There must be no stock. */
export async function wayForward(run: RunJob, position: Position, { maxPositions, signal }: Effort): Promise<Move[]> {
  // The solver sees hidden cards, so it is given them in an order that tells it nothing.
  const blind = packPosition(checkEitherPosition(visiblePosition(position)));
  return run('way-forward', { position: blind, relaxed: false, maxPositions }, { signal });
}
