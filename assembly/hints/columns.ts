// A column is a list of same-suit runs, linked from the top down. Equal columns are one object, so a move makes at
// most a few new ones, and whatever is worked out about a column is worked out once.

import { allocate, tableSize } from './arena';

export const COLUMN_COUNT = 10;
export const ACE = 1;
export const KING = 13;

// Beside suits 0 to 3, what the top of a column can be.
export const FACE_DOWN = 4;
/** Turned up during the search. Nobody knows the card yet, so it neither moves nor takes one. */
export const TURNED = 5;
export const EMPTY = 6;
/** The rank of those three: nothing fits on it. */
export const NO_RANK = 15;

/** Numbers in a column's share of the network's first layer. */
export const SHARE_WIDTH = 64;

/**
 * A *block* is a stretch of descending cards of any suits: one run or several. A block's *head* is its highest card
 * and its *tail* its lowest. Card sets have bit `16 * suit + rank`; rank sets have bit `rank`.
 */
@unmanaged
export class Column {
  // Filled in by describeColumn, for describeTable.
  /** Lane r: 1 if the top block takes rank r, plus 16 if the second does. */
  takes: v128;
  /** Lane r: 1 if the top block's head has rank r, plus 16 if the second's has. */
  heads: v128;
  /** Two card sets: the top block's cards, and the top two blocks'. */
  nearCards: v128;
  /** Two card sets: all face-up cards, and those that lie on the next higher of their suit. */
  cardsAndLinks: v128;
  /** Two card sets: the heads of the top block's runs, and their tails. */
  runEnds: v128;
  topCard: u64;
  firstHead: i32;
  firstHeadSuit: i32;
  secondHead: i32;
  firstShape: i32;
  secondShape: i32;
  hasShare: bool;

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
  below: Column;
  /** How often the search has gone on from a move that made this column. */
  uses: i32;
  hash: u64;

  @inline get isFaceUp(): bool {
    return this.suit < FACE_DOWN;
  }

  @inline get isEmpty(): bool {
    return this.suit == EMPTY;
  }

  /** The address of the column's share of the network's first layer. */
  @inline get share(): usize {
    return changetype<usize>(this) + SHARE_OFFSET;
  }

  @inline suitAt(rank: i32): i32 {
    return (this.blockSuits >> (rank * 2)) & 3;
  }
}

const SHARE_OFFSET: usize = (offsetof<Column>() + 15) & ~15;
const COLUMN_BYTES: usize = SHARE_OFFSET + SHARE_WIDTH * sizeof<i16>();

let empty: usize = 0;
let next: usize = 0;
let end: usize = 0;
let table: usize = 0;
let tableMask: u32 = 0;

export function resetColumns(capacity: i32): void {
  const slots = tableSize(capacity);
  tableMask = slots - 1;
  table = allocate(slots * sizeof<usize>());
  memory.fill(table, 0, slots * sizeof<usize>());
  empty = allocate(<usize>capacity * COLUMN_BYTES);
  next = empty + COLUMN_BYTES;
  end = empty + <usize>capacity * COLUMN_BYTES;
  memory.fill(empty, 0, SHARE_OFFSET);
  const column = emptyColumn();
  column.suit = EMPTY;
  column.high = column.low = NO_RANK;
}

export function emptyColumn(): Column {
  return changetype<Column>(empty);
}

export function roomForColumns(): i32 {
  return <i32>((end - next) / COLUMN_BYTES);
}

export function ranksBetween(high: i32, low: i32): i32 {
  return (2 << high) - (1 << low);
}

function create(below: Column, suit: i32, high: i32, low: i32, hash: u64): Column {
  const column = changetype<Column>(next);
  next += COLUMN_BYTES;
  column.below = below;
  column.suit = suit;
  column.high = high;
  column.low = low;
  column.hash = hash;
  column.uses = 0;
  column.hasShare = false;
  column.size = below.size + (high - low + 1);
  column.faceDown = below.faceDown + i32(suit == FACE_DOWN);
  column.blockRanks = column.runHeads = 0;
  if (!column.isFaceUp) return column;

  const sameBlock = below.low == high + 1;
  const suitInEveryPair = suit * 0x55555555;
  column.blockRanks = ranksBetween(high, low) | (sameBlock ? below.blockRanks : 0);
  column.runHeads = (1 << high) | (sameBlock ? below.runHeads : 0);
  column.blockSuits = (suitInEveryPair & ranksBetween(high * 2 + 1, low * 2)) | (sameBlock ? below.blockSuits : 0);
  return column;
}

/** The column with this run on top of `below`. The run joins the one beneath it if it can. */
export function stack(below: Column, suit: i32, high: i32, low: i32): Column {
  if (below.suit == suit && below.low == high + 1) {
    high = below.high;
    below = below.below;
  }
  let hash = (below.hash + <u64>((suit << 8) | (high << 4) | low)) * 0x9e3779b97f4a7c15;
  hash = (hash ^ (hash >> 32)) * 0xd6e8feb86659fd93;
  hash ^= hash >> 32;
  let slot = (<u32>hash) & tableMask;
  let found = load<usize>(table + slot * sizeof<usize>());
  while (found) {
    if (changetype<Column>(found).hash == hash) return changetype<Column>(found);
    slot = (slot + 1) & tableMask;
    found = load<usize>(table + slot * sizeof<usize>());
  }
  store<usize>(table + slot * sizeof<usize>(), next);
  return create(below, suit, high, low, hash);
}

function uncover(column: Column): Column {
  return column.suit == FACE_DOWN ? stack(column.below, TURNED, NO_RANK, NO_RANK) : column;
}

export function sendHome(column: Column): Column {
  return column.high == KING && column.low == ACE ? uncover(column.below) : column;
}

/** What is left when the top block loses its cards from `rank` down. */
export function without(column: Column, rank: i32): Column {
  while (column.high < rank) column = column.below;
  return column.high == rank ? uncover(column.below) : stack(column.below, column.suit, column.high, rank + 1);
}

/** `target` with the cards of `source`'s top block from `rank` down laid on it. A finished run goes home. */
export function withCards(target: Column, source: Column, rank: i32): Column {
  if (source.high < rank) target = withCards(target, source.below, rank);
  return sendHome(stack(target, source.suit, min(source.high, rank), source.low));
}

/** The ten columns of a position. */
@unmanaged
export class Table {
  @inline at(index: i32): Column {
    return load<Column>(changetype<usize>(this) + index * sizeof<usize>());
  }

  @inline put(index: i32, column: Column): void {
    store<Column>(changetype<usize>(this) + index * sizeof<usize>(), column);
  }

  @inline copyFrom(other: Table): void {
    const from = changetype<usize>(other);
    const to = changetype<usize>(this);
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    store<u64>(to, load<u64>(from, 32), 32);
  }

  /** Ignores the order of the columns: to a player who cannot see the stock, it makes no difference. */
  hash(): u64 {
    let sum: u64 = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) sum += this.at(index).hash;
    return sum;
  }

  cardCount(): i32 {
    let count = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) count += this.at(index).size;
    return count;
  }

  /** -1 if there is none. */
  firstEmpty(): i32 {
    for (let index = 0; index < COLUMN_COUNT; index++) if (this.at(index).isEmpty) return index;
    return -1;
  }
}

export const TABLE_BYTES: usize = COLUMN_COUNT * sizeof<usize>();
