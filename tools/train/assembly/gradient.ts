// The network of assembly/hints/network.ts in floats, forward and backward.

import { freeAll } from '../../../assembly/hints/arena';
import { describeColumn } from '../../../assembly/hints/column-features';
import { COLUMN_COUNT, resetColumns, Table, TABLE_BYTES } from '../../../assembly/hints/columns';
import { featureCount, FEATURES } from '../../../assembly/hints/feature-list';
import {
  COLUMN_ROWS,
  COLUMN_WIDTH,
  LEAK,
  Outlook,
  OUTPUTS,
  SHARE_MATRIX,
  TABLE_ROWS,
  TABLE_WIDTH,
  TOP_BIASES,
  TOP_MATRIX,
  TOP_WIDTH,
} from '../../../assembly/hints/network';
import { describeGame, describeTable } from '../../../assembly/hints/table-features';
import { COLUMNS_AT, readColumns, VIEW } from '../../../assembly/hints/view';
import { GRADIENT, STATE } from './optimiser';
import { Sample, SAMPLE } from './samples';
import { addScaled, addToRows, copyWherePositive, dot, FLOAT, sumRows } from './vectors';

const MAX_FEATURES = 1400;
/** The list of the table's features comes after those of the ten columns. */
const TABLE_LIST = COLUMN_COUNT;

// What the forward pass over one position leaves for the backward pass, as offsets in bytes.
const COLUMN_UNITS = 0;
const POOLED = COLUMN_UNITS + COLUMN_COUNT * COLUMN_WIDTH * FLOAT;
const TABLE_UNITS = POOLED + COLUMN_WIDTH * FLOAT;
const TOP_UNITS = TABLE_UNITS + TABLE_WIDTH * FLOAT;
const LIST_STARTS = TOP_UNITS + TOP_WIDTH * FLOAT;
const LISTS = LIST_STARTS + 64;
const PASS_BYTES = LISTS + MAX_FEATURES * 2;

const FIRST_PASS = memory.data(PASS_BYTES, 64);
const SECOND_PASS = memory.data(PASS_BYTES, 64);
const TABLE_ERRORS = memory.data(TABLE_WIDTH * FLOAT, 64);
const POOLED_ERRORS = memory.data(COLUMN_WIDTH * FLOAT, 64);
const COLUMN_ERRORS = memory.data(COLUMN_WIDTH * FLOAT, 64);
const table = changetype<Table>(memory.data(<i32>TABLE_BYTES, 16));

function weight(index: i32): usize {
  return STATE + index * FLOAT;
}

function slope(index: i32): usize {
  return GRADIENT + index * FLOAT;
}

function listStart(pass: usize, list: i32): usize {
  return load<usize>(pass + LIST_STARTS + list * sizeof<usize>());
}

function listLength(pass: usize, list: i32): i32 {
  return <i32>(listStart(pass, list + 1) - listStart(pass, list)) / 2;
}

function appendFeatures(end: usize): usize {
  memory.copy(end, FEATURES, featureCount * 2);
  return end + featureCount * 2;
}

function listFeatures(pass: usize, columns: usize): void {
  readColumns(columns, table);
  let end = pass + LISTS;
  for (let list = 0; list <= TABLE_LIST; list++) {
    store<usize>(pass + LIST_STARTS + list * sizeof<usize>(), end);
    if (list == TABLE_LIST) describeGame();
    else describeColumn(table.at(list));
    end = appendFeatures(end);
  }
  describeTable(table);
  store<usize>(pass + LIST_STARTS + (TABLE_LIST + 1) * sizeof<usize>(), appendFeatures(end));
}

function forward(pass: usize, columns: usize, outlook: Outlook): f32 {
  listFeatures(pass, columns);
  memory.fill(pass + POOLED, 0, COLUMN_WIDTH * FLOAT);
  for (let list = 0; list < COLUMN_COUNT; list++) {
    const units = pass + COLUMN_UNITS + list * COLUMN_WIDTH * FLOAT;
    sumRows(units, weight(COLUMN_ROWS), listStart(pass, list), listLength(pass, list), COLUMN_WIDTH);
    copyWherePositive(units, units, units, COLUMN_WIDTH);
    addScaled(pass + POOLED, units, 1, COLUMN_WIDTH);
  }
  const units = pass + TABLE_UNITS;
  sumRows(units, weight(TABLE_ROWS), listStart(pass, TABLE_LIST), listLength(pass, TABLE_LIST), TABLE_WIDTH);
  for (let unit = 0; unit < TABLE_WIDTH; unit++) {
    const shares = dot(weight(SHARE_MATRIX + unit * COLUMN_WIDTH), pass + POOLED, COLUMN_WIDTH);
    store<f32>(units + unit * FLOAT, load<f32>(units + unit * FLOAT) + shares);
  }
  copyWherePositive(units, units, units, TABLE_WIDTH);
  for (let unit = 0; unit < TOP_WIDTH; unit++) {
    const row = outlook * TOP_WIDTH + unit;
    const input =
      dot(weight(TOP_MATRIX + unit * TABLE_WIDTH), units, TABLE_WIDTH) + load<f32>(weight(TOP_BIASES + row));
    store<f32>(pass + TOP_UNITS + unit * FLOAT, input > 0 ? input : input * LEAK);
  }
  return dot(weight(OUTPUTS + outlook * TOP_WIDTH), pass + TOP_UNITS, TOP_WIDTH);
}

function backward(pass: usize, outlook: Outlook, error: f32): void {
  addScaled(slope(OUTPUTS + outlook * TOP_WIDTH), pass + TOP_UNITS, error, TOP_WIDTH);
  memory.fill(TABLE_ERRORS, 0, TABLE_WIDTH * FLOAT);
  for (let unit = 0; unit < TOP_WIDTH; unit++) {
    const row = outlook * TOP_WIDTH + unit;
    const isActive = load<f32>(pass + TOP_UNITS + unit * FLOAT) > 0;
    const unitError = error * load<f32>(weight(OUTPUTS + row)) * (isActive ? 1 : LEAK);
    store<f32>(slope(TOP_BIASES + row), load<f32>(slope(TOP_BIASES + row)) + unitError);
    addScaled(slope(TOP_MATRIX + unit * TABLE_WIDTH), pass + TABLE_UNITS, unitError, TABLE_WIDTH);
    addScaled(TABLE_ERRORS, weight(TOP_MATRIX + unit * TABLE_WIDTH), unitError, TABLE_WIDTH);
  }
  copyWherePositive(TABLE_ERRORS, TABLE_ERRORS, pass + TABLE_UNITS, TABLE_WIDTH);
  addToRows(TABLE_ERRORS, slope(TABLE_ROWS), listStart(pass, TABLE_LIST), listLength(pass, TABLE_LIST), TABLE_WIDTH);
  memory.fill(POOLED_ERRORS, 0, COLUMN_WIDTH * FLOAT);
  for (let unit = 0; unit < TABLE_WIDTH; unit++) {
    const unitError = load<f32>(TABLE_ERRORS + unit * FLOAT);
    if (unitError == 0) continue;
    addScaled(slope(SHARE_MATRIX + unit * COLUMN_WIDTH), pass + POOLED, unitError, COLUMN_WIDTH);
    addScaled(POOLED_ERRORS, weight(SHARE_MATRIX + unit * COLUMN_WIDTH), unitError, COLUMN_WIDTH);
  }
  for (let list = 0; list < COLUMN_COUNT; list++) {
    copyWherePositive(COLUMN_ERRORS, POOLED_ERRORS, pass + COLUMN_UNITS + list * COLUMN_WIDTH * FLOAT, COLUMN_WIDTH);
    addToRows(COLUMN_ERRORS, slope(COLUMN_ROWS), listStart(pass, list), listLength(pass, list), COLUMN_WIDTH);
  }
}

/** The log-odds that the float weights give the sample in SAMPLE. */
export function judgeSample(): f32 {
  const sample = changetype<Sample>(SAMPLE);
  memory.copy(VIEW, sample.counts, COLUMNS_AT);
  freeAll();
  resetColumns(255);
  if (!sample.turns) return forward(FIRST_PASS, sample.columns(0), Outlook.Deal);
  return forward(FIRST_PASS, sample.columns(0), Outlook.Beyond) + forward(SECOND_PASS, sample.columns(1), Outlook.Turn);
}

/** Adds the gradient of the cross-entropy for the sample in SAMPLE, and returns the error in its chance of winning. */
export function learnSample(): f32 {
  const sample = changetype<Sample>(SAMPLE);
  const chance: f32 = 1 / (1 + Mathf.exp(-judgeSample()));
  // Nearly won and nearly lost positions give faint gradients, yet one-suit games are all of that kind.
  const emphasis: f32 = 1 / sqrt<f32>(chance * (<f32>1 - chance) * 4 + 0.1);
  const error = chance - sample.target;
  backward(FIRST_PASS, sample.turns ? Outlook.Beyond : Outlook.Deal, error * emphasis);
  if (sample.turns) backward(SECOND_PASS, Outlook.Turn, error * emphasis);
  return error;
}
