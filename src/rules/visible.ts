// All that a player can see of a position.

import type { Card } from './cards.js';
import { checkInteger, isRecord, refuseValue, SpiderError } from './errors.js';
import { COLUMN_COUNT, type Position } from './position.js';
import { checkCards, checkPosition, DECK_SIZE, isVisibleShape } from './validate.js';

const CODE = 'bad-position';

/** All that a player can see. Plain JSON, never mutated. */
export interface VisiblePosition {
  columns: { down: number; up: Card[] }[];
  /** Left to deal. */
  rows: number;
  /** The face-down cards and the stock together, sorted. */
  unseen: Card[];
  /** Runs sent home, 0 to 8. */
  completed: number;
}

/** What a player can see of a position. Throws if the position is not a possible one. */
export function visiblePosition(position: Position): VisiblePosition {
  const { columns, stock, completed } = checkEitherPosition(position);
  return {
    columns: columns.map(({ down, up }) => ({ down: down.length, up })),
    rows: stock.length / COLUMN_COUNT,
    unseen: [...columns.flatMap(({ down }) => down), ...stock].sort(),
    completed,
  };
}

/**
 * A checked copy of a position of either kind, for what does not peek. The unseen cards of a `VisiblePosition` are laid
 * out in any order, so nothing may be concluded from where they lie.
 */
export function checkEitherPosition(value: unknown, field = 'position'): Position {
  if (!isVisibleShape(value)) return checkPosition(value, field);
  if (!Array.isArray(value.columns) || value.columns.length !== COLUMN_COUNT)
    refuseValue(CODE, `${field}.columns`, `a list of ${COLUMN_COUNT}`, value.columns);
  const unseen = checkCards(`${field}.unseen`, value.unseen);
  const rows = checkInteger(CODE, `${field}.rows`, value.rows, 0, Math.floor(DECK_SIZE / COLUMN_COUNT));
  let taken = 0;
  const take = (count: number): Card[] => unseen.slice(taken, (taken += count));
  const columns = Array.from(value.columns, (column: unknown, index) => {
    const name = `${field}.columns[${index}]`;
    if (!isRecord(column)) refuseValue(CODE, name, '{ down, up }', column);
    return { down: take(checkInteger(CODE, `${name}.down`, column.down, 0, DECK_SIZE)), up: column.up };
  });
  const stock = take(rows * COLUMN_COUNT);
  if (taken !== unseen.length)
    throw new SpiderError(
      CODE,
      `${field}.unseen has ${unseen.length} cards, but ${taken} are face down or in the stock`,
    );
  return checkPosition({ columns, stock, completed: value.completed }, field);
}
