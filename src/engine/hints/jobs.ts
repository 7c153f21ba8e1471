// The worker's half of hints and grades: hands a position to the WASM, and lets it work a slice at a time.

import type { Move } from '../../rules/position.js';
import type { Core } from '../core.js';
import type { Job, JobContext } from '../job.js';
import { readMoves, writeMoves, writePosition } from '../pack.js';
import { stuckJob } from '../solve-job.js';

export interface HintRequest {
  /** From `packPosition`, as are those of the history. */
  position: Uint8Array;
  history: Uint8Array[];
  hasStock: boolean;
  relaxed: boolean;
  maxPositions: number;
  /** The first hint's plan, if that is settled and only alternatives to it are wanted. Otherwise empty. */
  settled: Move[];
}

export interface FoundPlan {
  /** Each is a move, a carry, a swap or a deal. */
  steps: Move[][];
  chance: number;
}

function readPlan(core: Core, index: number): FoundPlan {
  const moves = readMoves(core, core.writeHint(index));
  const steps: Move[][] = [];
  for (let first = 0; first < moves.length; first += steps.at(-1)!.length)
    steps.push(moves.slice(first, first + core.hintStepLength(index, first)));
  return { steps, chance: core.hintChance(index) };
}

/** Nearly every stuck position is proved so in under a hundred. */
const STUCK_POSITIONS = 2000;

/** The plans, best first. A settled one is left out, since the caller has it. */
export function* hintJob(context: JobContext, request: HintRequest): Job<FoundPlan[]> {
  const { core } = context;
  const { settled } = request;
  // The solver sees hidden cards, but a stuck position has no plan however they lie.
  const mayBeStuck = !request.hasStock && settled.length === 0;
  if (mayBeStuck && (yield* stuckJob(context, { ...request, maxPositions: STUCK_POSITIONS }))) return [];
  core.unpackWeights();
  core.clearHistory();
  for (const earlier of request.history) {
    writePosition(core, earlier);
    core.avoidPosition();
  }
  writePosition(core, request.position);
  writeMoves(core, settled);
  core.beginHints(request.relaxed, request.maxPositions, settled.length);
  while (!core.continueHints()) yield;
  const plans = Array.from({ length: core.hintCount() }, (_, index) => readPlan(core, index));
  return settled.length > 0 ? plans.slice(1) : plans;
}

/** How many positions each trial game searches for a decision. The budgets differ so that the games do. */
const TRIAL_BUDGETS = [40, 120];

/** From 0, for a deal that looked lost throughout two quick games, to 1. */
export function* easeJob({ core }: JobContext, position: Uint8Array): Job<number> {
  let sum = 0;
  core.unpackWeights();
  writePosition(core, position);
  for (const budget of TRIAL_BUDGETS) {
    core.beginTrialGame(budget);
    while (!core.continueTrialGame()) yield;
    sum += core.trialEase();
  }
  return sum / TRIAL_BUDGETS.length;
}
