// How easy a deal is: the player plays it in a hurry, and reports how it went.

import { chanceOf } from './chance';
import { beginDecision, chosenOutline, continueDecision, playOutline } from './decide';
import { trueCard } from './deck';
import { clearHistory } from './history';
import { isExhausted } from './search/search';
import { View, VIEW_BYTES } from './view';

const game = changetype<View>(memory.data(VIEW_BYTES));
let budget = 0;
let decisions = 0;
let chance: f32 = 0;
let sumOfChances: f32 = 0;

/** Starts a game from the position at `positionAddress()`, with this budget for each decision. */
export function beginTrialGame(maxPositions: i32): void {
  clearHistory();
  game.readPosition(false);
  budget = maxPositions;
  decisions = 0;
  chance = sumOfChances = 0;
  beginDecision(game, budget, 0);
}

/** Works for about a millisecond. Returns whether the game is over. */
export function continueTrialGame(): bool {
  if (!continueDecision()) return false;
  const outline = chosenOutline();
  if (outline) chance = chanceOf(outline.value);
  else if (isExhausted()) chance = 0;
  sumOfChances += chance;
  decisions++;
  // With nothing left to find out, or no way on in sight, the last chance stands for the result.
  if (!outline || !v128.any_true(game.unseenByRank())) return true;
  playOutline(game, outline, trueCard);
  if (game.suits == 0) return true;
  beginDecision(game, budget, 0);
  return false;
}

/** From 0 to 1: the mean of the chance along the way and the chance at the end. */
export function trialEase(): f32 {
  return (sumOfChances / <f32>decisions + chance) / 2;
}
