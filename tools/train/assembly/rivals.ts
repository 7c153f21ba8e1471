// Rivals are plans that were not played. Each is shown the same cards as the plan that was, so luck cancels out of the
// difference between them. Games alone teach that difference too slowly, though it is all that a choice depends on.

import { Grouping, Outline, OUTLINE_BYTES, rankGroups } from '../../../assembly/hints/plans/outlines';
import { randomBelow } from '../../../assembly/hints/random';
import { bestGoal } from '../../../assembly/hints/search/reach';

export const MAX_RIVALS = 5;
/** In log-odds. Plans that are worse than this are never chosen, so their order does not matter. */
const MAX_SHORTFALL: f32 = 0.8;
/** The best plans of a large search are nearly alike, so up to this power of two are skipped before each rival. */
const MAX_SKIP_BITS = 6;

const RIVALS = memory.data(MAX_RIVALS * OUTLINE_BYTES);
export let rivalCount = 0;

export function rivalAt(index: i32): Outline {
  assert(index >= 0 && index < MAX_RIVALS);
  return changetype<Outline>(RIVALS + index * OUTLINE_BYTES);
}

/** Picks from the search that has just ended. A plan that deals gets more, as few do and each matters much. */
export function pickRivals(forTurn: i32, forDeal: i32): void {
  rivalCount = 0;
  const best = bestGoal();
  if (!best) return;
  const count = best.turn ? forTurn : forDeal;
  const ranking = rankGroups(randomBelow(3) == 0 ? Grouping.ByFirstStep : Grouping.ByPlan);
  ranking.pop();
  while (rivalCount < count && ranking.size > 0) {
    let skips = randomBelow(1 << randomBelow(MAX_SKIP_BITS + 1));
    let goal = ranking.pop();
    while (skips-- > 0 && ranking.size > count && ranking.topPriority > best.score - MAX_SHORTFALL / 2)
      goal = ranking.pop();
    if (goal.score < best.score - MAX_SHORTFALL) return;
    if (!goal.turn == !best.turn && rivalAt(rivalCount).readGoal(goal)) rivalCount++;
  }
}
