import type { Core } from '../core.js';

/** The address of a position in the last search, or 0 for none. */
export type Goal = number;

/** The hint search's exports: see assembly/hints/index.ts. */
export interface HintCore extends Pick<Core, 'memory'> {
  HINT_VIEW: WebAssembly.Global;
  HINT_WEIGHTS: WebAssembly.Global;
  HINT_PLAN: WebAssembly.Global;
  hintPositions: WebAssembly.Global;
  beginHints(maxPositions: number, avoided: number, triesAllSteps: boolean): void;
  avoidView(): void;
  continueHints(positions: number): boolean;
  hintsExhausted(): boolean;
  bestGoal(): Goal;
  rankGoals(): void;
  nextGoal(): Goal;
  readPlan(goal: Goal): number;
  planDeals(goal: Goal): boolean;
  planScore(goal: Goal): number;
}
