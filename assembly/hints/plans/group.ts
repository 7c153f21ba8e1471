// Shortening works on single moves. This finds the carries and swaps in a plan again, for the coach to explain.

import { hashAfter, listSteps, StepSet } from '../search/generate';
import { MAX_STEPS, takeStep } from '../search/step';
import { Table, TABLE_BYTES } from '../table';
import { startTable } from '../view';
import { Plan } from './plan';

const table = changetype<Table>(memory.data(TABLE_BYTES));
const HASHES = memory.data(MAX_STEPS * sizeof<u64>(), 8);

/** The most moves of a plan, from number `first` on, that come to the same as one step. */
export function movesInStep(plan: Plan, first: i32): i32 {
  const moves = plan.moves;
  if (first == moves.length) return 1;
  table.copyFrom(startTable);
  moves.takeOn(table, first);
  const steps = listSteps(table, StepSet.All);
  for (let index = 0; index < steps.length; index++)
    store<u64>(HASHES + index * sizeof<u64>(), hashAfter(table, steps.at(index)));
  let count = 1;
  for (let last = first; last < moves.length; last++) {
    takeStep(table, moves.at(last));
    const hash = table.hash();
    for (let index = 0; index < steps.length; index++)
      if (load<u64>(HASHES + index * sizeof<u64>()) == hash) count = last - first + 1;
  }
  return count;
}
