// The fair player's exports. docs/hints.md explains it.

import { beginAdvice } from './advise';
import { beginGame } from './grade';
import { unpackWeights } from './network/unpack';

export { avoidPosition, continueHints, hintChance, hintCount, hintStepLength, writeHint } from './advise';
export { continueTrialGame, trialEase } from './grade';
export { clearHistory, MAX_HISTORY } from './history';

export function beginHints(isRelaxed: bool, maxPositions: i32, settledLength: i32, settledChance: f32): void {
  unpackWeights();
  beginAdvice(isRelaxed, maxPositions, settledLength, settledChance);
}

export function beginTrialGame(maxPositions: i32): void {
  unpackWeights();
  beginGame(maxPositions);
}
