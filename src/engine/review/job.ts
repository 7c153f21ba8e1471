// The worker's half of a review: compares the end of the player's decision with the end of the best plan.

import { LEAST_CHANCE } from '../../plans/odds.js';
import type { Move } from '../../rules/position.js';
import type { Core } from '../core.js';
import { corrected, type Correction } from '../hints/set-ups/correction.js';
import type { Job, JobContext } from '../job.js';
import { writeMoves, writePosition } from '../pack.js';

/** A decision's last move, and the packed position that it is made in. */
export interface Ending {
  position: Uint8Array;
  move: Move;
}

/** What it takes to put a chance on an ending. */
interface EndingOptions {
  /** What the network's chances need, if the decision began in a set-up. */
  correction?: Correction;
  relaxed: boolean;
  maxPositions: number;
}

export interface LossRequest extends EndingOptions {
  played: Ending;
  best: Ending;
  /** The chance of winning by the best plan. */
  chance: number;
}

/** A smaller loss may be only the noise in the network's values. */
export const MISTAKE = 0.03;

/** How many draws to make, and each one's share of the budget. A turned card takes 13 draws to try every rank. */
interface Sampling {
  draws: number;
  share: number;
}

const QUICK: Sampling = { draws: 26, share: 0.003 };
const CAREFUL: Sampling = { draws: 39, share: 0.015 };
const ESTIMATE_SHARE = 0.25;

function setEnding(core: Core, { position, move }: Ending, { relaxed }: EndingOptions): void {
  writePosition(core, position);
  writeMoves(core, [move]);
  core.setEnding(relaxed);
}

function* estimate(core: Core, ending: Ending, request: EndingOptions): Job<number> {
  setEnding(core, ending, request);
  core.beginEstimate(Math.ceil(request.maxPositions * ESTIMATE_SHARE));
  while (!core.continueEstimate()) yield;
  return corrected(core.estimatedChance(), request.correction);
}

/** The mean chance over the cards or rows that might come. */
export function* sample(core: Core, ending: Ending, request: EndingOptions, { draws, share }: Sampling): Job<number> {
  setEnding(core, ending, request);
  const budget = Math.ceil(request.maxPositions * share);
  let [sum, weights] = [0, 0];
  for (let draw = 0; draw < draws; draw++) {
    const weight = core.drawWeight(draw);
    if (weight > 0) sum += weight * corrected(core.chanceAfterDraw(draw, budget), request.correction);
    weights += weight;
    yield;
  }
  return sum / weights;
}

/** A loss is measured in two ways, and only as much as both find is held against the player. */
export function* lossJob({ core }: JobContext, request: LossRequest): Job<number> {
  const { played, best } = request;
  core.unpackWeights();
  const estimated = (yield* estimate(core, best, request)) - (yield* estimate(core, played, request));
  if (estimated <= 0) return 0;
  const sampling = estimated < MISTAKE ? QUICK : CAREFUL;
  const drawn = (yield* sample(core, best, request, sampling)) - (yield* sample(core, played, request, sampling));
  return Math.max(Math.min(estimated, drawn, request.chance - LEAST_CHANCE), 0);
}
