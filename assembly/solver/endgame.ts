// Looks for a shorter way from the last deal to the win.
//
// There is a queue for each number of moves played, and a sweep plays the best move of each in turn: a beam that
// grows one wider with every sweep. The known line is in the queues from the start, so a sweep can leave it anywhere.

import { readMove } from '../moves';
import { COLUMNS } from '../position';
import { allocateZeros, arenaMark, releaseTo } from './arena';
import { expand } from './expand';
import { HeapEntry } from './heap';
import { Attempt, createProfile, useProfile } from './profile';
import { createFloor } from './stacked-run';
import { isFirstVisit } from './seen';
import { startingState, SearchState } from './search-state';

let queues: usize = 0;
let depth = 0;
/** The next state of the known line to be visited. */
let known: SearchState | null = null;

function queueAt(level: i32): HeapEntry | null {
  return load<HeapEntry | null>(queues + level * sizeof<HeapEntry>());
}

function setQueue(level: i32, queue: HeapEntry | null): void {
  store<HeapEntry | null>(queues + level * sizeof<HeapEntry>(), queue);
}

/** A lower bound on the length of a win through this state: every run that no king heads must move at least once. */
function fewestMoves(state: SearchState): i32 {
  let moves = <i32>state.depth;
  for (let index = 0; index < COLUMNS; index++) moves += state.column(index).movers;
  return moves;
}

function visit(state: SearchState, playedAt: f32): SearchState {
  // Repeated columns are counted among the states of one depth.
  state.familyNumber = state.depth;
  setQueue(state.depth, expand(state, playedAt, queueAt(state.depth)));
  return state;
}

/** The line to beat, of `length` moves, is at `movesAddress()`. */
export function beginEndgame(length: i32): void {
  useProfile(createProfile(0, Attempt.Shortening));
  queues = allocateZeros((length + 1) * sizeof<HeapEntry>());
  let state = startingState(createFloor());
  while (state.rowsLeft > 0) state = state.play(readMove(state.depth));
  known = state;
  depth = length;
}

/** Visits one state that may lead to a win in fewer than `toBeat` moves. Null if there are none left. */
export function nextEndgameState(toBeat: i32): SearchState | null {
  const onLine = known;
  if (onLine && fewestMoves(onLine) < toBeat) {
    isFirstVisit(onLine, 0);
    visit(onLine, NaN);
    known = onLine.play(readMove(onLine.depth));
    return onLine;
  }
  known = null;
  for (let emptyLevels = 0; emptyLevels <= toBeat; emptyLevels++) {
    depth = depth + 1 < toBeat ? depth + 1 : 0;
    let entry = queueAt(depth);
    while (entry) {
      const rest = entry.remove();
      setQueue(depth, rest);
      const mark = arenaMark();
      const state = changetype<SearchState>(entry.item).play(entry.detail);
      if (fewestMoves(state) < toBeat && isFirstVisit(state, 0)) return visit(state, entry.key);
      releaseTo(mark);
      entry = rest;
    }
  }
  return null;
}
