// Runs attempt after attempt, each larger and a little different, until one wins or proves that none can.

import { writeMove } from '../moves';
import { COLUMNS, pileSize, STOCK } from '../position';
import { reserve } from './arena';
import { beginAttempt, knob, nextState, sawEverything } from './attempt';
import { Breadth } from './expand';
import { Outcome } from './outcome';
import { seedRandom } from './random';
import { State } from './state';

/** More than fit in memory. */
const LARGEST_ATTEMPT = 500_000;

let outcome = Outcome.Searching;
let relaxed = false;
let wantsProgressOnly = false;
let searched: f64 = 0;
let attempts = 0;
let attemptSize = 0;
let positionsLeft = 0;
let breadth = Breadth.Narrow;
let lineLength = 0;

function restart(chosen: Breadth, size: i32): void {
  breadth = chosen;
  positionsLeft = size;
  const jitter = attempts++ == 0 ? <f32>0 : knob(5);
  if (!beginAttempt(pileSize(STOCK) / COLUMNS, relaxed, breadth, size, jitter)) outcome = Outcome.OutOfMemory;
}

function start(isRelaxed: bool, progressOnly: bool): void {
  outcome = Outcome.Searching;
  relaxed = isRelaxed;
  wantsProgressOnly = progressOnly;
  searched = 0;
  attempts = 0;
  attemptSize = <i32>knob(3);
  seedRandom(1);
  if (progressOnly) restart(Breadth.Complete, LARGEST_ATTEMPT);
  else restart(Breadth.Narrow, attemptSize);
}

export function startSolve(isRelaxed: bool, shorten: bool): void {
  start(isRelaxed, false);
}

/** Looks for any series of moves that turns a card or sends a run home. There must be no stock. */
export function startStuckProof(): void {
  start(false, true);
}

function madeProgress(state: State): bool {
  const parent = state.parent;
  if (!parent) return false;
  const source = parent.column(state.move & 15);
  return state.suitsLeft < parent.suitsLeft || (source.onHidden && state.column(state.move & 15) == source.below);
}

function recordLine(last: State): void {
  lineLength = last.depth;
  for (let state = last; state.parent; state = changetype<State>(state.parent)) writeMove(state.depth - 1, state.move);
}

function step(): void {
  if (positionsLeft-- <= 0 || !reserve(0)) {
    if (wantsProgressOnly) {
      outcome = Outcome.OutOfMemory;
      return;
    }
    attemptSize = min(<i32>(<f32>attemptSize * knob(4)), knob(7) > 0 ? <i32>knob(7) : LARGEST_ATTEMPT);
    restart(attempts % <i32>knob(6) == <i32>knob(6) - 1 ? Breadth.Wide : Breadth.Narrow, attemptSize);
    return;
  }
  const state = nextState();
  if (!state) {
    if (sawEverything()) outcome = Outcome.Exhausted;
    else restart(Breadth.Complete, LARGEST_ATTEMPT);
    return;
  }
  searched++;
  if (state.suitsLeft == 0 || (wantsProgressOnly && madeProgress(state))) {
    recordLine(state);
    outcome = Outcome.Found;
  }
}

export function search(limit: f64): Outcome {
  while (outcome < Outcome.Found && searched < limit) step();
  return outcome;
}

export function positionsSearched(): f64 {
  return searched;
}

export function writeLine(): i32 {
  return lineLength;
}
