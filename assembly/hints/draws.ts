// What a plan is worth once the cards to come are seen. Draw number n is the same for every plan of a view, so that
// luck cancels out when two are compared.

import { KING } from '../position';
import { cutToRank, drawCard, shuffleDeck } from './deck';
import { seedRandom } from './random';
import { StepSet } from './search/generate';
import { bestGoal, WON } from './search/reach';
import { beginSearch, continueSearch, isExhausted } from './search/search';
import { openView, startTable, View, VIEW_BYTES } from './view';

/** In log-odds, where a search found no plan. */
const NO_PLAN_PROVED: f32 = -6;
const NO_PLAN_UNPROVED: f32 = -2.2;

const next = changetype<View>(memory.data(VIEW_BYTES));

/** A turned card is drawn once for each rank in turn, since rank matters far more than suit. */
function rankOfDraw(draw: i32): i32 {
  return 1 + (draw % KING);
}

/** How much a draw counts toward a mean. One that counts for nothing cannot be made. */
export function weightOfDraw(end: View, deals: bool, draw: i32): f32 {
  return deals ? <f32>1 : <f32>end.unseenOfRank(rankOfDraw(draw));
}

/** The score of the best plan in the search that has just ended. */
export function scoreFound(): f32 {
  const goal = bestGoal();
  return goal ? goal.score : isExhausted() ? NO_PLAN_PROVED : NO_PLAN_UNPROVED;
}

/** The best score that a search finds. It does not pause, so the budget must be small. */
export function quickScore(position: View, maxPositions: i32): f32 {
  if (position.suits == 0) return WON;
  beginSearch(position, maxPositions, StepSet.Useful);
  continueSearch(i32.MAX_VALUE / 2);
  return scoreFound();
}

/** `end` is where a plan's moves end, with its turned card not yet seen or its row not yet dealt. */
export function scoreAfterDraw(end: View, deals: bool, draw: i32, maxPositions: i32): f32 {
  seedRandom(draw);
  shuffleDeck(end);
  if (!deals) cutToRank(rankOfDraw(draw));
  openView(end);
  next.copyFrom(end);
  next.advance(startTable, deals, drawCard);
  return quickScore(next, maxPositions);
}
