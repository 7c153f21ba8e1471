// Runs the network of shape.ts, in 16-bit integers with SIMD.

import { COLUMNS } from '../../position';
import { allocate } from '../arena';
import { SharedColumn } from '../columns';
import { Table } from '../table';
import { describeColumn } from './column-features';
import { featureAt, featureCount } from './feature-list';
import {
  COLUMN_ROWS,
  COLUMN_WIDTH,
  LEAK_BITS,
  Outlook,
  OUTPUTS,
  SHARE_MATRIX,
  TABLE_ROWS,
  TABLE_WIDTH,
  TOP_BIASES,
  TOP_MATRIX,
  TOP_WIDTH,
  UNIT,
  UNIT_BITS,
  WEIGHT_COUNT,
} from './shape';
import { summaryOf } from './column-summary';
import { describeGame, describeTable } from './table-features';

const BYTES = <i32>sizeof<i16>();
const LANES = 8;

export const SEARCH_WEIGHTS = memory.data(WEIGHT_COUNT * BYTES, 64);
export const JUDGE_WEIGHTS = memory.data(WEIGHT_COUNT * BYTES, 64);
const ZEROS = memory.data(TABLE_WIDTH * BYTES, 64);
const COLUMN_UNITS = memory.data(COLUMN_WIDTH * BYTES, 64);
const TABLE_UNITS = memory.data(TABLE_WIDTH * BYTES, 64);
const TOP_INPUTS = memory.data(TOP_WIDTH * BYTES, 64);
/** The sum of the features that stay the same throughout a search. */
const GAME_SUM = memory.data(TABLE_WIDTH * BYTES, 64);

let weights = SEARCH_WEIGHTS;

/** Columns keep what a network has made of them, so open a view anew after this. */
export function useWeights(address: usize): void {
  weights = address;
}

function weightAt(index: i32): usize {
  assert(index >= 0 && index < WEIGHT_COUNT);
  return weights + index * BYTES;
}

/** Sets `sums` to `start` plus the rows of the listed features. Four vectors at a time stay in registers. */
function addFeatureRows(sums: usize, start: usize, rows: i32, width: i32): void {
  for (let unit = 0; unit < width; unit += 4 * LANES) {
    const at = unit * BYTES;
    let a = v128.load(start + at);
    let b = v128.load(start + at, 16);
    let c = v128.load(start + at, 32);
    let d = v128.load(start + at, 48);
    for (let index = 0, count = featureCount; index < count; index++) {
      const row = weightAt(rows + unit + featureAt(index) * width);
      a = i16x8.add(a, v128.load(row));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
    }
    v128.store(sums + at, a);
    v128.store(sums + at, b, 16);
    v128.store(sums + at, c, 32);
    v128.store(sums + at, d, 48);
  }
}

/** Sets `outputs` to a matrix times `units`, four rows at a time. */
function multiply(outputs: usize, matrix: i32, height: i32, units: usize, width: i32): void {
  const stride: usize = width * BYTES;
  for (let output = 0; output < height; output += 4) {
    const rows = weightAt(matrix + output * width);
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
    const sums = i32x4.add(i32x4.shuffle(ab, cd, 0, 1, 4, 5), i32x4.shuffle(ab, cd, 2, 3, 6, 7));
    const rounded = i32x4.shr_s(i32x4.add(sums, i32x4.splat(UNIT / 2)), UNIT_BITS);
    v128.store64_lane(outputs + output * BYTES, i16x8.narrow_i32x4_s(rounded, rounded), 0);
  }
}

function summarise(column: SharedColumn): void {
  describeColumn(column);
  summaryOf(column).share = allocate(TABLE_WIDTH * BYTES);
  addFeatureRows(COLUMN_UNITS, ZEROS, COLUMN_ROWS, COLUMN_WIDTH);
  for (let at = 0; at < COLUMN_WIDTH * BYTES; at += 16)
    v128.store(COLUMN_UNITS + at, i16x8.max_s(v128.load(COLUMN_UNITS + at), i16x8.splat(0)));
  multiply(summaryOf(column).share, SHARE_MATRIX, TABLE_WIDTH, COLUMN_UNITS, COLUMN_WIDTH);
}

/** Adds the ten columns' shares to the table layer, and drops what is below 0. */
function finishTableLayer(table: Table): void {
  const zero = i16x8.splat(0);
  for (let at = 0; at < TABLE_WIDTH * BYTES; at += 64) {
    let a = v128.load(TABLE_UNITS + at);
    let b = v128.load(TABLE_UNITS + at, 16);
    let c = v128.load(TABLE_UNITS + at, 32);
    let d = v128.load(TABLE_UNITS + at, 48);
    for (let index = 0; index < COLUMNS; index++) {
      const share = summaryOf(table.at(index)).share + at;
      a = i16x8.add(a, v128.load(share));
      b = i16x8.add(b, v128.load(share, 16));
      c = i16x8.add(c, v128.load(share, 32));
      d = i16x8.add(d, v128.load(share, 48));
    }
    v128.store(TABLE_UNITS + at, i16x8.max_s(a, zero));
    v128.store(TABLE_UNITS + at, i16x8.max_s(b, zero), 16);
    v128.store(TABLE_UNITS + at, i16x8.max_s(c, zero), 32);
    v128.store(TABLE_UNITS + at, i16x8.max_s(d, zero), 48);
  }
}

/** Call this once a view is open, before lookAt. */
export function lookAtGame(): void {
  describeGame();
  addFeatureRows(GAME_SUM, ZEROS, TABLE_ROWS, TABLE_WIDTH);
}

/** Works out all that the outlooks share. Most of a search's time is spent here. */
export function lookAt(table: Table): void {
  for (let index = 0; index < COLUMNS; index++) if (!table.at(index).summary) summarise(table.at(index));
  describeTable(table);
  addFeatureRows(TABLE_UNITS, GAME_SUM, TABLE_ROWS, TABLE_WIDTH);
  finishTableLayer(table);
  multiply(TOP_INPUTS, TOP_MATRIX, TOP_WIDTH, TABLE_UNITS, TABLE_WIDTH);
}

/** An answer about the table that was last looked at. */
export function valueOf(outlook: Outlook): f32 {
  let sum = i32x4.splat(0);
  for (let unit = 0; unit < TOP_WIDTH; unit += LANES) {
    const own = outlook * TOP_WIDTH + unit;
    const inputs = i16x8.add_sat_s(v128.load(TOP_INPUTS + unit * BYTES), v128.load(weightAt(TOP_BIASES + own)));
    const units = i16x8.max_s(inputs, i16x8.shr_s(inputs, LEAK_BITS));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(units, v128.load(weightAt(OUTPUTS + own))));
  }
  sum = i32x4.add(sum, i32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return <f32>(i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1)) / <f32>(UNIT * UNIT);
}
