// The worker's half of a review: compares the end of the player's decision with the end of the best plan.

import type { Move } from '../../rules/position.js';
import type { Core } from '../core.js';
import { corrected, type Correction } from '../hints/set-ups/correction.js';
import type { Job, JobContext } from '../job.js';
import { writeMoves, writePosition } from '../pack.js';
import { luckOf, meanOf, type Draw } from './luck.js';

/** A decision's last move, and the packed position that it is made in. */
export interface Ending {
  position: Uint8Array;
  move: Move;
}

export interface JudgeRequest {
  played: Ending;
  /** Left out if it comes to the same as the player's. */
  best?: Ending;
  /** The chance of winning by the best plan. */
  chance: number;
  /** What the network's chances need, if the decision began in a set-up. */
  correction?: Correction;
  /** The position once the new cards were seen. Only `luck` depends on it. */
  outcome: Uint8Array;
  relaxed: boolean;
  maxPositions: number;
}

export interface Judgement {
  loss: number;
  luck: number;
}

/** A smaller loss may be only the noise in the network's values. */
export const MISTAKE = 0.03;
/** What is left of a game that looks lost, and is not proved so. */
export const LEAST_CHANCE = 1e-6;

/** How many draws to make, and each one's share of the budget. A turned card takes 13 draws to try every rank. */
interface Sampling {
  draws: number;
  share: number;
}

const QUICK: Sampling = { draws: 26, share: 0.003 };
const CAREFUL: Sampling = { draws: 39, share: 0.015 };
const ESTIMATE_SHARE = 0.25;

function setEnding(core: Core, { position, move }: Ending, { relaxed }: JudgeRequest): void {
  writePosition(core, position);
  writeMoves(core, [move]);
  core.setEnding(relaxed);
}

function* estimate(core: Core, ending: Ending, request: JudgeRequest): Job<number> {
  setEnding(core, ending, request);
  core.beginEstimate(Math.ceil(request.maxPositions * ESTIMATE_SHARE));
  while (!core.continueEstimate()) yield;
  return corrected(core.estimatedChance(), request.correction);
}

function* sample(core: Core, ending: Ending, request: JudgeRequest, { draws, share }: Sampling): Job<Draw[]> {
  setEnding(core, ending, request);
  const budget = Math.ceil(request.maxPositions * share);
  const drawn: Draw[] = [];
  for (let draw = 0; draw < draws; draw++) {
    const weight = core.drawWeight(draw);
    if (weight > 0) drawn.push({ chance: corrected(core.chanceAfterDraw(draw, budget), request.correction), weight });
    yield;
  }
  return drawn;
}

/** A loss is measured in two ways, and only as much as both find is held against the player. */
function* measureLoss(core: Core, request: JudgeRequest, playedDraws: Draw[]): Job<number> {
  const { played, best } = request;
  if (!best) return 0;
  const estimated = (yield* estimate(core, best, request)) - (yield* estimate(core, played, request));
  if (estimated <= 0) return 0;
  const isSmall = estimated < MISTAKE;
  const afterBest = yield* sample(core, best, request, isSmall ? QUICK : CAREFUL);
  const afterPlayed = isSmall ? playedDraws : yield* sample(core, played, request, CAREFUL);
  return Math.max(Math.min(estimated, meanOf(afterBest) - meanOf(afterPlayed), request.chance - LEAST_CHANCE), 0);
}

export function* judgeJob({ core }: JobContext, request: JudgeRequest): Job<Judgement> {
  core.unpackWeights();
  const draws = yield* sample(core, request.played, request, QUICK);
  writePosition(core, request.outcome);
  const actual = core.chanceAfterTrueCards(Math.ceil(request.maxPositions * QUICK.share));
  const loss = yield* measureLoss(core, request, draws);
  return { loss, luck: luckOf(corrected(actual, request.correction), draws, request.chance - loss) };
}
