// A family is a group of similar states that share one queue of moves. Families take turns, so that one group of
// positions that merely shuffle the same cards cannot use up the budget.

import { COLUMNS } from '../position';
import { allocateZeros } from './arena';
import { HeapEntry } from './heap';
import { SearchState } from './search-state';

@unmanaged
export class Family {
  /** What its states have in common, if it came from `familyOfShuffles`. */
  key: u64;
  /** The next family in the same bucket of the table. */
  next: Family | null;
  /** Moves not yet played. */
  queue: HeapEntry | null;
  /** Counts up from 0 in each attempt. Unlike an address, it does not depend on how the module was linked. */
  number: i32;
  /** The positions that it has searched. */
  visits: i32;
  /** How many of its states have been dealt on. */
  offspring: i32;
  /** Whether it is having a turn, or waiting for one. */
  isScheduled: bool;
}

const BUCKET_BITS = 15;

let buckets: usize = 0;
let familyCount = 0;

/** `findable` makes the table that `familyOfShuffles` needs. */
export function resetFamilies(findable: bool): void {
  familyCount = 0;
  buckets = findable ? allocateZeros(sizeof<Family>() << BUCKET_BITS) : 0;
}

export function createFamily(): Family {
  const family = changetype<Family>(allocateZeros(offsetof<Family>()));
  family.number = familyCount++;
  return family;
}

/** A hash that leaves out the descending sequence on top of each column, so that no reversible move changes it. */
function keyIgnoringShuffles(state: SearchState): u64 {
  let key = ((<u64>state.rowsLeft) << 8) + state.suitsLeft;
  for (let index = 0; index < COLUMNS; index++) {
    let run = state.column(index);
    while (run.offSuit) run = run.below;
    key += run.below.hash;
  }
  return key * 0x9e3779b97f4a7c15;
}

/** The family of all states that have the same cards buried as this one. A clash of keys only merges two queues. */
export function familyOfShuffles(state: SearchState): Family {
  assert(buckets != 0);
  const key = keyIgnoringShuffles(state);
  const bucket = buckets + <usize>(key >> (64 - BUCKET_BITS)) * sizeof<Family>();
  let known = load<Family | null>(bucket);
  while (known) {
    if (known.key == key) return known;
    known = known.next;
  }
  const family = createFamily();
  family.key = key;
  family.next = load<Family | null>(bucket);
  store<Family>(bucket, family);
  return family;
}
