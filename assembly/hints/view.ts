// All that the hint search is told: what a player can see or count. src/engine/hints/view.ts writes it.
//
//   bytes 0-63   how many of each card are unseen, at 16 * suit + rank
//   byte  64     rows left in the stock
//   byte  65     suits still in play
//   byte  66     1 under the relaxed rule
//   from  67     ten columns, bottom card first, each ended by a 0; a card is 16 * suit + rank

import { Column, COLUMN_COUNT, emptyColumn, sendHome, stack, Table } from './columns';

const ROWS_AT = 64;
const SUITS_AT = 65;
const RELAXED_AT = 66;
export const COLUMNS_AT = 67;
export const COLUMNS_BYTES = 104 + COLUMN_COUNT;

export const VIEW = memory.data(COLUMNS_AT + COLUMNS_BYTES, 16);

export function rowsLeft(): i32 {
  return load<u8>(VIEW, ROWS_AT);
}

export function suitsInPlay(): i32 {
  return load<u8>(VIEW, SUITS_AT);
}

export function isRelaxed(): bool {
  return load<bool>(VIEW, RELAXED_AT);
}

export function unseenCopies(suit: i32, rank: i32): i32 {
  return load<u8>(VIEW + suit * 16 + rank);
}

export function unseenOfRank(rank: i32): i32 {
  return unseenCopies(0, rank) + unseenCopies(1, rank) + unseenCopies(2, rank) + unseenCopies(3, rank);
}

/** Lane r: how many cards of rank r are unseen. */
export function unseenByRank(): v128 {
  return i8x16.add(
    i8x16.add(v128.load(VIEW), v128.load(VIEW, 16)),
    i8x16.add(v128.load(VIEW, 32), v128.load(VIEW, 48)),
  );
}

export function readColumns(bytes: usize, table: Table): void {
  for (let index = 0; index < COLUMN_COUNT; index++) {
    let column = emptyColumn();
    for (let card = <i32>load<u8>(bytes++); card; card = load<u8>(bytes++))
      column = stack(column, card >> 4, card & 15, card & 15);
    table.put(index, sendHome(column));
  }
}

function writeColumn(column: Column, bytes: usize): usize {
  if (column.isEmpty) return bytes;
  bytes = writeColumn(column.below, bytes);
  for (let rank = column.high; rank >= column.low; rank--) store<u8>(bytes++, column.suit * 16 + rank);
  return bytes;
}

/** Returns how many bytes it wrote. */
export function writeColumns(table: Table, bytes: usize): i32 {
  let end = bytes;
  for (let index = 0; index < COLUMN_COUNT; index++) {
    end = writeColumn(table.at(index), end);
    store<u8>(end++, 0);
  }
  return <i32>(end - bytes);
}
