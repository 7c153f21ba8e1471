// Scores the moves from a state and queues them. A move is played only if it comes to the top of its queue.

import { DEAL, moveCount, moveFrom, moveTo, packMove } from '../moves';
import { COLUMNS, rankOf } from '../position';
import { allocateZeros, arenaMark, releaseTo } from './arena';
import { Entry } from './heap';
import { weight } from './profile';
import { random } from './random';
import { finishes, put, Run, take } from './run';
import { State } from './state';
import { Tally } from './tally';
import { Term } from './terms';

/** Which moves a search tries. */
export const enum Breadth {
  /** A run is split only to build a longer one. */
  Narrow,
  /** A run may be split anywhere. */
  Wide,
  /** Every legal move, but for those that only change the order of columns once the stock is gone. */
  Complete,
}

const whole = changetype<Tally>(memory.data(offsetof<Tally>(), 16));
const afterTaking = changetype<Tally>(memory.data(offsetof<Tally>(), 16));
const afterPutting = changetype<Tally>(memory.data(offsetof<Tally>(), 16));
/** For each rank, a bit for each column that ends in it. */
const COLUMNS_BY_RANK = memory.data(32, 16);

let breadth = Breadth.Narrow;
let repeats: usize = 0;
let repeatMask: u32 = 0;

export function prepareExpansion(chosen: Breadth, tableBytes: usize): void {
  breadth = chosen;
  repeats = allocateZeros(tableBytes);
  repeatMask = <u32>tableBytes - 1;
}

/** Where the count is kept of how often a family has made this column. */
function repeatCounter(state: State, column: Run): usize {
  return repeats + ((<u32>column.hash + <u32>(state.family >> 4)) & repeatMask);
}

function countRepeat(state: State, index: i32): void {
  const counter = repeatCounter(state, state.column(index));
  store<u8>(counter, min<i32>(<i32>load<u8>(counter) + 1, u8.MAX_VALUE));
}

function staleness(state: State, column: Run): f32 {
  return sqrt(<f32>load<u8>(repeatCounter(state, column)));
}

function emptyBonus(empties: i32): f32 {
  const more = <f32>max(empties - 2, 0);
  return (
    weight(Term.Empty1) * <f32>(empties > 0) + weight(Term.Empty2) * <f32>(empties > 1) + weight(Term.EmptyMore) * more
  );
}

/** What it is worth that the next row's card will fit on this column. */
function landingBonus(state: State, index: i32, column: Run): f32 {
  if (state.rowsLeft == 0) return 0;
  const difference = (state.nextCard(index) + 1) ^ column.foot;
  return rankOf(difference) != 0 ? 0 : weight(difference == 0 ? Term.NextFollows : Term.NextFits);
}

/** Moves that follow up the last one come first, above all when that one gained nothing by itself. */
function followUpBias(state: State, from: i32, to: i32): f32 {
  const last = <i32>state.move;
  if (last == DEAL) return 0;
  if (from == moveFrom(last)) return weight(Term.SameSource);
  if (to == moveFrom(last)) return weight(Term.OntoSource);
  if (from == moveTo(last) || to == moveTo(last)) return weight(Term.FromTarget);
  return weight(state.score >= changetype<State>(state.parent).score ? Term.Idle : Term.Unrelated);
}

/** A bit for each column that the top `count` cards of a column should be tried on. */
function targetsFor(state: State, from: i32, count: i32, emptyColumns: i32): i32 {
  const source = state.column(from);
  const head = source.foot + count - 1;
  const isSplit = count < source.length;
  const firstEmpty = emptyColumns & -emptyColumns;
  let targets = <i32>load<u16>(COLUMNS_BY_RANK + (rankOf(head) + 1) * 2);
  if (breadth == Breadth.Complete && state.rowsLeft > 0) return targets | emptyColumns;
  if (!isSplit) return source.below.isFloor ? targets : targets | firstEmpty;
  if (breadth != Breadth.Narrow) return targets | firstEmpty;
  for (let rest = targets; rest; rest &= rest - 1) {
    const target = state.column(ctz(rest));
    if (target.foot != head + 1 || target.head <= source.head) targets ^= rest & -rest;
  }
  return targets;
}

/** Scores the state, and returns `queue` with its moves added. */
export function expand(state: State, queue: Entry | null): Entry | null {
  let emptyColumns = 0;
  let base = weight(Term.Step) * <f32>state.depth + weight(Term.Home) * <f32>state.suitsLeft;
  whole.clear();
  v128.store(COLUMNS_BY_RANK, i16x8.splat(0));
  v128.store(COLUMNS_BY_RANK, i16x8.splat(0), 16);
  for (let index = 0; index < COLUMNS; index++) {
    const column = state.column(index);
    const slot = COLUMNS_BY_RANK + rankOf(column.foot) * 2;
    whole.add(column);
    base -= landingBonus(state, index, column);
    if (column.isFloor) emptyColumns |= 1 << index;
    else store<u16>(slot, (<i32>load<u16>(slot)) | (1 << index));
  }
  const empties = popcnt(emptyColumns);
  state.score = base + whole.score(Term.Match) - emptyBonus(empties);
  if (state.move != DEAL) {
    state.bias -= state.score;
    countRepeat(state, moveFrom(state.move));
    countRepeat(state, moveTo(state.move));
  }
  base += weight(Term.Step);

  for (let from = 0; from < COLUMNS; from++) {
    const source = state.column(from);
    if (source.isFloor) continue;
    for (let count = source.length; count > 0; count--) {
      // These cards have just moved, and could have gone to their next place at once.
      if (breadth != Breadth.Complete && from == moveTo(state.move) && count == moveCount(state.move)) continue;
      let targets = targetsFor(state, from, count, emptyColumns) & ~(1 << from);
      if (!targets) continue;
      const head = source.foot + count - 1;
      let mark = arenaMark();
      const rest = take(source, count);
      releaseTo(mark);
      afterTaking.exchange(whole, source, rest);
      const emptiesLeft = empties + <i32>rest.isFloor;
      let taken = base + landingBonus(state, from, source) - landingBonus(state, from, rest);
      taken += weight(Term.RepeatSource) * staleness(state, rest) + weight(Term.Split) * <f32>(count < source.length);

      for (; targets; targets &= targets - 1) {
        const to = ctz(targets);
        const target = state.column(to);
        mark = arenaMark();
        const built = put(target, head, source.foot);
        releaseTo(mark);
        afterPutting.exchange(afterTaking, target, built);
        let key =
          taken + afterPutting.score(Term.Match) + landingBonus(state, to, target) - landingBonus(state, to, built);
        key -= emptyBonus(emptiesLeft - <i32>target.isFloor + <i32>built.isFloor);
        key -= weight(Term.Home) * <f32>finishes(target, head, source.foot);
        key += weight(Term.RepeatTarget) * staleness(state, built) + weight(Term.ToEmpty) * <f32>target.isFloor;
        key += followUpBias(state, from, to) + weight(Term.Carry) * state.bias + weight(Term.Noise) * random();
        queue = Entry.create(key, changetype<usize>(state), packMove(from, to, count)).merge(queue);
      }
    }
  }
  return queue;
}
