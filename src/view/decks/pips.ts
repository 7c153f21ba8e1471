// Where the pips of a number card go, in card units. Pure: no DOM.
import type { Point, Rect } from '../../input/geometry.js';
import { BODY_HEIGHT } from './deck.js';

export interface Pip extends Point {
  /** Across and down. */
  size: number;
  inverted?: boolean;
}

/** For ace to ten: how far down the field the pairs of pips are, and the single ones on its centre line. */
const ROWS: { pairs: number[]; singles: number[] }[] = [
  { pairs: [], singles: [1 / 2] },
  { pairs: [], singles: [0, 1] },
  { pairs: [], singles: [0, 1 / 2, 1] },
  { pairs: [0, 1], singles: [] },
  { pairs: [0, 1], singles: [1 / 2] },
  { pairs: [0, 1 / 2, 1], singles: [] },
  { pairs: [0, 1 / 2, 1], singles: [1 / 4] },
  { pairs: [0, 1 / 2, 1], singles: [1 / 4, 3 / 4] },
  { pairs: [0, 1 / 3, 2 / 3, 1], singles: [1 / 2] },
  { pairs: [0, 1 / 3, 2 / 3, 1], singles: [1 / 6, 5 / 6] },
];

const sizeOf = (rank: number): number => (rank < 7 ? 25 : rank < 9 ? 23 : 20);

/** The part of a card of this height that the pips fill, below its index. */
export const pipField = (cardHeight: number): Rect => ({
  x: 12,
  y: cardHeight - BODY_HEIGHT + 3,
  width: 76,
  height: BODY_HEIGHT - 12,
});

export function pipsOf(rank: number, field: Rect): Pip[] {
  const size = sizeOf(rank);
  const at = (across: number, down: number): Pip => ({
    x: field.x + size / 2 + across * (field.width - size),
    y: field.y + size / 2 + down * (field.height - size),
    size,
    inverted: down > 1 / 2,
  });
  const { pairs, singles } = ROWS[rank - 1];
  return [...pairs.flatMap((down) => [at(0, down), at(1, down)]), ...singles.map((down) => at(1 / 2, down))];
}
