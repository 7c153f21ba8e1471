// The search moves in steps, each of which may take several moves. Left to single moves, it would spend its budget on
// the many ways to shuffle runs through empty columns.

import { moveCount, moveFrom, moveTo, packMove } from '../../moves';
import { SharedColumn, withCards, without } from '../columns';
import { Table } from '../table';

/**
 * A *carry* takes the cards of one column's top block, from some rank down, to another column. A *swap* also carries
 * that column's cards from the same rank back. A carry of one run is a single move.
 */
export type Step = i32;

const SWAP = 1 << 12;

export function carryStep(from: i32, to: i32, rank: i32): Step {
  assert(from != to);
  return from | (to << 4) | (rank << 8);
}

export function swapStep(first: i32, second: i32, rank: i32): Step {
  return carryStep(first, second, rank) | SWAP;
}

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

export function takeStep(table: Table, step: Step): void {
  const source = table.at(stepFrom(step));
  const target = table.at(stepTo(step));
  const rank = stepRank(step);
  assert(isSwap(step) || target.isEmpty || target.low == rank + 1);
  const rest = without(source, rank);
  table.put(stepFrom(step), isSwap(step) ? withCards(rest, target, rank) : rest);
  table.put(stepTo(step), withCards(isSwap(step) ? without(target, rank) : target, source, rank));
}

/** A single move, from the form in moves.ts. */
export function unpackStep(table: Table, move: i32): Step {
  return carryStep(moveFrom(move), moveTo(move), table.at(moveFrom(move)).low + moveCount(move) - 1);
}

export function packStep(table: Table, move: Step): i32 {
  return packMove(stepFrom(move), stepTo(move), stepRank(move) - table.at(stepFrom(move)).low + 1);
}

/** The heads of the runs that lie on the card of this rank, in a column's top block. */
export function runsOn(column: SharedColumn, rank: i32): i32 {
  return column.runHeads & ((1 << rank) - 1);
}

/** The moves that a step takes when there is room to spare: each run but the last is set aside and fetched again. */
export function movesIn(table: Table, step: Step): i32 {
  const out = 1 + 2 * popcnt(runsOn(table.at(stepFrom(step)), stepRank(step)));
  if (!isSwap(step)) return out;
  const back = 1 + 2 * popcnt(runsOn(table.at(stepTo(step)), stepRank(step)));
  return out + back + min(out, back);
}

/** Each of 90 pairs of columns has at most a carry and twelve swaps, and no plan is anywhere near as long. */
export const MAX_STEPS = 90 * 13;

@unmanaged
export class StepList {
  length: i32;

  @inline private address(index: i32): usize {
    return changetype<usize>(this) + offsetof<StepList>() + index * sizeof<u16>();
  }

  @inline at(index: i32): Step {
    assert(index >= 0 && index < this.length);
    return load<u16>(this.address(index));
  }

  @inline set(index: i32, step: Step): void {
    assert(index >= 0 && index < this.length);
    store<u16>(this.address(index), step);
  }

  @inline push(step: Step): void {
    assert(this.length < MAX_STEPS);
    store<u16>(this.address(this.length++), step);
  }

  /** Adds the steps of `other` from index `start` up to `end`. */
  append(other: StepList, start: i32, end: i32): void {
    for (let index = start; index < end; index++) this.push(other.at(index));
  }

  copyFrom(other: StepList): void {
    this.length = 0;
    this.append(other, 0, other.length);
  }

  includes(step: Step): bool {
    for (let index = 0; index < this.length; index++) if (this.at(index) == step) return true;
    return false;
  }

  /** Takes the first `count` steps on a table. */
  takeOn(table: Table, count: i32): void {
    for (let index = 0; index < count; index++) takeStep(table, this.at(index));
  }
}

export const STEP_LIST_BYTES = <i32>(offsetof<StepList>() + MAX_STEPS * sizeof<u16>());
