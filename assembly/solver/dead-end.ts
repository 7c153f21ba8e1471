// Proves, without trying its shuffles, that a position with no stock can never empty a column or finish a run.
//
// It plays an easier game. A run that has moved once is "loose": it lies on some card of the next rank, never mind
// which, and is never in the way. Only the top run that has not moved yet matters in each column, and that can move
// if a card of the next rank is free. How many of each rank are free follows from which runs have moved, exactly as
// in the real game. So every real series of moves is also a series here, and what cannot be done here cannot be done.

import { COLUMNS, holdsWholeSuit, rankOf } from '../position';
import { allocate, allocateZeros, arenaMark, releaseTo } from './arena';
import { anyProgressWillDo } from './goal';
import { Run } from './run';
import { State } from './state';

/** A position of the easier game is ten runs, its "tops". In the memo, whether it may open comes after them. */
const TOPS_BYTES = COLUMNS * 4;
const MEMO_ENTRY_BYTES = TOPS_BYTES + 8;
const MEMO_ENTRIES = 1024;
/** Keeps one test short. Past this, nothing is proved. */
const MAX_STEPS = 1000;

/** Recent answers. A newer one overwrites an older. */
let memo: usize = 0;
let stepsLeft = 0;

export function createDeadEndMemo(): void {
  memo = allocateZeros(MEMO_ENTRIES * MEMO_ENTRY_BYTES);
}

/** Counts by rank are four bits each of one number. */
function oneOfRank(card: i32): u64 {
  return (<u64>1) << (rankOf(card) * 4);
}

function hasPlaceFor(run: Run, free: u64): bool {
  return (free & (oneOfRank(run.head + 1) * 15)) != 0;
}

function sameTops(one: usize, other: usize): bool {
  let difference: u64 = 0;
  for (let offset = 0; offset < TOPS_BYTES; offset += 8)
    difference |= load<u64>(one + offset) ^ load<u64>(other + offset);
  return difference == 0;
}

function anyMoveOpens(tops: usize, movable: i32, free: u64, cards: u64): bool {
  let opens = holdsWholeSuit(cards);
  for (; movable && !opens; movable &= movable - 1) {
    const slot = tops + ctz(movable) * 4;
    const run = load<Run>(slot);
    if (run.below.isFloor || (run.onHidden && anyProgressWillDo)) return true;
    const mark = arenaMark();
    store<Run>(slot, run.below);
    opens = mayOpen(tops, free - oneOfRank(run.head + 1) + oneOfRank(run.below.foot), cards);
    store<Run>(slot, run);
    releaseTo(mark);
  }
  return opens;
}

/** `cards` are those that are loose. Like `free`, they follow from the tops, so the memo need not hold them. */
function mayOpen(givenTops: usize, free: u64, cards: u64): bool {
  if (stepsLeft-- <= 0) return true;
  const tops = allocate(TOPS_BYTES);
  let hash: u32 = 0;
  let movable = 0;
  for (let index = 0; index < COLUMNS; index++) {
    let run = load<Run>(givenTops + index * 4);
    cards |= run.cards;
    // Moving from one fitting card to another uses nothing up, so it is done at once.
    while ((<i32>run.offSuit) & (<i32>hasPlaceFor(run, free))) {
      run = run.below;
      cards |= run.cards;
    }
    store<Run>(tops + index * 4, run);
    movable |= (<i32>hasPlaceFor(run, free)) << index;
    hash += <u32>run.hash;
  }
  const entry = memo + (hash & (MEMO_ENTRIES - 1)) * MEMO_ENTRY_BYTES;
  if (sameTops(entry, tops)) return load<bool>(entry, TOPS_BYTES);
  const opens = anyMoveOpens(tops, movable, free, cards);
  for (let offset = 0; offset < TOPS_BYTES; offset += 8) store<u64>(entry + offset, load<u64>(tops + offset));
  store<bool>(entry, opens, TOPS_BYTES);
  return opens;
}

/** The state must have no stock, and its runs must stay in the arena for as long as the memo does. */
export function isDeadEnd(state: State): bool {
  let free: u64 = 0;
  for (let index = 0; index < COLUMNS; index++) {
    if (state.column(index).isFloor) return false;
    free += oneOfRank(state.column(index).foot);
  }
  const mark = arenaMark();
  stepsLeft = MAX_STEPS;
  const isDead = !mayOpen(state.columns, free, 0);
  releaseTo(mark);
  return isDead;
}
