// Lets tests call the parts of the hint search one at a time. Only the debug build has this file.

import { JUDGED_PLANS, judgeOutlines } from './judge';
import { addBestOutlines, clearOutlines, Grouping, outlineAt } from './plans/outlines';
import { Plan, PLAN_BYTES, PLAN_COLUMNS } from './plans/plan';
import { shorten } from './plans/shorten';
import { hashAfter, listSteps, StepSet } from './search/generate';
import { beginSearch, continueSearch } from './search/search';
import { Route, spellStep } from './search/spell';
import { STEP_LIST_BYTES, StepList } from './search/step';
import { Table, TABLE_BYTES } from './table';
import { openView, startTable, view } from './view';

export { JUDGE_WEIGHTS, SEARCH_WEIGHTS } from './network/evaluate';
export { WEIGHT_COUNT } from './network/shape';
export { ALL_COLUMNS, StepSet } from './search/generate';
export { Route } from './search/spell';

const steps = changetype<StepList>(memory.data(STEP_LIST_BYTES));
const plan = changetype<Plan>(memory.data(PLAN_BYTES));
const table = changetype<Table>(memory.data(TABLE_BYTES));

/** Opens the position at `positionAddress()` for the functions below, and returns its hash. */
export function openPosition(): u64 {
  view.readPosition(false);
  openView(view, PLAN_COLUMNS);
  return startTable.hash();
}

export function countHintSteps(set: StepSet, focus: i32): i32 {
  steps.copyFrom(listSteps(startTable, set, focus));
  return steps.length;
}

export function hashAfterStep(index: i32): u64 {
  return hashAfter(startTable, steps.at(index));
}

export function spellListedStep(index: i32): Route {
  table.copyFrom(startTable);
  plan.moves.length = 0;
  plan.deals = false;
  return spellStep(table, steps.at(index), plan.moves);
}

/** Shortens the `count` moves at `movesAddress()`. */
export function shortenMoves(count: i32, effort: i32): void {
  plan.readMoves(count);
  shorten(plan, effort);
}

/** Leaves the moves that were last spelled out or shortened at `movesAddress()`, and returns how many there are. */
export function writeInspectedMoves(): i32 {
  return plan.writeMoves();
}

/** Searches the open position, and returns how much the judge changes the best plan's score. */
export function judgeBestPlan(maxPositions: i32): f32 {
  beginSearch(view, maxPositions, StepSet.Useful);
  continueSearch(i32.MAX_VALUE / 2);
  clearOutlines();
  addBestOutlines(Grouping.ByPlan, JUDGED_PLANS);
  const before = outlineAt(0).score;
  judgeOutlines(view);
  return outlineAt(0).score - before;
}
