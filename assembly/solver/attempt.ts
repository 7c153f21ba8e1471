// One attempt at a win, from the starting position until it wins, runs dry or is given up.
//
// The game is cut into segments, one for each row of stock and one after the last. The attempt goes round them, giving
// each a few positions a turn. Every position of a segment is a candidate for the next, and those on which the row
// lands best are dealt. Within a segment, families take turns by their best score plus a penalty for the visits they
// have had.
//
// A quick attempt tries only the likely moves, and starts a family at each deal. A thorough attempt tries every move,
// starts a family at each move that cannot be taken back, and tests for dead ends, so that it can end in a proof.

import { DEAL, MAX_MOVES, moveCount, moveFrom } from '../moves';
import { COLUMNS, pileSize, STOCK } from '../position';
import { arenaMark, releaseTo } from './arena';
import { createDeadEndMemo, isDeadEnd, lastTestCost } from './dead-end';
import { playDeal, scoreAfterDeal } from './deal';
import { Breadth, breadth, expand } from './expand';
import { createFamily, Family, familyOfShuffles, resetFamilies } from './family';
import { anyProgressWillDo, cannotDeal } from './goal';
import { HeapEntry } from './heap';
import { Attempt, useProfile, weight } from './profile';
import { random } from './random';
import { createFloor, rebuild, StackedRun } from './stacked-run';
import { isSealed } from './sealed';
import { isFirstVisit } from './seen';
import { createSegments, Segment } from './segment';
import { startingState, SearchState } from './search-state';
import { Term } from './terms';

const BUDGET_UNIT: f32 = 100;
const MAX_GROWTH: f32 = 100;
/** How many states a family visits before the others are considered again. */
const BURST = 4;
/** Leaves room in a line to fill every column and deal. */
const MAX_DEPTH = MAX_MOVES - COLUMNS - 2;
/** A quick attempt, or a proof that a position is stuck, often ends sooner than a large memo could be cleared. */
const SMALL_MEMO_SIZE = 1 << 11;
const LARGE_MEMO_SIZE = 1 << 16;

let floor = changetype<StackedRun>(0);
let firstSegment = changetype<Segment>(0);
let hasStarted = false;
let skippedAny = false;
let testCost = 0;

// The segment whose turn it is, and what is left of the turn.
let segment = changetype<Segment>(0);
let visitsLeft = 0;
let dealsLeft = 0;

/** The family whose turn it is, which is out of its segment's heap meanwhile. */
let turn: HeapEntry | null = null;
let burstLeft = 0;

function isThorough(): bool {
  return breadth == Breadth.Complete;
}

/** A game that a quick attempt can win from before the last deal has few dead ends, so testing would only slow it. */
function testsForDeadEnds(): bool {
  return isThorough() || pileSize(STOCK) == 0;
}

function enterSegment(entered: Segment): void {
  segment = entered;
  useProfile(segment.profile);
  visitsLeft = 1 + <i32>(max<f32>(weight(Term.Budget), 0) * BUDGET_UNIT * segment.growth);
  dealsLeft = 1 + <i32>(weight(Term.Width) + weight(Term.Widening) * (segment.growth - 1));
  segment.growth = min<f32>(segment.growth * (1 + max<f32>(weight(Term.Growth), 0)), MAX_GROWTH);
}

export function beginAttempt(attempt: Attempt): void {
  if (testsForDeadEnds()) createDeadEndMemo(isThorough() && !anyProgressWillDo ? LARGE_MEMO_SIZE : SMALL_MEMO_SIZE);
  resetFamilies(isThorough());
  floor = createFloor();
  hasStarted = false;
  skippedAny = false;
  turn = null;
  firstSegment = createSegments(pileSize(STOCK) / COLUMNS, attempt);
  enterSegment(firstSegment);
}

/** After the attempt has run dry: whether it saw every position that could lead to the goal. */
export function sawEverything(): bool {
  return isThorough() && !skippedAny;
}

/** What the last call of `advance` spent on testing for a dead end, in positions. */
export function extraCost(): i32 {
  return testCost;
}

/** A move that can be taken back never leads into a dead end. */
function mayHaveEnteredDeadEnd(state: SearchState): bool {
  if (state.move == DEAL) return true;
  const source = changetype<SearchState>(state.parent).column(moveFrom(state.move));
  return !source.offSuit && moveCount(state.move) == source.length;
}

function isProvedLost(state: SearchState): bool {
  if (state.rowsLeft > 0) return state.move == DEAL && isSealed(state);
  if (!testsForDeadEnds() || !mayHaveEnteredDeadEnd(state)) return false;
  const isLost = isDeadEnd(state);
  testCost = lastTestCost();
  return isLost;
}

/** Puts a family back among those that wait for a turn, unless it has no moves left. */
function schedule(entry: HeapEntry): void {
  const family = changetype<Family>(entry.item);
  const queue = family.queue;
  family.isScheduled = queue != null;
  if (!queue) return;
  entry.update(queue.key + weight(Term.Visit) * sqrt(<f32>family.visits), 0);
  segment.families = entry.merge(segment.families);
}

function entryFor(family: Family): HeapEntry {
  return HeapEntry.create(0, changetype<usize>(family), 0);
}

function beginTurn(entry: HeapEntry): void {
  changetype<Family>(entry.item).isScheduled = true;
  turn = entry;
  burstLeft = BURST;
}

/** Queues the state's moves in its family, and makes it a candidate for the next segment. */
function join(family: Family, state: SearchState, playedAt: f32): void {
  state.family = changetype<usize>(family);
  state.familyNumber = family.number;
  family.visits++;
  if (<i32>state.depth >= MAX_DEPTH) {
    skippedAny = true;
    return;
  }
  family.queue = expand(state, playedAt, family.queue);
  const later = segment.later;
  if (!later) return;
  const key = scoreAfterDeal(state) + weight(Term.BeforeDeal) * state.score + weight(Term.Noise) * random();
  later.candidates = HeapEntry.create(key, changetype<usize>(state), 0).merge(later.candidates);
}

/** Counts a visit, unless the state has been seen before or can never deal its stock. */
function visit(state: SearchState): bool {
  if (cannotDeal(state) || !isFirstVisit(state, MAX_MOVES)) return false;
  visitsLeft--;
  burstLeft--;
  return true;
}

/** Visits the first state of the game, or one just dealt. False if it is nothing new. */
function openSegmentWith(state: SearchState): bool {
  if (!visit(state)) return false;
  if (isProvedLost(state)) return true;
  // Each segment has its own weights, so the columns are scored afresh.
  for (let index = 0; index < COLUMNS; index++) state.setColumn(index, rebuild(state.column(index), floor));
  const family = isThorough() ? familyOfShuffles(state) : createFamily();
  join(family, state, NaN);
  if (!family.isScheduled) beginTurn(entryFor(family));
  return true;
}

/** Deals on the best candidate. Null if it turns out to be no longer the best, or nothing new. */
function dealCandidate(entry: HeapEntry): SearchState | null {
  segment.candidates = entry.remove();
  const candidate = changetype<SearchState>(entry.item);
  const family = changetype<Family>(candidate.family);
  // A candidate drops back each time its family's offspring double, which keeps the next segment varied.
  const crowding = 32 - clz(family.offspring);
  if (crowding > entry.detail) {
    entry.update(entry.key + weight(Term.Sibling) * <f32>(crowding - entry.detail), crowding);
    segment.candidates = entry.merge(segment.candidates);
    return null;
  }
  const mark = arenaMark();
  useProfile(changetype<Segment>(segment.earlier).profile);
  const state = playDeal(candidate);
  useProfile(segment.profile);
  if (!openSegmentWith(state)) {
    releaseTo(mark);
    return null;
  }
  family.offspring++;
  dealsLeft--;
  return state;
}

/** Plays the next move of the family whose turn it is. Null if that leads to nothing new, or the turn is over. */
function takeTurn(entry: HeapEntry): SearchState | null {
  const family = changetype<Family>(entry.item);
  const best = family.queue;
  if (!best || burstLeft <= 0) {
    turn = null;
    schedule(entry);
    return null;
  }
  family.queue = best.remove();
  const mark = arenaMark();
  const state = changetype<SearchState>(best.item).play(best.detail);
  if (!visit(state)) {
    releaseTo(mark);
    return null;
  }
  const isLost = isProvedLost(state);
  family.visits += testCost + <i32>isLost;
  if (isLost) return state;
  const joined = isThorough() ? familyOfShuffles(state) : family;
  join(joined, state, best.key);
  if (!joined.isScheduled) schedule(entryFor(joined));
  return state;
}

function hasWork(from: Segment): bool {
  const later = from.later;
  return from.families != null || from.candidates != null || (later != null && hasWork(later));
}

export function hasRunDry(): bool {
  return !turn && !hasWork(firstSegment);
}

/** Does one small piece of work, and returns the new state that it visited, if any. */
export function advance(): SearchState | null {
  testCost = 0;
  if (!hasStarted) {
    hasStarted = true;
    const start = startingState(floor);
    return openSegmentWith(start) ? start : null;
  }
  if (turn) return takeTurn(changetype<HeapEntry>(turn));
  const candidates = segment.candidates;
  const families = segment.families;
  if (visitsLeft > 0 && candidates && (dealsLeft > 0 || !families)) return dealCandidate(candidates);
  if (visitsLeft > 0 && families) {
    segment.families = families.remove();
    beginTurn(families);
  } else {
    enterSegment(segment.later ? changetype<Segment>(segment.later) : firstSegment);
  }
  return null;
}
