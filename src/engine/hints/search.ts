// The worker's half of a hint: runs the WASM search over a view.

import type { Job, JobContext } from '../job.js';
import type { Goal, HintCore } from './core.js';
import { decodeWeights } from './weights.js';

export interface HintRequest {
  view: number[];
  /** Views of positions to keep out of. */
  avoided: number[][];
  maxPositions: number;
}

/** A plan as the search holds it. Each step is one move or several: see steps.ts. */
export interface Outline {
  steps: number[];
  deals: boolean;
  /** The log-odds of winning, by the network. */
  score: number;
}

const POSITIONS_PER_SLICE = 2000;
/** Giving up ends a game, so a search that finds no plan gets this many times the budget. */
const LAST_CHANCE_FACTOR = 8;
const LAST_CHANCE_LIMIT = 300_000;
const MAX_OUTLINES = 24;

export function loadWeights(core: HintCore, weights: ArrayLike<number>): void {
  new Int16Array(core.memory.buffer, core.HINT_WEIGHTS.value).set(weights);
}

function* searchOnce(core: HintCore, { view, avoided }: HintRequest, budget: number, allSteps: boolean): Job<Goal> {
  const show = (bytes: number[]): void => new Uint8Array(core.memory.buffer).set(bytes, core.HINT_VIEW.value);
  show(view);
  core.beginHints(budget, avoided.length, allSteps);
  for (const earlier of avoided) {
    show(earlier);
    core.avoidView();
  }
  show(view);
  while (!core.continueHints(POSITIONS_PER_SLICE)) yield;
  return core.bestGoal();
}

/** The goal of the best plan, or 0 if none was found. */
export function* searchForGoal(core: HintCore, request: HintRequest): Job<Goal> {
  const { maxPositions } = request;
  const lastChance = Math.max(maxPositions, Math.min(maxPositions * LAST_CHANCE_FACTOR, LAST_CHANCE_LIMIT));
  return (
    (yield* searchOnce(core, request, maxPositions, false)) ||
    (yield* searchOnce(core, request, lastChance, core.hintsExhausted()))
  );
}

export const readOutline = (core: HintCore, goal: Goal): Outline => ({
  steps: [...new Uint16Array(core.memory.buffer, core.HINT_PLAN.value, core.readPlan(goal))],
  deals: Boolean(core.planDeals(goal)),
  score: core.planScore(goal),
});

const weighted = new WeakSet<object>();

/** The best plan that begins with each step, best first. */
export function* hintJob(context: JobContext, request: HintRequest): Job<Outline[]> {
  const core = context.core as unknown as HintCore;
  if (!weighted.has(core)) loadWeights(core, decodeWeights(context.weights));
  weighted.add(core);
  yield* searchForGoal(core, request);
  core.rankGoals();
  const outlines: Outline[] = [];
  for (let goal; outlines.length < MAX_OUTLINES && (goal = core.nextGoal());) outlines.push(readOutline(core, goal));
  return outlines;
}
