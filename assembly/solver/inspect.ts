// Lets tests run single parts of the solver on the position that JavaScript wrote. Only the debug build exports it.

import { writeMove } from '../moves';
import { COLUMNS } from '../position';
import { clearArena, reserve } from './arena';
import { createDeadEndMemo, isDeadEnd } from './dead-end';
import { Breadth, expand, setBreadth } from './expand';
import { setGoal } from './goal';
import { Attempt, createProfile, useProfile } from './profile';
import { createRepeatTable } from './repeats';
import { createFloor } from './stacked-run';
import { isSealed } from './sealed';
import { startingState, SearchState } from './search-state';

function freshState(): SearchState {
  clearArena();
  reserve(1 << 20);
  useProfile(createProfile(0, Attempt.Quick));
  return startingState(createFloor());
}

/** Writes the card moves that a search of this breadth queues, and returns how many there are. */
export function solverMoves(breadth: Breadth): i32 {
  const state = freshState();
  createRepeatTable();
  setBreadth(breadth);
  let count = 0;
  let queue = expand(state, NaN, null);
  while (queue) {
    writeMove(count++, queue.detail);
    queue = queue.remove();
  }
  return count;
}

function fingerprint(state: SearchState): u64 {
  let hash = ((<u64>state.suitsLeft) << 8) + state.rowsLeft;
  for (let index = 0; index < COLUMNS; index++) hash = hash * 31 + state.column(index).hash;
  return hash;
}

/** A hash of the position as the solver holds it. */
export function solverFingerprint(): u64 {
  return fingerprint(freshState());
}

/** The same, after the solver has played a move. */
export function solverFingerprintAfter(move: i32): u64 {
  return fingerprint(freshState().play(move));
}

/** Whether the solver would drop the position as lost, without searching it. */
export function isPruned(): bool {
  const state = freshState();
  setGoal(false, false);
  createDeadEndMemo(1 << 10);
  return state.rowsLeft > 0 ? isSealed(state) : isDeadEnd(state);
}
