// The network's layers, and where each lies among the weights.
//
//   a column's features → column layer → its share ─┐ summed over the ten columns
//   the table's features ───────────────────────────┴→ table layer → top layer → a number for each Outlook

import { COLUMN_FEATURES } from './column-features';
import { TABLE_FEATURES } from './table-features';

/** The questions that the network answers about a position. Each answer is in log-odds of winning. */
export enum Outlook {
  /** What if a row is dealt here, once any empty columns are filled? */
  Deal,
  /** What if a plan stops here to see a card? This adds to the Beyond of a later position. */
  Turn,
  /** What if play can get this far even if the turned cards are of no use? */
  Beyond,
  /** How much better a score will a search find from here? One is for before a card is turned, one for after. */
  GainBeforeTurn,
  GainAfterTurn,
}
export const OUTLOOKS = 5;

const SPARE_UNITS = isDefined(TRAINING_SPARE_UNITS) ? TRAINING_SPARE_UNITS : 0;

export const COLUMN_WIDTH = 32 + SPARE_UNITS;
export const TABLE_WIDTH = 64 + SPARE_UNITS;
export const TOP_WIDTH = 32;
/** The top layer's units keep an eighth of a negative input. The other layers' keep none. */
export const LEAK_BITS = 3;

/** In play, weights and units are 16-bit integers that count 1024ths. */
export const UNIT_BITS = 10;
export const UNIT = 1 << UNIT_BITS;

// Each feature has a row of weights, one for each unit. A matrix has a row for each of its outputs.
export const COLUMN_ROWS = 0;
export const TABLE_ROWS = COLUMN_ROWS + COLUMN_FEATURES * COLUMN_WIDTH;
export const SHARE_MATRIX = TABLE_ROWS + TABLE_FEATURES * TABLE_WIDTH;
export const TOP_MATRIX = SHARE_MATRIX + TABLE_WIDTH * COLUMN_WIDTH;
export const TOP_BIASES = TOP_MATRIX + TOP_WIDTH * TABLE_WIDTH;
export const OUTPUTS = TOP_BIASES + OUTLOOKS * TOP_WIDTH;
export const WEIGHT_COUNT = OUTPUTS + OUTLOOKS * TOP_WIDTH;
