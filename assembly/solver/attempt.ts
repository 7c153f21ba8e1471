// One attempt at a win, from the starting position until it wins, runs dry or is given up.
//
// The game is cut into stages, one for each row of stock and one after the last. The attempt goes round them, giving
// each a few positions a turn. Every position of a stage is a candidate for the next; those on which the row lands
// best are dealt, and each starts a family with a queue of its own. Families take turns, by their best score plus a
// penalty for the visits they have had, so that one plateau of useless shuffles cannot eat the budget.

import { DEAL, MAX_MOVES, moveCount, moveFrom } from '../moves';
import { COLUMNS, pileSize, STOCK } from '../position';
import { arenaMark, releaseTo } from './arena';
import { createDeadEndMemo, isDeadEnd } from './dead-end';
import { fillColumns, scoreAfterDeal } from './deal';
import { Breadth, breadth, expand } from './expand';
import { cannotDeal, relaxed } from './goal';
import { Entry } from './heap';
import { useProfile, weight } from './profile';
import { random } from './random';
import { createFloor, rebuild, Run } from './run';
import { isSealed } from './sealed';
import { isFirstVisit } from './seen';
import { createFamily, createStages, Family, Stage } from './stage';
import { startingState, State } from './state';
import { Term } from './terms';

const BUDGET_UNIT: f32 = 100;
const MAX_GROWTH: f32 = 100;
/** How many states a family visits before the others are considered again. */
const BURST = 4;
/** Leaves room in a line to fill every column and deal. */
const MAX_DEPTH = MAX_MOVES - COLUMNS - 2;
/** The test for dead ends costs more than it saves in an easy game, so it waits until the game proves hard. */
const VISITS_BEFORE_TESTING = 20_000;

let floor = changetype<Run>(0);
let firstStage = changetype<Stage>(0);
let familyCount = 0;
let visitCount = 0;
let skippedAny = false;

// The stage whose turn it is, and what is left of the turn.
let stage = changetype<Stage>(0);
let visitsLeft = 0;
let dealsLeft = 0;

/** The family whose turn it is, which is out of its stage's heap meanwhile. */
let turn: Entry | null = null;
let burstLeft = 0;

function enterStage(entered: Stage): void {
  stage = entered;
  useProfile(stage.profile);
  visitsLeft = 1 + <i32>(max<f32>(weight(Term.Budget), 0) * BUDGET_UNIT * stage.growth);
  dealsLeft = 1 + <i32>(weight(Term.Width) + weight(Term.Widening) * (stage.growth - 1));
  stage.growth = min<f32>(stage.growth * (1 + max<f32>(weight(Term.Growth), 0)), MAX_GROWTH);
}

export function beginAttempt(attempt: i32): void {
  createDeadEndMemo();
  floor = createFloor();
  familyCount = 0;
  visitCount = 0;
  skippedAny = false;
  turn = null;
  firstStage = createStages(pileSize(STOCK) / COLUMNS, attempt);
  enterStage(firstStage);
}

/** After the attempt has run dry: whether it saw every position that could lead to the goal. */
export function sawEverything(): bool {
  return breadth == Breadth.Complete && !skippedAny;
}

/** Tests only where that is likely to pay. */
function isProvedLost(state: State): bool {
  if (state.rowsLeft > 0) return state.move == DEAL && isSealed(state);
  if (visitCount < VISITS_BEFORE_TESTING && stage != firstStage && breadth != Breadth.Complete) return false;
  if (state.move == DEAL) return isDeadEnd(state);
  // A move that can be taken back never leads into a dead end.
  const source = changetype<State>(state.parent).column(moveFrom(state.move));
  return !source.offSuit && moveCount(state.move) == source.length && isDeadEnd(state);
}

/** False if the state is lost or nothing new. */
function visit(state: State, family: Family, playedAt: f32): bool {
  if (cannotDeal(state) || !isFirstVisit(state, MAX_MOVES)) return false;
  state.family = changetype<usize>(family);
  family.visits++;
  visitCount++;
  visitsLeft--;
  burstLeft--;
  if (<i32>state.depth >= MAX_DEPTH) skippedAny = true;
  else if (!isProvedLost(state)) queueFrom(state, family, playedAt);
  return true;
}

function queueFrom(state: State, family: Family, playedAt: f32): void {
  // A new stage has other weights, so the columns are scored afresh.
  if (state.move == DEAL)
    for (let index = 0; index < COLUMNS; index++) state.setColumn(index, rebuild(state.column(index), floor));
  family.queue = expand(state, playedAt, family.queue);
  const later = stage.later;
  if (!later) return;
  const key = scoreAfterDeal(state) + weight(Term.BeforeDeal) * state.score + weight(Term.Noise) * random();
  later.candidates = Entry.create(key, changetype<usize>(state), 0).merge(later.candidates);
}

function beginTurn(family: Entry): void {
  turn = family;
  burstLeft = BURST;
}

function endTurn(entry: Entry): void {
  turn = null;
  const family = changetype<Family>(entry.item);
  const queue = family.queue;
  if (!queue) return;
  entry.update(queue.key + weight(Term.Visit) * sqrt(<f32>family.visits), 0);
  stage.families = entry.merge(stage.families);
}

function foundFamily(state: State): State | null {
  const family = createFamily();
  state.familyNumber = familyCount++;
  if (!visit(state, family, NaN)) return null;
  beginTurn(Entry.create(0, changetype<usize>(family), 0));
  return state;
}

/** Deals on the best candidate. Null if it turns out to be no longer the best, or nothing new. */
function dealCandidate(entry: Entry): State | null {
  stage.candidates = entry.remove();
  let state = changetype<State>(entry.item);
  const family = changetype<Family>(state.family);
  // A candidate drops back each time its family's offspring double, which keeps the next stage varied.
  const crowding = 32 - clz(family.offspring);
  if (crowding > entry.detail) {
    entry.update(entry.key + weight(Term.Sibling) * <f32>(crowding - entry.detail), crowding);
    stage.candidates = entry.merge(stage.candidates);
    return null;
  }
  const mark = arenaMark();
  // A complete search must also try the deals that leave a column empty.
  if (!relaxed || breadth != Breadth.Complete) {
    useProfile(changetype<Stage>(stage.earlier).profile);
    state = fillColumns(state);
    useProfile(stage.profile);
  }
  state = state.play(DEAL);
  if (!foundFamily(state)) {
    releaseTo(mark);
    return null;
  }
  family.offspring++;
  dealsLeft--;
  return state;
}

/** Plays the next move of the family whose turn it is. Null if that leads to nothing new, or the turn is over. */
function takeTurn(entry: Entry): State | null {
  const family = changetype<Family>(entry.item);
  const best = family.queue;
  if (!best || burstLeft <= 0) {
    endTurn(entry);
    return null;
  }
  family.queue = best.remove();
  const mark = arenaMark();
  const state = changetype<State>(best.item).play(best.detail);
  if (visit(state, family, best.key)) return state;
  releaseTo(mark);
  return null;
}

function hasWork(from: Stage): bool {
  const later = from.later;
  return from.families != null || from.candidates != null || (later != null && hasWork(later));
}

export function hasRunDry(): bool {
  return !turn && !hasWork(firstStage);
}

/** Does one small piece of work, and returns the new state that it visited, if any. */
export function advance(): State | null {
  if (familyCount == 0) return foundFamily(startingState(floor));
  if (turn) return takeTurn(changetype<Entry>(turn));
  const candidates = stage.candidates;
  const families = stage.families;
  if (visitsLeft > 0 && candidates && (dealsLeft > 0 || !families)) return dealCandidate(candidates);
  if (visitsLeft > 0 && families) {
    stage.families = families.remove();
    beginTurn(families);
  } else {
    enterStage(stage.later ? changetype<Stage>(stage.later) : firstStage);
  }
  return null;
}
