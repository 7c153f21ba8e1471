// One attempt at a win, from the starting position until it wins, runs dry or has used its share of positions.
//
// The game is cut into stages, one for each row of stock and one after the last. The attempt goes round them, giving
// each a few positions a turn. Every position of a stage is a candidate for the next; those on which the row lands
// best are dealt, and each starts a family with a queue of its own. Families take turns, by their best score plus a
// penalty for the visits they have had, so that one plateau of useless shuffles cannot eat the budget.

import { DEAL, MAX_MOVES } from '../moves';
import { COLUMNS } from '../position';
import { allocateZeros, arenaMark, clearArena, releaseTo, reserve } from './arena';
import { emptyColumnsOf, fillColumns, scoreAfterDeal } from './deal';
import { Breadth, expand, prepareExpansion } from './expand';
import { Entry } from './heap';
import { createProfile, useProfile, weight } from './profile';
import { random } from './random';
import { createFloor, rebuild, Run } from './run';
import { createSeenTable, isFirstVisit, seenTableBytes } from './seen';
import { startingState, State } from './state';
import { Term } from './terms';

export const KNOBS = memory.data<f32>([1.3, 4, 0.6, 6000, 2, 0.2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
export function knob(i: i32): f32 {
  return load<f32>(KNOBS + i * 4);
}
export function knobsAddress(): usize {
  return KNOBS;
}

const BUDGET_UNIT: f32 = 100;
/** Leaves room in a line to fill every column and deal. */
const MAX_DEPTH = MAX_MOVES - COLUMNS - 2;

@unmanaged
class Family {
  /** Moves not yet played. */
  queue: Entry | null;
  visits: i32;
  /** How many of its states have been dealt on. */
  offspring: i32;
}

@unmanaged
class Stage {
  /** The stage before this one: the one that has a row more. */
  earlier: Stage | null;
  later: Stage | null;
  profile: usize;
  floor: Run;
  families: Entry | null;
  /** States of the earlier stage, best first by how the row lands on them. */
  candidates: Entry | null;
}

let relaxed = false;
let isComplete = false;
let skippedAny = false;
let firstStage = changetype<Stage>(0);
let stage = changetype<Stage>(0);
let growth: f32 = 1;
let visitsLeft = 0;
let dealsLeft = 0;
/** The family whose turn it is, which is out of its stage's heap meanwhile. */
let turn: Entry | null = null;
let burstLeft = 0;
let start: State | null = null;

function createStage(rowsLeft: i32, jitter: f32): Stage {
  const created = changetype<Stage>(allocateZeros(32));
  created.profile = createProfile(rowsLeft, false, jitter);
  created.floor = createFloor();
  if (rowsLeft == 0) return created;
  const later = createStage(rowsLeft - 1, jitter);
  later.earlier = created;
  created.later = later;
  return created;
}

function enterStage(entered: Stage): void {
  stage = entered;
  useProfile(stage.profile);
  visitsLeft = 1 + <i32>(max<f32>(weight(Term.Budget), 0.1) * BUDGET_UNIT * growth);
  dealsLeft = 1 + <i32>(max<f32>(weight(Term.Width), 0) * (1 + (growth - 1) * knob(2)));
}

/** False if there is no memory for it. */
export function beginAttempt(rows: i32, isRelaxed: bool, breadth: Breadth, positions: i32, jitter: f32): bool {
  clearArena();
  if (!reserve(2 * seenTableBytes(positions))) return false;
  relaxed = isRelaxed;
  isComplete = breadth == Breadth.Complete;
  skippedAny = false;
  createSeenTable(positions, isComplete);
  prepareExpansion(breadth, seenTableBytes(positions));
  growth = 1;
  turn = null;
  firstStage = createStage(rows, jitter);
  enterStage(firstStage);
  start = startingState(stage.floor);
  return true;
}

/** After the attempt has run dry: whether it saw every position that could lead to a win. */
export function sawEverything(): bool {
  return isComplete && !skippedAny;
}

/** With stock left and too few cards to fill the columns, the game is lost. */
function isHopeless(state: State): bool {
  return !relaxed && state.rowsLeft > 0 && state.tableCards < COLUMNS;
}

function visit(state: State, family: Family): State {
  state.family = changetype<usize>(family);
  family.visits++;
  visitsLeft--;
  if (<i32>state.depth >= MAX_DEPTH) {
    skippedAny = true;
    return state;
  }
  family.queue = expand(state, family.queue);
  const later = stage.later;
  if (later) {
    const key = scoreAfterDeal(state) + weight(Term.BeforeDeal) * state.score + weight(Term.Noise) * random();
    later.candidates = Entry.create(key, changetype<usize>(state), 0).merge(later.candidates);
  }
  return state;
}

function endTurn(): void {
  const entry = turn;
  if (!entry) return;
  turn = null;
  const family = changetype<Family>(entry.item);
  const queue = family.queue;
  if (!queue) return;
  entry.key = queue.key + weight(Term.Visit) * sqrt(<f32>family.visits);
  stage.families = entry.merge(stage.families);
}

function beginTurn(entry: Entry): void {
  turn = entry;
  burstLeft = <i32>knob(1);
}

function foundFamily(state: State): State | null {
  if (isHopeless(state) || !isFirstVisit(state, MAX_MOVES)) return null;
  const family = changetype<Family>(allocateZeros(offsetof<Family>()));
  state.bias = 0;
  beginTurn(Entry.create(0, changetype<usize>(family), 0));
  return visit(state, family);
}

/** Deals on the best candidate. Null if it turns out to be no longer the best, or nothing new. */
function dealCandidate(entry: Entry): State | null {
  stage.candidates = entry.remove();
  let state = changetype<State>(entry.item);
  const family = changetype<Family>(state.family);
  // A candidate drops back each time its family's offspring double, which keeps the next stage varied.
  const crowding = 32 - clz(family.offspring);
  if (crowding > entry.detail) {
    entry.key += weight(Term.Sibling) * <f32>(crowding - entry.detail);
    entry.detail = crowding;
    stage.candidates = entry.merge(stage.candidates);
    return null;
  }
  if (!(isComplete && relaxed)) {
    useProfile(changetype<Stage>(stage.earlier).profile);
    state = fillColumns(state, relaxed);
    useProfile(stage.profile);
  }
  const mark = arenaMark();
  state = state.play(DEAL);
  for (let index = 0; index < COLUMNS; index++) state.setColumn(index, rebuild(state.column(index), stage.floor));
  if (!foundFamily(state)) {
    releaseTo(mark);
    return null;
  }
  family.offspring++;
  dealsLeft--;
  return state;
}

/** Plays the family's best move. Null if it leads to nothing new. */
function playBest(family: Family, entry: Entry): State | null {
  family.queue = entry.remove();
  const mark = arenaMark();
  const state = changetype<State>(entry.item).play(entry.detail);
  if (isHopeless(state) || !isFirstVisit(state, MAX_MOVES)) {
    releaseTo(mark);
    return null;
  }
  burstLeft--;
  state.bias = entry.key;
  return visit(state, family);
}

/** Visits one new state and returns it, or null if the attempt has run dry. */
export function nextState(): State | null {
  let state = start;
  start = null;
  if (state) return foundFamily(state);
  let idleStages = 0;
  while (!state) {
    const entry = turn;
    if (entry) {
      const family = changetype<Family>(entry.item);
      const queue = family.queue;
      if (queue && burstLeft > 0) state = playBest(family, queue);
      else endTurn();
      continue;
    }
    const candidates = stage.candidates;
    const families = stage.families;
    if (visitsLeft > 0 && candidates && (dealsLeft > 0 || !families)) {
      state = dealCandidate(candidates);
    } else if (visitsLeft > 0 && families) {
      stage.families = families.remove();
      beginTurn(families);
    } else {
      if (++idleStages > 12) return null;
      const later = stage.later;
      if (!later) growth = min<f32>(growth * knob(0), 100);
      enterStage(later ? later : firstStage);
    }
  }
  return state;
}
