// Takes out of a line the moves that it can do without. The line wins, or ends as it first turns a card or sends a run home.

import { MAX_MOVES, readMove, writeMove } from '../moves';
import { anyProgressWillDo } from './goal';
import { LinkedCards, LINKED_CARDS_BYTES, DEAL_STEP, StepResult } from './linked-cards';

const STEPS = memory.data(MAX_MOVES * 2, 2);
const board = changetype<LinkedCards>(memory.data(LINKED_CARDS_BYTES, 16));
const trial = changetype<LinkedCards>(memory.data(LINKED_CARDS_BYTES, 16));

let stepCount = 0;
let cardsAtStart = 0;
let cardsAtEnd = 0;

function stepAt(index: i32): i32 {
  return load<u16>(STEPS + index * 2);
}

function setStep(index: i32, step: i32): void {
  store<u16>(STEPS + index * 2, step);
}

/**
 * Whether the line still does its job with the step at `first` left out, and the one at `early` played in its place.
 * An `early` past the end of the line plays nothing there.
 */
function worksWithout(first: i32, early: i32): bool {
  memory.copy(changetype<usize>(trial), changetype<usize>(board), LINKED_CARDS_BYTES);
  if (early < stepCount && trial.play(stepAt(early)) == StepResult.Illegal) return false;
  for (let index = first + 1; index < stepCount; index++) {
    if (index != early && trial.play(stepAt(index)) == StepResult.Illegal) return false;
  }
  return trial.cardsLeft == cardsAtEnd;
}

function nextStepOfSameCard(index: i32): i32 {
  let later = index + 1;
  while (later < stepCount && stepAt(later) >> 8 != stepAt(index) >> 8) later++;
  return later;
}

function removeStep(index: i32): void {
  memory.copy(STEPS + index * 2, STEPS + index * 2 + 2, (--stepCount - index) * 2);
}

/** Tries to leave out the board's next step, or to send its card straight to where it goes afterwards. */
function saveStep(index: i32): bool {
  // Until a run has gone home, the last step is what the line is for.
  if (stepAt(index) == DEAL_STEP || (index == stepCount - 1 && board.cardsLeft == cardsAtStart)) return false;
  if (worksWithout(index, stepCount)) {
    removeStep(index);
    return true;
  }
  const later = nextStepOfSameCard(index);
  if (later == stepCount || !worksWithout(index, later)) return false;
  setStep(index, stepAt(later));
  removeStep(later);
  return true;
}

/** Rewrites the line of `length` moves, and returns its new length. */
export function trimLine(length: i32, relaxed: bool): i32 {
  board.reset(relaxed);
  cardsAtStart = board.cardsLeft;
  for (stepCount = 0; stepCount < length; stepCount++) {
    setStep(stepCount, board.stepFor(readMove(stepCount)));
    const result = board.play(stepAt(stepCount));
    assert(result == StepResult.Played);
  }
  cardsAtEnd = board.cardsLeft;
  assert(cardsAtEnd == 0 || anyProgressWillDo);
  // One saving can open the way to another before it.
  do {
    length = stepCount;
    board.reset(relaxed);
    let index = 0;
    while (index < stepCount) {
      if (saveStep(index)) continue;
      writeMove(index, board.moveFor(stepAt(index)));
      board.play(stepAt(index++));
    }
  } while (stepCount < length);
  return length;
}
