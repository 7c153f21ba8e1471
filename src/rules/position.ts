import type { Card } from './cards.js';

export const COLUMN_COUNT = 10;
export const RUNS_TO_WIN = 8;

/** Both lists run from the bottom card to the top one. */
export interface Column {
  down: Card[];
  up: Card[];
}

/** Plain JSON, never mutated. */
export interface Position {
  columns: Column[];
  /** `stock[0]` is dealt next, to column 0. */
  stock: Card[];
  /** Runs sent home, 0 to 8. */
  completed: number;
}

export interface CardMove {
  type: 'move';
  from: number;
  to: number;
  count: number;
}

export type Move = CardMove | { type: 'deal' };

export interface Rules {
  /** The stock may be dealt while a column is empty. */
  relaxed?: boolean;
}

export const isEmpty = (column: Column): boolean => column.up.length === 0;

export const emptyCount = ({ columns }: Position): number => columns.filter(isEmpty).length;

export const isWon = (position: Position): boolean => position.completed === RUNS_TO_WIN;

export const tableCardCount = ({ columns }: Position): number =>
  columns.reduce((sum, { down, up }) => sum + down.length + up.length, 0);

export const faceDownCount = ({ columns }: Position): number => columns.reduce((sum, { down }) => sum + down.length, 0);

/** Face-down cards and the stock. */
export const hiddenCount = (position: Position): number => faceDownCount(position) + position.stock.length;

/** A move with no fields but its own. */
export const copyMove = (move: Move): Move =>
  move.type === 'deal' ? { type: 'deal' } : { type: 'move', from: move.from, to: move.to, count: move.count };

export const sameMove = (a: Move, b: Move): boolean =>
  a.type === 'move' && b.type === 'move'
    ? a.from === b.from && a.to === b.to && a.count === b.count
    : a.type === b.type;
