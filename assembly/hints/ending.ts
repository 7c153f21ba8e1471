// For a review: two ways to put a chance on where a decision ended, whoever made it.

import { DEAL, readMove } from '../moves';
import { calibratedChance } from './chance';
import { quickScore, scoreAfterDraw, scoreFound, weightOfDraw } from './draws';
import { clearHistory } from './history';
import { lookAt, lookAtGame, valueOf } from './network/evaluate';
import { Outlook } from './network/shape';
import { StepSet } from './search/generate';
import { WON } from './search/reach';
import { beginSearch, continueSearch, POSITIONS_PER_SLICE } from './search/search';
import { takeStep, unpackStep } from './search/step';
import { openView, startTable, View, VIEW_BYTES } from './view';

const end = changetype<View>(memory.data(VIEW_BYTES));
let suits = 0;
let deals = false;
let turns = false;

/** The decision ends with the move at `movesAddress()`, made in the position at `positionAddress()`. */
export function setEnding(isRelaxed: bool): void {
  clearHistory();
  end.readPosition(isRelaxed);
  suits = end.suits;
  const move = readMove(0);
  deals = move == DEAL;
  openView(end);
  if (!deals) takeStep(startTable, unpackStep(startTable, move));
  turns = startTable.turnedCount() > 0;
  end.writeColumns(startTable);
}

/** The first way asks the network, as the hint search does: it searches on as if a turned card were of no use. */
export function beginEstimate(maxPositions: i32): void {
  if (!deals) beginSearch(end, maxPositions, StepSet.Useful);
}

export function continueEstimate(): bool {
  return deals || continueSearch(POSITIONS_PER_SLICE);
}

export function estimatedChance(): f32 {
  if (!deals) return calibratedChance(startTable.cardCount() + end.rowsLeft == 0 ? WON : scoreFound(), suits);
  openView(end);
  lookAtGame();
  lookAt(startTable);
  return calibratedChance(valueOf(Outlook.Deal), suits);
}

/** The second way takes the mean over cards that might come. An ending that shows none has just one draw. */
export function drawWeight(draw: i32): f32 {
  return deals || turns ? weightOfDraw(end, deals, draw) : <f32>i32(draw == 0);
}

export function chanceAfterDraw(draw: i32, maxPositions: i32): f32 {
  const score = deals || turns ? scoreAfterDraw(end, deals, draw, maxPositions) : quickScore(end, maxPositions);
  return calibratedChance(score, suits);
}
