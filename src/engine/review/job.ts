// The worker's half of a review: compares where the player's decision ended with where the best plan does.

import type { Move } from '../../rules/position.js';
import type { Core } from '../core.js';
import type { Job, JobContext } from '../job.js';
import { writeMoves, writePosition } from '../pack.js';

/** A decision's last move, and the packed position that it is made in. */
export interface Ending {
  position: Uint8Array;
  move: Move;
}

export interface JudgeRequest {
  played: Ending;
  /** Left out if it comes to the same as the player's. */
  best?: Ending;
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

/** How many draws to make, and each one's share of the budget. A turned card takes 13 draws to try every rank. */
interface Sampling {
  draws: number;
  share: number;
}

const QUICK: Sampling = { draws: 26, share: 0.006 };
const CAREFUL: Sampling = { draws: 39, share: 0.03 };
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
  return core.estimatedChance();
}

function* meanOverDraws(core: Core, ending: Ending, request: JudgeRequest, { draws, share }: Sampling): Job<number> {
  setEnding(core, ending, request);
  let [sum, total] = [0, 0];
  for (let draw = 0; draw < draws; draw++) {
    const weight = core.drawWeight(draw);
    if (weight > 0) sum += weight * core.chanceAfterDraw(draw, Math.ceil(request.maxPositions * share));
    total += weight;
    yield;
  }
  return sum / total;
}

/** A loss is measured in two ways, and only as much as both find is held against the player. */
export function* judgeJob({ core }: JobContext, request: JudgeRequest): Job<Judgement> {
  const { played, best } = request;
  core.unpackWeights();
  const expected = yield* meanOverDraws(core, played, request, QUICK);
  writePosition(core, request.outcome);
  const luck = core.chanceAfterTrueCards(Math.ceil(request.maxPositions * QUICK.share)) - expected;
  if (!best) return { loss: 0, luck };

  const estimated = (yield* estimate(core, best, request)) - (yield* estimate(core, played, request));
  if (estimated <= 0) return { loss: 0, luck };
  const sampled =
    estimated < MISTAKE
      ? (yield* meanOverDraws(core, best, request, QUICK)) - expected
      : (yield* meanOverDraws(core, best, request, CAREFUL)) - (yield* meanOverDraws(core, played, request, CAREFUL));
  return { loss: Math.max(Math.min(estimated, sampled), 0), luck };
}
