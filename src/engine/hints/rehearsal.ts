// The worker's half of a grade: the fair player plays the deal in a hurry, and reports how it felt.

import type { Job, JobContext } from '../job.js';
import { chanceOf, hintCoreOf, planEnd, type HintCore } from './core.js';
import { searchForGoal } from './search.js';
import { viewAfter } from './view.js';

export interface RehearsalRequest {
  view: number[];
  /** Each column's face-down cards, from the bottom up. The player sees one only when it turns. */
  faceDown: number[][];
  stock: number[];
}

/** Positions for each decision. Different budgets play different games. */
const BUDGETS = [40, 120];

function* rehearse(core: HintCore, request: RehearsalRequest, budget: number): Job<number> {
  const faceDown = request.faceDown.map((cards) => [...cards]);
  const stock = [...request.stock];
  let { view } = request;
  let sum = 0;
  let chance = 0;
  for (let decisions = 1; ; decisions++) {
    const goal = yield* searchForGoal(core, { view, avoided: [], maxPositions: budget });
    if (goal) chance = chanceOf(core, goal);
    else if (core.hintsExhausted()) chance = 0;
    sum += chance;
    // With nothing left to find out, or no way on in sight, the last chance stands for the result.
    if (!goal || (stock.length === 0 && faceDown.flat().length === 0)) return (sum / decisions + chance) / 2;
    const row = core.planDeals(goal) ? stock.splice(0, 10) : undefined;
    view = viewAfter(view, planEnd(core, goal), (column) => faceDown[column].pop()!, row);
    yield;
  }
}

/** From 0, for a game that looked lost throughout, to 1. */
export function* rehearsalJob(context: JobContext, request: RehearsalRequest): Job<number> {
  let sum = 0;
  for (const budget of BUDGETS) sum += yield* rehearse(hintCoreOf(context), request, budget);
  return sum / BUDGETS.length;
}
