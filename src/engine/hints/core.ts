import type { Core } from '../core.js';
import type { JobContext } from '../job.js';
import { COLUMNS_AT } from './view.js';
import { decodeWeights } from './weights.js';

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

const weighted = new WeakSet<object>();

export function hintCoreOf(context: JobContext): HintCore {
  const core = context.core as unknown as HintCore;
  if (!weighted.has(core)) decodeWeights(context.weights, weightsIn(core));
  weighted.add(core);
  return core;
}

export const showView = (core: HintCore, view: number[]): void =>
  new Uint8Array(core.memory.buffer).set(view, core.HINT_VIEW.value);

export const readOutline = (core: HintCore, goal: Goal): Outline => ({
  steps: [...new Uint16Array(core.memory.buffer, core.HINT_PLAN.value, core.readPlan(goal))],
  deals: Boolean(core.planDeals(goal)),
  score: core.planScore(goal),
});

/** Where a goal's plan ends, as the columns of a view. */
export const planEnd = (core: HintCore, goal: Goal): number[] => [
  ...new Uint8Array(core.memory.buffer, core.HINT_VIEW.value + COLUMNS_AT, core.viewPlanEnd(goal)),
];

/** Keeps a chance short of 1, so that it has log-odds. */
const MAX_SCORE = 12;

export const chanceOf = (core: HintCore, goal: Goal): number =>
  1 / (1 + Math.exp(-Math.min(core.planScore(goal), MAX_SCORE)));
