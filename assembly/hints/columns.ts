// A column is a list of same-suit runs, linked from the top down. Equal columns are one object, so a move makes at
// most a few new ones, and whatever is worked out about a column is worked out once.

import { KING } from '../position';
import { allocate, allocateZeros, slotsFor } from './arena';

export const ACE = 1;

// Beside suits 0 to 3, what the top of a column can be.
export const FACE_DOWN = 4;
/** Turned up during the search. Nobody knows the card yet, so it neither moves nor takes one. */
export const TURNED = 5;
export const EMPTY = 6;
/** The rank of those three: nothing fits on it. */
export const NO_RANK = 15;

/**
 * A *block* is a stretch of descending cards of any suits: one run or several. The *head* of a run or block is its
 * highest card, and the *tail* its lowest. A set of ranks has bit `rank`.
 */
@unmanaged
export class SharedColumn {
  /** Depends on the cards alone, so it is the same in every search. */
  hash: u64;
  /** The column without its top run. */
  below: SharedColumn;
  /** The address of what the network has worked out about this column, or 0. */
  summary: usize;

  // The top run.
  suit: i32;
  high: i32;
  low: i32;

  size: i32;
  faceDown: i32;
  /** The top block: its ranks, and those among them that head a run. */
  blockRanks: i32;
  runHeads: i32;
  /** Two bits for each rank of the top block. */
  blockSuits: i32;
  /** The same for two columns that differ only in what lies on the top block's head. See search/digs.ts. */
  digKey: u32;
  /** For plans/shorten.ts: no card has to leave this column. */
  isInPlace: bool;

  @inline get isFaceUp(): bool {
    return this.suit < FACE_DOWN;
  }

  @inline get isEmpty(): bool {
    return this.suit == EMPTY;
  }

  @inline get blockHead(): i32 {
    return 31 - clz<i32>(this.blockRanks);
  }

  /** The ranks of the top block whose cards lie on another of its cards. */
  @inline get innerRanks(): i32 {
    return this.blockRanks & (this.blockRanks >> 1);
  }

  /** The inner ranks whose cards lie on another suit. */
  @inline get seams(): i32 {
    return this.runHeads & this.innerRanks;
  }

  @inline suitAt(rank: i32): i32 {
    return (this.blockSuits >> (rank * 2)) & 3;
  }

  /** The card of this rank in the top block. */
  @inline cardAt(rank: i32): i32 {
    assert((this.blockRanks >> rank) & 1);
    return (this.suitAt(rank) << 4) | rank;
  }
}

let empty: usize = 0;
let slots: usize = 0;
let slotMask: u32 = 0;
let room = 0;

export function resetColumns(capacity: i32): void {
  const slotCount = slotsFor(capacity);
  slotMask = slotCount - 1;
  slots = allocateZeros(slotCount * sizeof<usize>());
  room = capacity;
  empty = allocateZeros(offsetof<SharedColumn>());
  const column = emptyColumn();
  column.suit = EMPTY;
  column.high = column.low = NO_RANK;
}

export function emptyColumn(): SharedColumn {
  return changetype<SharedColumn>(empty);
}

export function roomForColumns(): i32 {
  return room;
}

export function ranksBetween(high: i32, low: i32): i32 {
  return (2 << high) - (1 << low);
}

function create(below: SharedColumn, suit: i32, high: i32, low: i32, hash: u64): SharedColumn {
  assert(room > 0 && high >= low);
  room--;
  const column = changetype<SharedColumn>(allocate(offsetof<SharedColumn>()));
  column.hash = hash;
  column.below = below;
  column.summary = 0;
  column.suit = suit;
  column.high = high;
  column.low = low;
  column.size = below.size + (high - low + 1);
  column.faceDown = below.faceDown + i32(suit == FACE_DOWN);
  column.blockRanks = column.runHeads = column.blockSuits = 0;
  column.isInPlace = false;
  column.digKey = <u32>hash;
  if (!column.isFaceUp) return column;

  const sameBlock = below.low == high + 1;
  column.digKey = sameBlock ? below.digKey : below.isEmpty ? 0 : (<u32>below.hash + <u32>high) * 0x9e3779b1;
  const suitInEveryPair = suit * 0x55555555;
  column.blockRanks = ranksBetween(high, low) | (sameBlock ? below.blockRanks : 0);
  column.runHeads = (1 << high) | (sameBlock ? below.runHeads : 0);
  column.blockSuits = (suitInEveryPair & ranksBetween(high * 2 + 1, low * 2)) | (sameBlock ? below.blockSuits : 0);
  return column;
}

function columnInSlot(index: u32): SharedColumn | null {
  return load<SharedColumn | null>(slots + index * sizeof<usize>());
}

/** The column with this run on top of `below`. The run joins the one beneath it if it can. */
export function stack(below: SharedColumn, suit: i32, high: i32, low: i32): SharedColumn {
  if (below.suit == suit && below.low == high + 1) {
    high = below.high;
    below = below.below;
  }
  let hash = (below.hash + <u64>((suit << 8) | (high << 4) | low)) * 0x9e3779b97f4a7c15;
  hash = (hash ^ (hash >> 32)) * 0xd6e8feb86659fd93;
  hash ^= hash >> 32;
  let index = (<u32>hash) & slotMask;
  for (let found = columnInSlot(index); found; found = columnInSlot(index)) {
    if (found.hash == hash) return found;
    index = (index + 1) & slotMask;
  }
  const column = create(below, suit, high, low, hash);
  store<SharedColumn>(slots + index * sizeof<usize>(), column);
  return column;
}

export function stackCard(below: SharedColumn, card: i32): SharedColumn {
  return stack(below, card >> 4, card & 15, card & 15);
}

function uncover(column: SharedColumn): SharedColumn {
  return column.suit == FACE_DOWN ? stack(column.below, TURNED, NO_RANK, NO_RANK) : column;
}

/** The column without its top run, if that is a whole suit. */
export function sendHome(column: SharedColumn): SharedColumn {
  return column.high == KING && column.low == ACE ? uncover(column.below) : column;
}

/** What is left when the top block loses its cards from `rank` down. */
export function without(column: SharedColumn, rank: i32): SharedColumn {
  assert((column.blockRanks >> rank) & 1);
  while (column.high < rank) column = column.below;
  return column.high == rank ? uncover(column.below) : stack(column.below, column.suit, column.high, rank + 1);
}

/** `target` with the cards of `source`'s top block from `rank` down laid on it. A finished run goes home. */
export function withCards(target: SharedColumn, source: SharedColumn, rank: i32): SharedColumn {
  if (source.high < rank) target = withCards(target, source.below, rank);
  return sendHome(stack(target, source.suit, min(source.high, rank), source.low));
}
