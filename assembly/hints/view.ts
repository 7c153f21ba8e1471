// A view is what a player can see or count. The search is given nothing else, so it cannot peek.

import { cardAt, COLUMNS, faceDownCount, pileSize, STOCK } from '../position';
import { freeAll } from './arena';
import { SharedColumn, emptyColumn, FACE_DOWN, NO_RANK, resetColumns, sendHome, stackCard, TURNED } from './columns';
import { Table, TABLE_BYTES } from './table';

export const DECK_SIZE = 104;
/** A card is `suit << 4 | rank`. */
export const CARD_CODES = 64;
const FACE_DOWN_CARD = (FACE_DOWN << 4) | NO_RANK;
const END_OF_COLUMN: u8 = 0;
/** Enough to read a view and play a few moves on it. */
const FEW_COLUMNS = 600;

/** Names the unseen card at a place in a pile. For the stock, `index` counts back from its last card. */
export type CardSource = (pile: i32, index: i32) => i32;

@unmanaged
export class View {
  rowsLeft: u8;
  /** How many suits are still in play. */
  suits: u8;
  isRelaxed: bool;

  /** A byte for each card code: how many copies are face down or in the stock. */
  @inline private get unseen(): usize {
    return changetype<usize>(this) + offsetof<View>();
  }

  /** A byte for each card on the table, column by column from the bottom up. */
  @inline private get columns(): usize {
    return this.unseen + CARD_CODES;
  }

  @inline unseenCopies(card: i32): i32 {
    assert(card >= 0 && card < CARD_CODES);
    return load<u8>(this.unseen + card);
  }

  countUnseen(card: i32, change: i32): void {
    assert(this.unseenCopies(card) + change >= 0);
    store<u8>(this.unseen + card, this.unseenCopies(card) + change);
  }

  unseenOfRank(rank: i32): i32 {
    let count = 0;
    for (let card = rank; card < CARD_CODES; card += 16) count += this.unseenCopies(card);
    return count;
  }

  /** Lane r: how many cards of rank r are unseen. */
  unseenByRank(): v128 {
    let counts = i8x16.splat(0);
    for (let suit = 0; suit < 4; suit++) counts = i8x16.add(counts, v128.load(this.unseen + suit * 16));
    return counts;
  }

  clear(): void {
    memory.fill(changetype<usize>(this), 0, VIEW_BYTES);
  }

  copyFrom(other: View): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), VIEW_BYTES);
  }

  /** Becomes the view of the position that JavaScript handed over. */
  readPosition(isRelaxed: bool): void {
    this.clear();
    this.rowsLeft = <u8>(pileSize(STOCK) / COLUMNS);
    this.isRelaxed = isRelaxed;
    for (let index = 0; index < pileSize(STOCK); index++) this.countUnseen(cardAt(STOCK, index), 1);
    let at = this.columns;
    for (let column = 0; column < COLUMNS; column++) {
      for (let index = 0; index < pileSize(column); index++) {
        const isUnseen = index < faceDownCount(column);
        if (isUnseen) this.countUnseen(cardAt(column, index), 1);
        store<u8>(at++, isUnseen ? FACE_DOWN_CARD : cardAt(column, index));
      }
      store<u8>(at++, END_OF_COLUMN);
    }
    this.countSuits();
  }

  readColumns(table: Table): void {
    let at = this.columns;
    for (let index = 0; index < COLUMNS; index++) {
      let column = emptyColumn();
      for (let card = <i32>load<u8>(at++); card != END_OF_COLUMN; card = load<u8>(at++))
        column = stackCard(column, card);
      table.put(index, column);
    }
  }

  writeColumns(table: Table): void {
    assert(table.cardCount() <= DECK_SIZE);
    memory.fill(this.columns, END_OF_COLUMN, DECK_SIZE + COLUMNS);
    for (let index = 0, at = this.columns; index < COLUMNS; index++) at = writeCards(table.at(index), at) + 1;
  }

  /** Moves on to `table`: deals a row on it if asked, and shows the cards that have turned. Changes `table` too. */
  advance(table: Table, deals: bool, source: CardSource): void {
    for (let index = 0; index < COLUMNS; index++) {
      let column = table.at(index);
      if (deals) column = sendHome(this.show(column, source(STOCK, this.rowsLeft * COLUMNS - 1 - index)));
      if (column.suit == TURNED) column = this.show(column.below, source(index, column.faceDown));
      table.put(index, column);
    }
    if (deals) this.rowsLeft--;
    this.writeColumns(table);
    this.countSuits();
  }

  /** Shows this card in the first column of `table` where one has turned. Changes `table` too. */
  showFirstTurned(table: Table, card: i32): void {
    let index = 0;
    while (table.at(index).suit != TURNED) index++;
    table.put(index, this.show(table.at(index).below, card));
    this.writeColumns(table);
  }

  private show(below: SharedColumn, card: i32): SharedColumn {
    this.countUnseen(card, -1);
    return stackCard(below, card);
  }

  private countSuits(): void {
    let suits = 0;
    for (let card = 0; card < CARD_CODES; card++) if (this.unseenCopies(card)) suits |= 1 << (card >> 4);
    for (let index = 0; index < DECK_SIZE + COLUMNS; index++) {
      const card = <i32>load<u8>(this.columns + index);
      if (card != END_OF_COLUMN && card < CARD_CODES) suits |= 1 << (card >> 4);
    }
    this.suits = <u8>popcnt(suits);
  }
}

export const VIEW_BYTES = <i32>offsetof<View>() + CARD_CODES + DECK_SIZE + COLUMNS;

/** Returns where the cards end. */
function writeCards(column: SharedColumn, at: usize): usize {
  if (column.isEmpty) return at;
  at = writeCards(column.below, at);
  for (let rank = column.high; rank >= column.low; rank--) store<u8>(at++, (column.suit << 4) | rank);
  return at;
}

/** The view that is being searched, and its columns. */
export const view = changetype<View>(memory.data(VIEW_BYTES));
export const startTable = changetype<Table>(memory.data(TABLE_BYTES));

/** Forgets every column and node, and starts on `source` with room for this many more columns. */
export function openView(source: View, columns: i32 = 0): void {
  view.copyFrom(source);
  freeAll();
  resetColumns(FEW_COLUMNS + columns);
  view.readColumns(startTable);
}
