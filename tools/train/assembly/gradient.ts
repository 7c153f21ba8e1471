// The network of assembly/hints/network/ in floats, forward and backward.

import { chanceOf } from '../../../assembly/hints/chance';
import { describeColumn } from '../../../assembly/hints/network/column-features';
import { featureCount, FEATURES } from '../../../assembly/hints/network/feature-list';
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
  WEIGHT_COUNT,
} from '../../../assembly/hints/network/shape';
import { describeGame, describeTable } from '../../../assembly/hints/network/table-features';
import { openView, startTable, View } from '../../../assembly/hints/view';
import { COLUMNS } from '../../../assembly/position';
import { GRADIENT, STATE } from './optimiser';
import { Sample, sampleAt } from './samples';
import { addScaled, addToRows, copyWherePositive, dot, FLOAT, sumRows } from './vectors';

const LEAK: f32 = 1 / <f32>(1 << LEAK_BITS);
const MAX_FEATURES = 1400;
/** The list of the table's features comes after those of the ten columns. */
const TABLE_LIST = COLUMNS;

// What the forward pass over one position leaves for the backward pass, as offsets in bytes.
const COLUMN_UNITS = 0;
const POOLED = COLUMN_UNITS + COLUMNS * COLUMN_WIDTH * FLOAT;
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

function listFeatures(pass: usize, position: View): void {
  openView(position);
  let end = pass + LISTS;
  for (let list = 0; list <= TABLE_LIST; list++) {
    store<usize>(pass + LIST_STARTS + list * sizeof<usize>(), end);
    if (list == TABLE_LIST) describeGame();
    else describeColumn(startTable.at(list));
    end = appendFeatures(end);
  }
  describeTable(startTable);
  store<usize>(pass + LIST_STARTS + (TABLE_LIST + 1) * sizeof<usize>(), appendFeatures(end));
}

function forward(pass: usize, position: View, outlook: Outlook): f32 {
  listFeatures(pass, position);
  memory.fill(pass + POOLED, 0, COLUMN_WIDTH * FLOAT);
  for (let list = 0; list < COLUMNS; list++) {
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
  for (let list = 0; list < COLUMNS; list++) {
    copyWherePositive(COLUMN_ERRORS, POOLED_ERRORS, pass + COLUMN_UNITS + list * COLUMN_WIDTH * FLOAT, COLUMN_WIDTH);
    addToRows(COLUMN_ERRORS, slope(COLUMN_ROWS), listStart(pass, list), listLength(pass, list), COLUMN_WIDTH);
  }
}

function answerFor(sample: Sample): f32 {
  const answer = forward(FIRST_PASS, sample.position, sample.outlook);
  return sample.outlook == Outlook.Beyond ? answer + forward(SECOND_PASS, sample.turn, Outlook.Turn) : answer;
}

/** Adds the gradient of the sample's answer, times `scale`. It must be the one that was answered last. */
function addSlope(sample: Sample, scale: f32): void {
  backward(FIRST_PASS, sample.outlook, scale);
  if (sample.outlook == Outlook.Beyond) backward(SECOND_PASS, Outlook.Turn, scale);
}

/** What the float weights answer for the first sample. */
export function valueOfSample(): f32 {
  return answerFor(sampleAt(0));
}

/** Gains only order the search, so they pull on the shared layers less than chances do. */
const GAIN_WEIGHT: f32 = 0.6;
/** A node that was searched too little hides its gain, so a high label is believed more than a low one. */
const OVERESTIMATE_WEIGHT: f32 = 0.3;

/** A quiet label can lie beyond 0 or 1. It is followed only this far, or the weights would grow without end. */
const SURE: f32 = 0.001;

/** Adds the gradient for the first sample. Returns the error in its chance of winning, or NaN if it has none. */
export function learnSample(): f32 {
  const sample = sampleAt(0);
  if (sample.isGain) {
    const excess = valueOfSample() - sample.target;
    addSlope(sample, excess * GAIN_WEIGHT * (excess > 0 ? OVERESTIMATE_WEIGHT : 1));
    return NaN;
  }
  const chance = chanceOf(valueOfSample());
  // Nearly won and nearly lost positions give faint gradients, yet one-suit games are all of that kind.
  const emphasis: f32 = 1 / sqrt<f32>(chance * (<f32>1 - chance) * 4 + 0.1);
  const error = chance - sample.target;
  if ((chance < SURE && sample.target < 0) || (chance > 1 - SURE && sample.target > 1)) return error;
  addSlope(sample, error * emphasis);
  return error;
}

/** How much an error in a gain matters, against one in an even chance. */
const GAIN_STAKE: f32 = 0.25;
/** An error that all plans share changes no choice, but would make the chances false. So not all of it cancels. */
const CANCELLED: f32 = 0.8;

/** Sets the gradient to that of the gap between the answers for a sample and for the last before it of the same outlook. */
export function setGapGradient(index: i32): void {
  memory.fill(GRADIENT, 0, WEIGHT_COUNT * FLOAT);
  const sample = sampleAt(index);
  do index--;
  while (index >= 0 && sampleAt(index).outlook != sample.outlook);
  if (index < 0) return;
  const chance = chanceOf(answerFor(sample));
  const stake = sample.isGain ? GAIN_STAKE : sqrt<f32>(chance * (<f32>1 - chance) * 4);
  addSlope(sample, stake);
  answerFor(sampleAt(index));
  addSlope(sampleAt(index), -stake * CANCELLED);
}
