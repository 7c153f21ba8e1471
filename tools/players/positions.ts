// Mid-game positions for tuning, measuring and testing the solver.

import { opening } from '../../src/rules/opening.js';
import { COLUMN_COUNT, type Position } from '../../src/rules/position.js';
import { playBySimpleHints } from './simple-hints.js';

/** A game played carelessly, just after the deal that leaves `rows` rows of stock, if it gets that far. */
export function carelessPosition(suits: number, deal: number, rows: number): Position | undefined {
  for (const position of playBySimpleHints(opening({ suits, deal })))
    if (position.stock.length === rows * COLUMN_COUNT) return position;
}

/**
 * Stands for a solve that never ends. The last row has left the game lost wherever the solver has tried it, and there
 * are too many arrangements before that row for a proof to fit in memory.
 */
export const UNSETTLED = carelessPosition(4, 200_114, 2)!;
