// The states that a search has expanded, in a chained hash table.

import { COLUMNS } from '../position';
import { allocateZeros } from './arena';
import { sameCards } from './run';
import { State } from './state';

let buckets: usize = 0;
let bucketMask: u32 = 0;
let isExact = false;

/** `bytes` is a power of two. A search for a proof must be `exact`: it compares cards, not just their hashes. */
export function createSeenTable(bytes: usize, exact: bool): void {
  buckets = allocateZeros(bytes);
  bucketMask = <u32>bytes / 4 - 1;
  isExact = exact;
}

/** The order of the columns decides where a row lands, so it counts only while there is stock. */
function hashOf(state: State): u64 {
  const order: u64 = state.rowsLeft > 0 ? 0xd6e8feb86659fd93 : 1;
  let hash: u64 = state.rowsLeft;
  for (let index = 0; index < COLUMNS; index++) hash = hash * order + state.column(index).hash;
  return hash;
}

function samePosition(one: State, other: State): bool {
  let unmatched = (1 << COLUMNS) - 1;
  for (let index = 0; index < COLUMNS; index++) {
    let choices = one.rowsLeft > 0 ? 1 << index : unmatched;
    while (choices && !sameCards(one.column(index), other.column(ctz(choices)))) choices &= choices - 1;
    if (!choices) return false;
    unmatched ^= 1 << ctz(choices);
  }
  return one.rowsLeft == other.rowsLeft;
}

/** Adds a state, unless its position has been reached before, in at most `slack` moves more. */
export function isFirstVisit(state: State, slack: i32): bool {
  const hash = hashOf(state);
  const bucket = buckets + ((<u32>(hash >> 32)) & bucketMask) * 4;
  let other = load<State | null>(bucket);
  while (other) {
    const covers = other.hash == hash && <i32>other.depth <= <i32>state.depth + slack;
    if (covers && (!isExact || samePosition(state, other))) return false;
    other = other.next;
  }
  state.hash = hash;
  state.next = load<State | null>(bucket);
  store<State>(bucket, state);
  return true;
}
