// Lists the steps that can be taken in a position.

import { COLUMNS } from '../../position';
import { SharedColumn, ranksBetween } from '../columns';
import { Table, TABLE_BYTES } from '../table';
import { carryStep, Step, STEP_LIST_BYTES, StepList, swapStep, takeStep } from './step';

/** Empty columns are all alike, so every set uses only the first, and none moves a whole column into it. */
export enum StepSet {
  /** A run is split only to build a longer one. */
  Useful,
  /** Every legal move, and every carry and swap. */
  All,
  /** Every legal move, and nothing longer. */
  Moves,
  /** Only steps that leave one empty column fewer and turn no card. */
  Filling,
}

/** A set of columns has bit `index`. */
export const ALL_COLUMNS = (1 << COLUMNS) - 1;

const steps = changetype<StepList>(memory.data(STEP_LIST_BYTES));
/** For each rank, a bit for each column that takes it. */
const TAKERS = memory.data(16 * sizeof<u16>(), 16);

/** Each column's `innerRanks`. */
const INNER_RANKS = memory.data(16 * sizeof<u16>(), 16);

/** The columns whose top block holds a card of one of these ranks, and the next higher. */
function holdersOf(ranks: i32): i32 {
  const wanted = i16x8.splat(<i16>ranks);
  const first = v128.and(v128.load(INNER_RANKS), wanted);
  const rest = v128.and(v128.load(INNER_RANKS, 16), wanted);
  return i8x16.bitmask(i8x16.ne(i8x16.narrow_i16x8_s(first, rest), i8x16.splat(0)));
}

function takersOf(rank: i32): i32 {
  return load<u16>(TAKERS + rank * sizeof<u16>());
}

/**
 * The ranks from which a top block can be carried. With n spare empty columns, 2^n runs move at a time; a run whose
 * head is among `parkable` ranks can wait on another column, and the count starts again.
 */
function carriableRanks(column: SharedColumn, parkable: i32, spare: i32): i32 {
  let runs = 0;
  for (let heads = column.runHeads; heads; heads &= heads - 1) {
    const head = heads & -heads;
    if (parkable & head) runs = 0;
    else if (++runs == 1 << spare) return column.blockRanks & (head * 2 - 1);
  }
  return column.blockRanks;
}

/** The head of the run that holds `rank`. */
function headAbove(column: SharedColumn, rank: i32): i32 {
  return rank + ctz<i32>(column.runHeads >> rank);
}

function addCarries(table: Table, from: i32, targets: i32, ranks: i32, splitsFreely: bool): void {
  const source = table.at(from);
  for (; ranks; ranks &= ranks - 1) {
    const rank = ctz(ranks);
    const head = headAbove(source, rank);
    for (let takers = takersOf(rank) & targets; takers; takers &= takers - 1) {
      const target = table.at(ctz(takers));
      const buildsLonger = target.suit == source.suitAt(rank) && target.high > head;
      if (head == rank || buildsLonger || splitsFreely) steps.push(carryStep(from, ctz(takers), rank));
    }
  }
}

function addCarriesToEmpty(source: SharedColumn, from: i32, to: i32, ranks: i32, set: StepSet): void {
  if (set == StepSet.Useful) ranks &= source.runHeads;
  for (; ranks; ranks &= ranks - 1) {
    const rank = ctz(ranks);
    const left = source.size - (rank - source.low + 1);
    if (left > (set == StepSet.Filling ? source.faceDown : 0)) steps.push(carryStep(from, to, rank));
  }
}

/** Swaps that make a link in suit and lose no more than they make. */
function addSwaps(table: Table, from: i32, to: i32, ranks: i32, parkable: i32, empties: i32): void {
  const first = table.at(from);
  const second = table.at(to);
  const others = ~((1 << from) | (1 << to));
  if (!(takersOf(first.low - 1) & others)) parkable &= ~(1 << (first.low - 1));
  if (!(takersOf(second.low - 1) & others)) parkable &= ~(1 << (second.low - 1));
  for (; ranks; ranks &= ranks - 1) {
    const rank = ctz(ranks);
    const made =
      i32(first.suitAt(rank) == second.suitAt(rank + 1)) + i32(second.suitAt(rank) == first.suitAt(rank + 1));
    if (!made) continue;
    const spare = (parkable >> rank) & 1 ? empties : empties - 1;
    const carriable = carriableRanks(first, parkable, spare) & carriableRanks(second, parkable, spare);
    if ((carriable >> rank) & 1) steps.push(swapStep(from, to, rank));
  }
}

/** Only steps to or from one of the `focus` columns are listed. The list is overwritten by the next call. */
export function listSteps(table: Table, set: StepSet, focus: i32 = ALL_COLUMNS): StepList {
  v128.store(TAKERS, i16x8.splat(0));
  v128.store(TAKERS, i16x8.splat(0), 16);
  let parkable = 0;
  let takenInFocus = 0;
  let emptyColumns = 0;
  for (let index = 0; index < COLUMNS; index++) {
    const column = table.at(index);
    emptyColumns |= i32(column.isEmpty) << index;
    // Where no card is face up, this is a rank that no card has.
    const rank = column.low - 1;
    store<u16>(TAKERS + rank * sizeof<u16>(), takersOf(rank) | (1 << index));
    store<u16>(INNER_RANKS + index * sizeof<u16>(), column.innerRanks);
    parkable |= 1 << rank;
    takenInFocus |= ((focus >> index) & 1) << rank;
  }
  const empties = popcnt(emptyColumns);
  steps.length = 0;
  for (let from = 0; from < COLUMNS; from++) {
    const source = table.at(from);
    const isInFocus = (focus >> from) & 1;
    const targets = isInFocus ? ALL_COLUMNS : focus;
    const ranks = source.blockRanks & (set == StepSet.Moves ? ranksBetween(source.high, source.low) : -1);
    if (emptyColumns & targets)
      addCarriesToEmpty(source, from, ctz(emptyColumns), ranks & carriableRanks(source, parkable, empties - 1), set);
    if (set == StepSet.Filling) continue;
    const taken = ranks & (isInFocus ? parkable : takenInFocus);
    if (taken)
      addCarries(table, from, targets, taken & carriableRanks(source, parkable, empties), set != StepSet.Useful);
    if (set == StepSet.Moves) continue;
    // A swap starts at a seam of one block, and at the same rank within another.
    const seams = source.seams & (empties ? -1 : parkable);
    for (let others = holdersOf(seams) & targets & ~(1 << from); others; others &= others - 1) {
      const to = ctz(others);
      const other = table.at(to);
      const shared = seams & other.innerRanks & (to > from ? -1 : ~other.runHeads);
      if (shared) addSwaps(table, from, to, shared, parkable, empties);
    }
  }
  return steps;
}

const trial = changetype<Table>(memory.data(TABLE_BYTES));

export function hashAfter(table: Table, step: Step): u64 {
  trial.copyFrom(table);
  takeStep(trial, step);
  return trial.hash();
}

/** The single move that leads to the position with this hash. There must be one. */
export function moveToward(table: Table, hash: u64): Step {
  const moves = listSteps(table, StepSet.Moves);
  let index = 0;
  while (hashAfter(table, moves.at(index)) != hash) index++;
  return moves.at(index);
}
