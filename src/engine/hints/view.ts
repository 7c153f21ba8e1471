import { cardsInPlay } from '../../rules/validate.js';
import { COLUMN_COUNT, type Position } from '../../rules/position.js';
import { packCard } from '../pack.js';

export const ROWS_AT = 64;
export const SUITS_AT = 65;
export const COLUMNS_AT = 67;
const FACE_DOWN = 0x4f;
/** A card that a plan turns up. */
export const TURNED = 0x5f;

/**
 * What a player can see or count, laid out as in assembly/hints/view.ts. It holds how many of each card are unseen
 * but not where they are, so the search cannot cheat.
 */
export function viewOf(position: Position, relaxed: boolean): number[] {
  const view = Array<number>(COLUMNS_AT).fill(0);
  let suits = 0;
  for (const card of cardsInPlay(position).map(packCard)) {
    view[card]++;
    suits |= 1 << (card >> 4);
  }
  const suitCount = [1, 2, 4, 8].filter((suit) => suits & suit).length;
  view.splice(ROWS_AT, 3, position.stock.length / COLUMN_COUNT, suitCount, Number(relaxed));
  for (const { down, up } of position.columns) {
    const seen = up.map(packCard);
    for (const card of seen) view[card]--;
    view.push(...down.map(() => FACE_DOWN), ...seen, 0);
  }
  return view;
}

/** The view once a plan has ended in `columns`, the cards that it turned are seen, and any row is dealt. */
export function viewAfter(
  view: number[],
  columns: number[],
  turnedIn: (column: number) => number,
  row?: number[],
): number[] {
  const next = view.slice(0, COLUMNS_AT);
  const see = (card: number): void => {
    next[card]--;
    next.push(card);
  };
  if (row) next[ROWS_AT]--;
  let column = 0;
  for (const byte of columns) {
    if (byte === TURNED) see(turnedIn(column));
    else if (byte === 0 && row) see(row[column]);
    if (byte !== TURNED) next.push(byte);
    if (byte === 0) column++;
  }
  return next;
}
