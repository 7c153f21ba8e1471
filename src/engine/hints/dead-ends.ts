// The search stops where a run goes home, and the network may not see that nothing can be done after it.

import { LEAST_CHANCE } from '../../plans/odds.js';
import { movesOf, QUICK_STUCK_POSITIONS } from '../../plans/plan.js';
import { playAll } from '../../rules/moves.js';
import { hiddenCount, type Position } from '../../rules/position.js';
import { isStuck } from '../solve.js';
import type { RunJob } from '../worker-client.js';
import type { AdvisedPlan } from './advice.js';

/** Plans that are proved to end stuck go last. Their chance is not quite 0, which would call the position lost. */
export async function deadEndsLast(
  run: RunJob,
  position: Position,
  plans: AdvisedPlan[],
  signal?: AbortSignal,
): Promise<AdvisedPlan[]> {
  if (position.stock.length > 0) return plans;
  const [open, dead]: AdvisedPlan[][] = [[], []];
  for (const plan of plans) {
    const end = playAll(position, movesOf(plan.stages));
    // To look past a turned card would be to peek.
    const canTell = hiddenCount(end) === hiddenCount(position);
    if (canTell && (await isStuck(run, end, { maxPositions: QUICK_STUCK_POSITIONS, signal })))
      dead.push({ ...plan, chance: Math.min(plan.chance, LEAST_CHANCE) });
    else open.push(plan);
  }
  return [...open, ...dead];
}
