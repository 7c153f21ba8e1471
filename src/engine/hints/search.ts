// The worker's half of a hint: runs the WASM search over a view.

import type { Job, JobContext } from '../job.js';
import { hintCoreOf, planEnd, readOutline, showView, type Goal, type HintCore, type Outline } from './core.js';
import { lookAhead, type Candidate } from './lookahead.js';
import { TURNED } from './view.js';

export interface HintRequest {
  view: number[];
  /** Views of positions to keep out of. */
  avoided: number[][];
  maxPositions: number;
}

const POSITIONS_PER_SLICE = 2000;
/** Giving up ends a game, so a search that finds no plan gets this many times the budget. */
const LAST_CHANCE_FACTOR = 8;
const LAST_CHANCE_LIMIT = 300_000;
const MAX_OUTLINES = 10;

const MIN_LOOKAHEAD_POSITIONS = 4000;
const MAX_CANDIDATES = 4;
/** In log-odds, as is the next. */
const CLOSE_MARGIN = 0.3;
const SURE_SCORE = 8;
/** Past a turned card, a short search is a fair judge only where there is little to do. */
const SMALL_SEARCH_SHARE = 0.1;

function* searchOnce(core: HintCore, { view, avoided }: HintRequest, budget: number, allSteps: boolean): Job<Goal> {
  showView(core, view);
  core.beginHints(budget, avoided.length, allSteps);
  for (const earlier of avoided) {
    showView(core, earlier);
    core.avoidView();
  }
  showView(core, view);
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

/** The best goals that differ in their first step, or else in where their plans end. */
function bestGoals(core: HintCore, byFirstStep: boolean): Goal[] {
  core.rankGoals(byFirstStep);
  const goals: Goal[] = [];
  for (let goal; goals.length < MAX_OUTLINES && (goal = core.nextGoal());) goals.push(goal);
  return goals;
}

/** The best plan and its close rivals of the same kind, if looking ahead can tell them apart. */
function closeCandidates(core: HintCore, maxPositions: number): Candidate[] {
  const isSmall = core.hintPositions.value < maxPositions * SMALL_SEARCH_SHARE;
  const candidates = bestGoals(core, false).map((goal) => ({
    outline: readOutline(core, goal),
    columns: planEnd(core, goal),
  }));
  const best = candidates[0]?.outline;
  const isClose = ({ outline, columns }: Candidate): boolean =>
    outline.score > best.score - CLOSE_MARGIN &&
    outline.deals === best.deals &&
    (best.deals || (isSmall && columns.filter((byte) => byte === TURNED).length === 1));
  return best && best.score < SURE_SCORE && isClose(candidates[0]) ? candidates.filter(isClose) : [];
}

/** Plans, best first. Many are much alike. */
export function* hintJob(context: JobContext, request: HintRequest): Job<Outline[]> {
  const core = hintCoreOf(context);
  yield* searchForGoal(core, request);
  const { view, maxPositions } = request;
  const outlines = bestGoals(core, true).map((goal) => readOutline(core, goal));
  if (maxPositions < MIN_LOOKAHEAD_POSITIONS) return outlines;
  const candidates = closeCandidates(core, maxPositions).slice(0, MAX_CANDIDATES);
  return candidates.length < 2 ? outlines : [yield* lookAhead(core, view, candidates, maxPositions), ...outlines];
}
