// Scores the moves from a state and queues them. A move is played only if it comes to the top of its queue.

import { DEAL, moveFrom, moveTo, packMove } from '../moves';
import { cardBit, COLUMNS, rankOf } from '../position';
import { arenaMark, releaseTo } from './arena';
import { HeapEntry } from './heap';
import { weight } from './profile';
import { random } from './random';
import { countRepeat, staleness } from './repeats';
import { finishes, put, StackedRun, take } from './stacked-run';
import { SearchState } from './search-state';
import { FLOOR_RANK, ScoreParts } from './score-parts';
import { Term } from './terms';

/** Which moves a search tries. */
export enum Breadth {
  /** A run is split only to build a longer one. */
  Narrow,
  /** A run may be split anywhere. */
  Wide,
  /** Every legal move, but for those that only change the order of columns once the stock is gone. */
  Complete,
}

export let breadth = Breadth.Narrow;

export function setBreadth(chosen: Breadth): void {
  breadth = chosen;
}

/** A complete search puts off by this much the splits that a narrow one would not try. */
const NEEDLESS_SPLIT_COST: f32 = 10;

const RANK_TABLE_BYTES = (FLOOR_RANK + 2) * <i32>sizeof<u16>();

// What `survey` learns of the state that is being expanded.
const whole = changetype<ScoreParts>(memory.data(offsetof<ScoreParts>(), 16));
/** For each rank, a bit for each column that ends in it. */
const COLUMNS_BY_RANK = memory.data(RANK_TABLE_BYTES, 16);
/** For each column, the card on which the next row's card would follow suit. */
const LANDINGS = memory.data(COLUMNS);
let topCards: u64 = 0;
let emptyColumns = 0;

const afterTaking = changetype<ScoreParts>(memory.data(offsetof<ScoreParts>(), 16));
const afterPutting = changetype<ScoreParts>(memory.data(offsetof<ScoreParts>(), 16));

function columnsEndingIn(rank: i32): i32 {
  return load<u16>(COLUMNS_BY_RANK + rank * 2);
}

function emptyBonus(empties: i32): f32 {
  const firstTwo = weight(Term.Empty1) * <f32>(empties > 0) + weight(Term.Empty2) * <f32>(empties > 1);
  return firstTwo + weight(Term.EmptyMore) * <f32>max(empties - 2, 0);
}

/** What it is worth that the next row's card will fit on this column. */
function landingBonus(index: i32, column: StackedRun): f32 {
  // Equal ranks clear the low four bits of this, and equal suits clear the rest.
  const difference = load<u8>(LANDINGS + index) ^ column.foot;
  return weight(Term.NextFits + <i32>(difference == 0)) * <f32>(rankOf(difference) == 0);
}

/** Fills in the tables above. Returns the part of the state's score that is not in `whole` or its empty columns. */
function survey(state: SearchState): f32 {
  let score = state.progressCost;
  whole.clear();
  memory.fill(COLUMNS_BY_RANK, 0, RANK_TABLE_BYTES);
  topCards = 0;
  emptyColumns = 0;
  for (let index = 0; index < COLUMNS; index++) {
    const column = state.column(index);
    const rank = rankOf(column.foot);
    whole.add(column);
    store<u8>(LANDINGS + index, state.rowsLeft > 0 ? state.nextCard(index) + 1 : 0);
    store<u16>(COLUMNS_BY_RANK + rank * 2, columnsEndingIn(rank) | (1 << index));
    score -= landingBonus(index, column);
    topCards |= cardBit(column.foot);
    emptyColumns |= (<i32>column.isFloor) << index;
  }
  return score;
}

/** A move that uses a column of the last move comes first. Others wait, the longer if the last move gained nothing. */
function followUpBias(state: SearchState, from: i32, to: i32): f32 {
  const last = <i32>state.move;
  if (last == DEAL) return 0;
  let term = select(Term.Idle, Term.Unrelated, state.score >= changetype<SearchState>(state.parent).score);
  term = select(Term.AtTarget, term, (<i32>(from == moveTo(last))) | (<i32>(to == moveTo(last))));
  term = select(Term.OntoSource, term, to == moveFrom(last));
  return weight(select(Term.SameSource, term, from == moveFrom(last)));
}

/** Bit `n` is set if it may be worth moving the top `n + 1` cards of this run. */
function countsFor(source: StackedRun): i32 {
  const wholeRun = 1 << (source.length - 1);
  const splits = breadth == Breadth.Narrow ? <i32>(topCards >> (source.foot + 1)) : -1;
  return wholeRun | (splits & (wholeRun - 1));
}

/** Whether the cards from `head` down, split off the source, would be part of a longer run on the target. */
function buildsLongerRun(source: StackedRun, head: i32, target: StackedRun): bool {
  return target.foot == head + 1 && target.head > source.head;
}

/** A bit for each column that the top `count` cards of a run should be tried on. */
function targetsFor(state: SearchState, source: StackedRun, count: i32): i32 {
  const head = source.foot + count - 1;
  const firstEmpty = emptyColumns & -emptyColumns;
  let targets = columnsEndingIn(rankOf(head) + 1) & ~emptyColumns;
  if (breadth == Breadth.Complete && state.rowsLeft > 0) return targets | emptyColumns;
  if (count == source.length) return targets | select(0, firstEmpty, source.below.isFloor);
  if (breadth != Breadth.Narrow) return targets | firstEmpty;
  for (let rest = targets; rest; rest &= rest - 1) {
    if (!buildsLongerRun(source, head, state.column(ctz(rest)))) targets ^= rest & -rest;
  }
  return targets;
}

/** Queues the moves of `count` cards from one column to each of `targets`. `key` is what all moves start from. */
function queueMoves(
  state: SearchState,
  from: i32,
  count: i32,
  targets: i32,
  key: f32,
  queue: HeapEntry | null,
): HeapEntry | null {
  const source = state.column(from);
  const head = source.foot + count - 1;
  // These runs are only for scoring: each is read at once, before its memory is handed out again.
  let mark = arenaMark();
  const rest = take(source, count);
  releaseTo(mark);
  afterTaking.exchange(whole, source, rest);
  const empties = popcnt(emptyColumns) + <i32>rest.isFloor;
  key += landingBonus(from, source) - landingBonus(from, rest);
  key += weight(Term.RepeatSource) * staleness(state, rest) + weight(Term.Split) * <f32>(count < source.length);

  for (; targets; targets &= targets - 1) {
    const to = ctz(targets);
    const target = state.column(to);
    mark = arenaMark();
    const built = put(target, head, source.foot);
    releaseTo(mark);
    afterPutting.exchange(afterTaking, target, built);
    let own = afterPutting.score(Term.Match) - emptyBonus(empties - <i32>target.isFloor + <i32>built.isFloor);
    own += landingBonus(to, target) - landingBonus(to, built);
    own -= weight(Term.Home) * <f32>finishes(target, head, source.foot);
    own += weight(Term.RepeatTarget) * staleness(state, built) + weight(Term.ToEmpty) * <f32>target.isFloor;
    if (breadth == Breadth.Complete && count < source.length && !buildsLongerRun(source, head, target))
      own += NEEDLESS_SPLIT_COST;
    own += followUpBias(state, from, to) + weight(Term.Noise) * random();
    queue = HeapEntry.create(key + own, changetype<usize>(state), packMove(from, to, count)).merge(queue);
  }
  return queue;
}

/** Scores the state, and returns `queue` with its moves added. `playedAt` is the key that it was queued at, or NaN. */
export function expand(state: SearchState, playedAt: f32, queue: HeapEntry | null): HeapEntry | null {
  let key = survey(state);
  state.score = key + whole.score(Term.Match) - emptyBonus(popcnt(emptyColumns));
  key += weight(Term.Step);
  if (state.move != DEAL) {
    countRepeat(state, state.column(moveFrom(state.move)));
    countRepeat(state, state.column(moveTo(state.move)));
  }
  // The move that led here was queued above or below its true score. Part of that bias passes to the next moves.
  if (!isNaN(playedAt)) key += weight(Term.Carry) * (playedAt - state.score);
  for (let sources = ((1 << COLUMNS) - 1) ^ emptyColumns; sources; sources &= sources - 1) {
    const from = ctz(sources);
    for (let counts = countsFor(state.column(from)); counts; counts &= counts - 1) {
      const count = ctz(counts) + 1;
      // Moving the same cards twice running is a waste, since one move would have done.
      const movedLast = packMove(0, from, count) == (state.move & ~15) && breadth != Breadth.Complete;
      const targets = targetsFor(state, state.column(from), count);
      if (targets && !movedLast) queue = queueMoves(state, from, count, targets, key, queue);
    }
  }
  return queue;
}
