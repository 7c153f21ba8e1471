// The learned value of a position, as the log-odds of winning from it.
//
//   a column's features → 32 units → its share of 64 ─┐ summed over ten columns
//   the table's features ───────────────────────→ 64 ─┴→ 64 units → 32 units → a value for each Outlook
//
// Weights and units are 16-bit integers in 1024ths.

import { Column, COLUMN_COUNT, SHARE_WIDTH, Table } from './columns';
import { COLUMN_FEATURES, describeColumn } from './column-features';
import { featureAt, featureCount } from './feature-list';
import { describeGame, describeTable, TABLE_FEATURES } from './table-features';

/** The three questions that the network answers about a position. */
export enum Outlook {
  /** What if a row is dealt here, once any empty columns are filled? */
  Deal,
  /** What if a plan stops here to see a card? Adds to the Beyond of a later position. */
  Turn,
  /** What if play can get this far even if the turned cards are of no use? */
  Beyond,
}
const OUTLOOKS = 3;

export const COLUMN_WIDTH = 32;
export const TABLE_WIDTH = SHARE_WIDTH;
export const TOP_WIDTH = 32;
export const LEAK: f32 = 0.125;
const UNIT_BITS = 10;
export const UNIT: f32 = <f32>(1 << UNIT_BITS);

// Where each layer starts among the weights. A matrix has a row for each of its outputs.
export const COLUMN_ROWS = 0;
export const TABLE_ROWS = COLUMN_ROWS + COLUMN_FEATURES * COLUMN_WIDTH;
export const SHARE_MATRIX = TABLE_ROWS + TABLE_FEATURES * TABLE_WIDTH;
export const TOP_MATRIX = SHARE_MATRIX + TABLE_WIDTH * COLUMN_WIDTH;
export const TOP_BIASES = TOP_MATRIX + TOP_WIDTH * TABLE_WIDTH;
export const OUTPUTS = TOP_BIASES + OUTLOOKS * TOP_WIDTH;
export const WEIGHT_COUNT = OUTPUTS + OUTLOOKS * TOP_WIDTH;

const BYTES = 2;
export const WEIGHTS = memory.data(WEIGHT_COUNT * BYTES, 64);
const COLUMN_UNITS = memory.data(COLUMN_WIDTH * BYTES, 64);
const TABLE_UNITS = memory.data(TABLE_WIDTH * BYTES, 64);
const TOP_PRODUCTS = memory.data(TOP_WIDTH * sizeof<i32>(), 64);
const GAME_SUM = memory.data(TABLE_WIDTH * BYTES, 64);

function weightAt(index: i32): usize {
  return WEIGHTS + index * BYTES;
}

/** Four rows of a matrix, each times the same `width` units. */
function multiplyFourRows(rows: usize, units: usize, width: i32): v128 {
  const stride: usize = width * BYTES;
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at: usize = 0; at < stride; at += 16) {
    const inputs = v128.load(units + at);
    a = i32x4.add(a, i32x4.dot_i16x8_s(inputs, v128.load(rows + at)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(inputs, v128.load(rows + at + stride)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(inputs, v128.load(rows + at + stride * 2)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(inputs, v128.load(rows + at + stride * 3)));
  }
  const ab = i32x4.add(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(c, d, 2, 6, 3, 7));
  return i32x4.add(i32x4.shuffle(ab, cd, 0, 1, 4, 5), i32x4.shuffle(ab, cd, 2, 3, 6, 7));
}

function sumOfRows(rows: usize, width: i32): v128 {
  let sum = i16x8.splat(0);
  for (let index = 0; index < featureCount; index++)
    sum = i16x8.add(sum, v128.load(rows + featureAt(index) * width * BYTES));
  return sum;
}

function computeShare(column: Column): void {
  describeColumn(column);
  for (let unit = 0; unit < COLUMN_WIDTH; unit += 8) {
    const sum = sumOfRows(weightAt(COLUMN_ROWS + unit), COLUMN_WIDTH);
    v128.store(COLUMN_UNITS + unit * BYTES, i16x8.max_s(sum, i16x8.splat(0)));
  }
  for (let unit = 0; unit < TABLE_WIDTH; unit += 4) {
    const products = multiplyFourRows(weightAt(SHARE_MATRIX + unit * COLUMN_WIDTH), COLUMN_UNITS, COLUMN_WIDTH);
    const rounded = i32x4.shr_s(i32x4.add(products, i32x4.splat(1 << (UNIT_BITS - 1))), UNIT_BITS);
    v128.store64_lane(column.share + unit * BYTES, i16x8.narrow_i32x4_s(rounded, rounded), 0);
  }
  column.hasShare = true;
}

/** Call once the view is written, before lookAt. */
export function lookAtGame(): void {
  describeGame();
  for (let unit = 0; unit < TABLE_WIDTH; unit += 8)
    v128.store(GAME_SUM + unit * BYTES, sumOfRows(weightAt(TABLE_ROWS + unit), TABLE_WIDTH));
}

/** Works out all that the outlooks share. This is the hot loop, so its 64 sums are spelt out to stay in registers. */
export function lookAt(table: Table): void {
  for (let index = 0; index < COLUMN_COUNT; index++) if (!table.at(index).hasShare) computeShare(table.at(index));
  describeTable(table);
  let a = v128.load(GAME_SUM);
  let b = v128.load(GAME_SUM, 16);
  let c = v128.load(GAME_SUM, 32);
  let d = v128.load(GAME_SUM, 48);
  let e = v128.load(GAME_SUM, 64);
  let f = v128.load(GAME_SUM, 80);
  let g = v128.load(GAME_SUM, 96);
  let h = v128.load(GAME_SUM, 112);
  for (let index = -COLUMN_COUNT, count = featureCount; index < count; index++) {
    const row =
      index < 0 ? table.at(index + COLUMN_COUNT).share : weightAt(TABLE_ROWS + featureAt(index) * TABLE_WIDTH);
    a = i16x8.add(a, v128.load(row));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
    e = i16x8.add(e, v128.load(row, 64));
    f = i16x8.add(f, v128.load(row, 80));
    g = i16x8.add(g, v128.load(row, 96));
    h = i16x8.add(h, v128.load(row, 112));
  }
  const zero = i16x8.splat(0);
  v128.store(TABLE_UNITS, i16x8.max_s(a, zero));
  v128.store(TABLE_UNITS, i16x8.max_s(b, zero), 16);
  v128.store(TABLE_UNITS, i16x8.max_s(c, zero), 32);
  v128.store(TABLE_UNITS, i16x8.max_s(d, zero), 48);
  v128.store(TABLE_UNITS, i16x8.max_s(e, zero), 64);
  v128.store(TABLE_UNITS, i16x8.max_s(f, zero), 80);
  v128.store(TABLE_UNITS, i16x8.max_s(g, zero), 96);
  v128.store(TABLE_UNITS, i16x8.max_s(h, zero), 112);
  for (let unit = 0; unit < TOP_WIDTH; unit += 4) {
    const products = multiplyFourRows(weightAt(TOP_MATRIX + unit * TABLE_WIDTH), TABLE_UNITS, TABLE_WIDTH);
    v128.store(TOP_PRODUCTS + unit * sizeof<i32>(), products);
  }
}

/** The value of the table that was last looked at. */
export function valueOf(outlook: Outlook): f32 {
  let sum = f32x4.splat(0);
  for (let unit = 0; unit < TOP_WIDTH; unit += 4) {
    const own = outlook * TOP_WIDTH + unit;
    const biases = i32x4.shl(v128.load16x4_s(weightAt(TOP_BIASES + own)), UNIT_BITS);
    const inputs = f32x4.convert_i32x4_s(i32x4.add(v128.load(TOP_PRODUCTS + unit * sizeof<i32>()), biases));
    const units = f32x4.pmax(inputs, f32x4.mul(inputs, f32x4.splat(LEAK)));
    sum = f32x4.add(sum, f32x4.mul(units, f32x4.convert_i32x4_s(v128.load16x4_s(weightAt(OUTPUTS + own)))));
  }
  sum = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return (f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1)) / (UNIT * UNIT * UNIT);
}
