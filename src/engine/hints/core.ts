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
  rankGoals(byFirstStep: boolean): void;
  nextGoal(): Goal;
  readPlan(goal: Goal): number;
  viewPlanEnd(goal: Goal): number;
  planDeals(goal: Goal): boolean;
  planScore(goal: Goal): number;
}

/** A plan as the search holds it. Each step is one move or several: see steps.ts. */
export interface Outline {
  steps: number[];
  deals: boolean;
  /** The log-odds of winning, by the network. */
  score: number;
}

export const weightsIn = (core: HintCore): Int16Array => new Int16Array(core.memory.buffer, core.HINT_WEIGHTS.value);

export const showView = (core: HintCore, view: number[]): void =>
  new Uint8Array(core.memory.buffer).set(view, core.HINT_VIEW.value);

export const readOutline = (core: HintCore, goal: Goal): Outline => ({
  steps: [...new Uint16Array(core.memory.buffer, core.HINT_PLAN.value, core.readPlan(goal))],
  deals: Boolean(core.planDeals(goal)),
  score: core.planScore(goal),
});

