// Counts how often a family has made each column. A useless shuffle turns up again in every branch of the search,
// so putting off the moves that make familiar columns leads the search somewhere new.

import { allocateZeros } from './arena';
import { StackedRun } from './stacked-run';
import { SearchState } from './search-state';

/** Counts are found by hash. Two columns may share one, which only changes the order of the search. */
const COUNTS = 1 << 17;

let counts: usize = 0;

export function createRepeatTable(): void {
  counts = allocateZeros(COUNTS);
}

function counter(state: SearchState, column: StackedRun): usize {
  return counts + ((<u32>column.hash + state.familyNumber) & (COUNTS - 1));
}

export function countRepeat(state: SearchState, column: StackedRun): void {
  const address = counter(state, column);
  store<u8>(address, min<i32>(<i32>load<u8>(address) + 1, u8.MAX_VALUE));
}

/** Grows with the number of times that the state's family has made this column. */
export function staleness(state: SearchState, column: StackedRun): f32 {
  return sqrt(<f32>load<u8>(counter(state, column)));
}
