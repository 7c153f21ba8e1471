// The search moves in steps, each of which may take several moves. Left to single moves, it would spend its budget on
// the many ways to shuffle runs through empty columns. src/engine/hints/steps.ts spells a step out.

import { Column, COLUMN_COUNT, Table } from './columns';

export enum StepSet {
  /** A run is split only to build a longer one. */
  Useful,
  All,
  /** Only steps that leave one empty column fewer and turn no card. */
  Filling,
}

/** Carries the cards of one column's top block, from some rank down, to another; a swap also carries that one's back. */
export type Step = i32;

const SWAP = 1 << 12;

export function stepFrom(step: Step): i32 {
  return step & 15;
}

export function stepTo(step: Step): i32 {
  return (step >> 4) & 15;
}

export function stepRank(step: Step): i32 {
  return (step >> 8) & 15;
}

export function isSwap(step: Step): bool {
  return (step & SWAP) != 0;
}

/** Each of 90 pairs of columns has at most a carry and twelve swaps; real positions have a few dozen steps. */
const STEPS = memory.data(90 * 13 * sizeof<u16>());
/** For each rank, a bit for each column that takes it. */
const TAKERS = memory.data(16 * sizeof<u16>(), 16);
let stepCount = 0;

export function stepAt(index: i32): Step {
  return load<u16>(STEPS + index * sizeof<u16>());
}

function addStep(from: i32, to: i32, rank: i32, flags: i32 = 0): void {
  store<u16>(STEPS + stepCount++ * sizeof<u16>(), from | (to << 4) | (rank << 8) | flags);
}

function takersOf(rank: i32): i32 {
  return load<u16>(TAKERS + rank * sizeof<u16>());
}

/** The moves that a carry takes when there is room to spare: each run but the last is set aside and fetched again. */
export function movesToCarry(column: Column, rank: i32): i32 {
  return 1 + 2 * popcnt<i32>(column.runHeads & ((1 << rank) - 1));
}

/**
 * The ranks from which a top block can be carried. With n spare empty columns, 2^n runs move at a time; a run whose
 * head is among `parkable` ranks can wait on another column, and the count starts again.
 */
function carriableRanks(column: Column, parkable: i32, spare: i32): i32 {
  let runs = 0;
  for (let heads = column.runHeads; heads; heads &= heads - 1) {
    const head = heads & -heads;
    if (parkable & head) runs = 0;
    else if (++runs == 1 << spare) return column.blockRanks & (head * 2 - 1);
  }
  return column.blockRanks;
}

/** The head of the run that holds `rank`. */
function headAbove(column: Column, rank: i32): i32 {
  return rank + ctz<i32>(column.runHeads >> rank);
}

function addCarries(table: Table, from: i32, ranks: i32, splitsFreely: bool): void {
  const source = table.at(from);
  for (; ranks; ranks &= ranks - 1) {
    const rank = ctz(ranks);
    const head = headAbove(source, rank);
    for (let takers = takersOf(rank); takers; takers &= takers - 1) {
      const target = table.at(ctz(takers));
      const buildsLonger = target.suit == source.suitAt(rank) && target.high > head;
      if (head == rank || buildsLonger || splitsFreely) addStep(from, ctz(takers), rank);
    }
  }
}

function addCarriesToEmpty(source: Column, from: i32, to: i32, ranks: i32, set: StepSet): void {
  if (set == StepSet.Useful) ranks &= source.runHeads;
  for (; ranks; ranks &= ranks - 1) {
    const rank = ctz(ranks);
    const left = source.size - (rank - source.low + 1);
    if (left > (set == StepSet.Filling ? source.faceDown : 0)) addStep(from, to, rank);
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
    if ((carriable >> rank) & 1) addStep(from, to, rank, SWAP);
  }
}

/** Lists the steps for stepAt, and returns how many there are. */
export function listSteps(table: Table, set: StepSet): i32 {
  v128.store(TAKERS, i16x8.splat(0));
  v128.store(TAKERS, i16x8.splat(0), 16);
  let parkable = 0;
  let empties = 0;
  for (let index = 0; index < COLUMN_COUNT; index++) {
    const column = table.at(index);
    empties += i32(column.isEmpty);
    if (!column.isFaceUp) continue;
    const rank = column.low - 1;
    store<u16>(TAKERS + rank * sizeof<u16>(), takersOf(rank) | (1 << index));
    parkable |= 1 << rank;
  }
  const empty = table.firstEmpty();
  stepCount = 0;
  for (let from = 0; from < COLUMN_COUNT; from++) {
    const source = table.at(from);
    if (!source.isFaceUp) continue;
    if (empties) addCarriesToEmpty(source, from, empty, carriableRanks(source, parkable, empties - 1), set);
    if (set == StepSet.Filling) continue;
    if (source.blockRanks & parkable)
      addCarries(table, from, carriableRanks(source, parkable, empties) & parkable, set == StepSet.All);
    // A swap starts where suits change within one block, and at the same rank within another.
    const seams = source.runHeads & (source.blockRanks >> 1) & (empties ? -1 : parkable);
    for (let to = 0; seams && to < COLUMN_COUNT; to++) {
      const other = table.at(to);
      const ranks = seams & other.blockRanks & (other.blockRanks >> 1) & (to > from ? -1 : ~other.runHeads);
      if (ranks) addSwaps(table, from, to, ranks, parkable, empties);
    }
  }
  return stepCount;
}
