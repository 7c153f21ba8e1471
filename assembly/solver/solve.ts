// Runs attempt after attempt, each larger and a little different, until one wins or proves that none can.

import { writeMove } from '../moves';
import { pileSize, STOCK } from '../position';
import { clearArena, reserve } from './arena';
import { beginAttempt, nextState, sawEverything } from './attempt';
import { beginEndgame, nextEndgameState } from './endgame';
import { Breadth, setBreadth } from './expand';
import { anyProgressWillDo, isGoal, relaxed, setGoal } from './goal';
import { Outcome } from './outcome';
import { seedRandom } from './random';
import { createRepeatTable } from './repeats';
import { createSeenTable } from './seen';
import { State } from './state';
import { trimLine } from './trim';

export const KNOBS = memory.data<f32>([30000, 2, 0.2, 3, 500000, 300, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
function knob(i: i32): f32 {
  return load<f32>(KNOBS + i * 4);
}
export function knobsAddress(): usize {
  return KNOBS;
}

/** More than fit in memory. */
const LARGEST_ATTEMPT = 500_000;
/** With no stock the whole line is an endgame, which a player is about to watch. */
const ENDGAME_POSITIONS = 20_000;
/** Room for what an attempt sets up besides its two tables, or for replaying the longest line. */
const SETUP_BYTES = 1 << 21;

let outcome = Outcome.Searching;
let shortens = false;
let searched: f64 = 0;
let attempts = 0;
let attemptSize = 0;
let positionsLeft = 0;
let lineLength = 0;

/** Forgets the last search and sizes the tables for the next. False if there is no memory for them. */
function prepare(breadth: Breadth, positions: i32): bool {
  const tableBytes: usize = 4 << (32 - clz(positions));
  clearArena();
  if (!reserve(2 * tableBytes + SETUP_BYTES)) return false;
  createSeenTable(tableBytes, breadth == Breadth.Complete);
  createRepeatTable(tableBytes);
  setBreadth(breadth);
  positionsLeft = positions;
  return true;
}

function restart(breadth: Breadth, positions: i32): void {
  if (prepare(breadth, positions)) beginAttempt(attempts++ == 0 ? 0 : knob(2));
  else outcome = Outcome.OutOfMemory;
}

function start(shorten: bool, breadth: Breadth): void {
  outcome = Outcome.Searching;
  shortens = shorten;
  searched = 0;
  attempts = 0;
  attemptSize = <i32>knob(0);
  seedRandom(1);
  restart(breadth, anyProgressWillDo ? LARGEST_ATTEMPT : attemptSize);
}

export function startSolve(isRelaxed: bool, shorten: bool): void {
  setGoal(isRelaxed, false);
  start(shorten, Breadth.Narrow);
}

/** Looks for any series of moves that turns a card or sends a run home. There must be no stock. */
export function startStuckProof(): void {
  setGoal(false, true);
  start(false, Breadth.Complete);
}

function recordLine(last: State): void {
  lineLength = last.depth;
  for (let state = last; state.parent; state = changetype<State>(state.parent)) writeMove(state.depth - 1, state.move);
}

function beginShortening(): void {
  const isEndgame = pileSize(STOCK) == 0;
  if (!prepare(isEndgame ? Breadth.Wide : Breadth.Narrow, isEndgame ? ENDGAME_POSITIONS : <i32>knob(5))) return;
  beginEndgame(lineLength);
  outcome = Outcome.Shortening;
}

function giveUpAttempt(): void {
  if (anyProgressWillDo) {
    outcome = Outcome.OutOfMemory;
    return;
  }
  attemptSize = min(<i32>(<f32>attemptSize * knob(1)), <i32>knob(4));
  restart(attempts % <i32>knob(3) == <i32>knob(3) - 1 ? Breadth.Wide : Breadth.Narrow, attemptSize);
}

function searchStep(): void {
  const state = nextState();
  if (!state) {
    // A search that skips moves proves nothing by running dry, but suggests that a complete one would be short.
    if (sawEverything()) outcome = Outcome.Exhausted;
    else restart(Breadth.Complete, LARGEST_ATTEMPT);
    return;
  }
  searched++;
  if (!isGoal(state)) return;
  recordLine(state);
  outcome = Outcome.Found;
  if (shortens) beginShortening();
}

function shorteningStep(): void {
  const state = nextEndgameState(lineLength);
  if (!state) {
    outcome = Outcome.Found;
    return;
  }
  searched++;
  if (isGoal(state)) recordLine(state);
}

/** Searches until `limit` positions have been searched in all, or there is an outcome. */
export function search(limit: f64): Outcome {
  while (outcome < Outcome.Found && searched < limit) {
    const hasRoom = positionsLeft-- > 0 && reserve(0);
    if (outcome == Outcome.Shortening) {
      if (hasRoom) shorteningStep();
      else outcome = Outcome.Found;
    } else if (hasRoom) searchStep();
    else giveUpAttempt();
  }
  return outcome;
}

export function positionsSearched(): f64 {
  return searched;
}

/** Ends the search, leaves its line at `movesAddress()`, and returns the number of moves. */
export function finishLine(): i32 {
  outcome = Outcome.Found;
  if (shortens) lineLength = trimLine(lineLength, relaxed);
  return lineLength;
}
