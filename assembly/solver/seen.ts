// The states that a search has expanded, in a chained hash table.

import { COLUMNS } from '../position';
import { allocateZeros, reserve } from './arena';
import { sameCards } from './stacked-run';
import { SearchState } from './search-state';

/** The table starts small, so that an easy deal stays in the processor's cache. */
const FIRST_SIZE = 1 << 14;
const LAST_SIZE = 1 << 18;
const GROWTH = 4;

let buckets: usize = 0;
let bucketCount = 0;
let stateCount = 0;
let isExact = false;

/** A search for a proof must be `exact`, which compares cards and not just their hashes. */
export function createSeenTable(exact: bool): void {
  bucketCount = FIRST_SIZE;
  buckets = allocateZeros(bucketCount * sizeof<SearchState>());
  stateCount = 0;
  isExact = exact;
}

function bucketOf(hash: u64): usize {
  return buckets + ((<i32>(hash >> 32)) & (bucketCount - 1)) * sizeof<SearchState>();
}

function insert(state: SearchState): void {
  state.next = load<SearchState | null>(bucketOf(state.hash));
  store<SearchState>(bucketOf(state.hash), state);
}

/** Call this between steps, when nothing is about to be released from the arena. */
export function growSeenTable(): void {
  if (stateCount < bucketCount || bucketCount >= LAST_SIZE || !reserve(bucketCount * GROWTH * sizeof<SearchState>()))
    return;
  const start = buckets;
  const end = buckets + bucketCount * sizeof<SearchState>();
  bucketCount *= GROWTH;
  buckets = allocateZeros(bucketCount * sizeof<SearchState>());
  for (let bucket = start; bucket < end; bucket += sizeof<SearchState>()) {
    let next = load<SearchState | null>(bucket);
    while (next) {
      const state: SearchState = next;
      next = state.next;
      insert(state);
    }
  }
}

/** The order of the columns decides where a row lands, so it counts only while there is stock. */
function hashOf(state: SearchState): u64 {
  const order: u64 = state.rowsLeft > 0 ? 0xd6e8feb86659fd93 : 1;
  let hash: u64 = state.rowsLeft;
  for (let index = 0; index < COLUMNS; index++) hash = hash * order + state.column(index).hash;
  return hash;
}

function samePosition(one: SearchState, other: SearchState): bool {
  let unmatched = (1 << COLUMNS) - 1;
  for (let index = 0; index < COLUMNS; index++) {
    let choices = one.rowsLeft > 0 ? 1 << index : unmatched;
    while (choices && !sameCards(one.column(index), other.column(ctz(choices)))) choices &= choices - 1;
    if (!choices) return false;
    unmatched ^= 1 << ctz(choices);
  }
  return one.rowsLeft == other.rowsLeft;
}

/** Adds a state and returns true, unless its position was reached before by a line at most `slack` moves longer. */
export function isFirstVisit(state: SearchState, slack: i32): bool {
  const hash = hashOf(state);
  let other = load<SearchState | null>(bucketOf(hash));
  while (other) {
    const isAsGood = other.hash == hash && <i32>other.depth <= <i32>state.depth + slack;
    if (isAsGood && (!isExact || samePosition(state, other))) return false;
    other = other.next;
  }
  state.hash = hash;
  insert(state);
  stateCount++;
  return true;
}
