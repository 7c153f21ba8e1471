import { cardAt, COLUMNS, faceDownCount, pileSize, rankOf, STOCK } from './position';

/** A move is 16 bits, `count << 8 | to << 4 | from`. Dealing a row is the one that moves no cards. */
export const DEAL = 0;

/** The most moves that one answer holds, be it a list of legal moves or a winning line. */
export const MAX_MOVES = 4096;
const MOVES = memory.data(MAX_MOVES * 2, 2);

export function packMove(from: i32, to: i32, count: i32): i32 {
  return (count << 8) | (to << 4) | from;
}

export function moveFrom(move: i32): i32 {
  return move & 15;
}

export function moveTo(move: i32): i32 {
  return (move >> 4) & 15;
}

export function moveCount(move: i32): i32 {
  return move >> 8;
}

/** Where JavaScript reads the moves of an answer. */
export function movesAddress(): usize {
  return MOVES;
}

export function readMove(index: i32): i32 {
  assert(index >= 0 && index < MAX_MOVES);
  return load<u16>(MOVES + index * 2);
}

export function writeMove(index: i32, move: i32): void {
  assert(index >= 0 && index < MAX_MOVES);
  store<u16>(MOVES + index * 2, move);
}

function topRunLength(column: i32): i32 {
  const size = pileSize(column);
  if (size == 0) return 0;
  let start = size - 1;
  while (start > faceDownCount(column) && cardAt(column, start - 1) == cardAt(column, start) + 1) start--;
  return size - start;
}

function takes(column: i32, card: i32): bool {
  const size = pileSize(column);
  return size == 0 || rankOf(cardAt(column, size - 1)) == rankOf(card) + 1;
}

/** Writes every legal move of the position, and returns how many there are. */
export function legalMoves(relaxed: bool): i32 {
  let found = 0;
  let anyEmpty = false;
  for (let from = 0; from < COLUMNS; from++) {
    if (pileSize(from) == 0) anyEmpty = true;
    for (let count = topRunLength(from); count > 0; count--) {
      const card = cardAt(from, pileSize(from) - count);
      for (let to = 0; to < COLUMNS; to++) {
        if (to != from && takes(to, card)) writeMove(found++, packMove(from, to, count));
      }
    }
  }
  if (pileSize(STOCK) > 0 && (relaxed || !anyEmpty)) writeMove(found++, DEAL);
  return found;
}
