// The fair hint search. docs/hints.md explains it.

export { VIEW as HINT_VIEW } from './view';
export { WEIGHTS as HINT_WEIGHTS } from './network';
export {
  beginSearch as beginHints,
  avoidView,
  continueSearch as continueHints,
  bestGoal,
  isExhausted as hintsExhausted,
} from './search';
export { nodeCount as hintPositions } from './tree';
export { PLAN as HINT_PLAN, rankGoals, nextGoal, readPlan, viewPlanEnd, planDeals, planScore } from './plans';
