// The fair player's exports. docs/hints.md explains it. Call `unpackWeights` before any search.

export { avoidPosition, beginHints, continueHints, hintChance, hintCount, hintStepLength, writeHint } from './advise';
export { spellCarry } from './carry';
export { beginCertainProof, continueCertainProof, MAX_FACE_DOWN, Proof, writeCertainLine } from './certain';
export { beginTrialGame, continueTrialGame, trialEase } from './grade';
export { clearHistory, MAX_HISTORY } from './history';
export { beginEstimate, chanceAfterDraw, continueEstimate, drawWeight, estimatedChance, setEnding } from './ending';
export { unpackWeights } from './network/shipped';
