// Whether a goal can still be met from where the player has got to.

import { keyIgnoringColumnOrder } from '../../plans/plan.js';
import { legalMoves } from '../../rules/moves.js';
import type { Move, Position } from '../../rules/position.js';
import { countedAfter, statusOf, type Exercise } from './goal.js';

const MAX_POSITIONS = 3000;

/** `closed` is proved: no route is left, even with the help of cards that would turn up. */
export type Way = Move[] | 'closed' | 'unknown';

/** Finds a shortest route, breadth first. It yields after each position, so that it can run between frames. */
export function* findWay(exercise: Omit<Exercise, 'solution'>, from: Position): Generator<void, Way> {
  const reached = new Map([[keyIgnoringColumnOrder(from), { position: from, moves: [] as Move[] }]]);
  let searched = 0;
  for (const { position, moves } of reached.values()) {
    if (++searched > MAX_POSITIONS) return 'unknown';
    for (const move of legalMoves(position)) {
      if (move.type === 'deal' && !exercise.goal.deal) continue;
      const next = countedAfter(position, move);
      const key = keyIgnoringColumnOrder(next);
      if (reached.has(key)) continue;
      const status = statusOf(exercise, next);
      if (status === 'met') return [...moves, move];
      if (status === 'open') reached.set(key, { position: next, moves: [...moves, move] });
    }
    yield;
  }
  return 'closed';
}
