// Proves, without trying its shuffles, that a position with no stock can never empty a column or finish a run.
//
// It plays an easier game. A run that has moved once is "loose": it lies on some card of the next rank, never mind
// which, and is never in the way. Only the top run that has not moved yet matters in each column, and that can move
// if a card of the next rank is free. How many of each rank are free follows from which runs have moved, exactly as
// in the real game. So every real series of moves is also a series here, and what cannot be done here cannot be done.

import { COLUMNS, KING, rankOf } from '../position';
import { allocate, allocateZeros, arenaMark, releaseTo } from './arena';
import { anyProgressWillDo } from './goal';
import { Run } from './run';
import { State } from './state';

/** A position of the easier game is the address of ten runs. */
const TOPS_BYTES = COLUMNS * 4;
const MEMO_SIZE = 2048;
/** Keeps one test short. Past this, nothing is proved. */
const MAX_STEPS = 300;

/** Positions of the easier game that are known to be dead. A newer one overwrites an older. */
let memo: usize = 0;
let stepsLeft = 0;

export function createDeadEndMemo(): void {
  memo = allocateZeros(MEMO_SIZE * TOPS_BYTES);
}

/** Counts by rank are four bits each of one number. */
function oneOfRank(card: i32): u64 {
  return (<u64>1) << (rankOf(card) * 4);
}

function hasPlaceFor(run: Run, free: u64): bool {
  return (free & (oneOfRank(run.head + 1) * 15)) != 0;
}

/** A bit for each of the run's cards. */
function cardsOf(run: Run): u64 {
  return ((<u64>2) << run.head) - ((<u64>1) << run.foot);
}

function holdsWholeSuit(cards: u64): bool {
  // Adding one at each ace carries past the king only if all thirteen bits are set.
  const aces: u64 = 0x0002000200020002;
  return ((cards + aces) & (aces << KING)) != 0;
}

/** `tops` is copied from `from`. `cards` are those that are loose or in a top run. */
function mayOpen(from: usize, free: u64, cards: u64): bool {
  if (stepsLeft-- <= 0) return true;
  const tops = allocate(TOPS_BYTES);
  let hash: u32 = 0;
  for (let index = 0; index < COLUMNS; index++) {
    let run = load<Run>(from + index * 4);
    cards |= cardsOf(run);
    // Moving from one fitting card to another costs nothing, so it is done at once.
    while (run.offSuit && hasPlaceFor(run, free)) {
      run = run.below;
      cards |= cardsOf(run);
    }
    store<Run>(tops + index * 4, run);
    hash += <u32>run.hash;
  }
  if (holdsWholeSuit(cards)) return true;
  const slot = memo + (hash & (MEMO_SIZE - 1)) * TOPS_BYTES;
  if (sameTops(slot, tops)) return false;
  for (let index = 0; index < COLUMNS; index++) {
    const run = load<Run>(tops + index * 4);
    if (!hasPlaceFor(run, free)) continue;
    if (run.below.isFloor || (run.onHidden && anyProgressWillDo)) return true;
    store<Run>(tops + index * 4, run.below);
    if (mayOpen(tops, free - oneOfRank(run.head + 1) + oneOfRank(run.below.foot), cards)) return true;
    store<Run>(tops + index * 4, run);
  }
  memory.copy(slot, tops, TOPS_BYTES);
  return false;
}

function sameTops(one: usize, other: usize): bool {
  for (let offset = 0; offset < TOPS_BYTES; offset += 8)
    if (load<u64>(one + offset) != load<u64>(other + offset)) return false;
  return true;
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
