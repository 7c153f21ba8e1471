// Leaves out of a plan the steps that could just as well be taken after its card has turned. Waiting loses nothing,
// and the new card often shows that they were not needed.

import { roomForColumns } from '../columns';
import { listSteps, StepSet } from '../search/generate';
import {
  isSwap,
  Step,
  STEP_LIST_BYTES,
  stepFrom,
  StepList,
  stepRank,
  stepTo,
  swapStep,
  takeStep,
} from '../search/step';
import { Table, TABLE_BYTES } from '../table';
import { startTable } from '../view';

/** Steps may be able to wait only together, as when one borrows an empty column and another gives it back. */
const MAX_GROUP = 6;
/** More than trying one order can make. */
const COLUMN_MARGIN = 1000;
const MAX_PLAN_STEPS = 60;

const table = changetype<Table>(memory.data(TABLE_BYTES));
/** The plan's steps, and after them those that wait. */
const order = changetype<StepList>(memory.data(STEP_LIST_BYTES));
const trial = changetype<StepList>(memory.data(STEP_LIST_BYTES));

function canTake(step: Step): bool {
  const steps = listSteps(table, StepSet.All);
  if (steps.includes(step)) return true;
  return isSwap(step) && steps.includes(swapStep(stepTo(step), stepFrom(step), stepRank(step)));
}

/** Whether the trial's steps can all be taken, first turn a card with step number `length`, and end in `goal`. */
function trialWorks(length: i32, goal: u64): bool {
  table.copyFrom(startTable);
  for (let index = 0; index < trial.length; index++) {
    if (!canTake(trial.at(index))) return false;
    takeStep(table, trial.at(index));
    if (index < length && table.turnedCount() > 0 != (index == length - 1)) return false;
  }
  return table.hash() == goal;
}

/** The list is overwritten by the next call. */
export function withoutNeedlessSteps(steps: StepList, length: i32): StepList {
  order.length = 0;
  order.append(steps, 0, length);
  table.copyFrom(startTable);
  order.takeOn(table, length);
  if (table.turnedCount() == 0 || length > MAX_PLAN_STEPS) return order;
  const goal = table.hash();
  // Later steps go first, since an earlier one may be needed only by them.
  for (let start = length - 2; start >= 0; start--)
    for (let end = start + 1; end < length && end <= start + MAX_GROUP && roomForColumns() > COLUMN_MARGIN; end++) {
      trial.length = 0;
      trial.append(order, 0, start);
      trial.append(order, end, length);
      trial.append(order, start, end);
      trial.append(order, length, order.length);
      if (!trialWorks(length - (end - start), goal)) continue;
      order.copyFrom(trial);
      length -= end - start;
      break;
    }
  order.length = length;
  return order;
}
