// Chooses the games of self-play. assembly/self-play.ts plays them.

import { packPosition, writePosition } from '../../src/engine/pack.js';
import { MAX_DEAL, opening } from '../../src/rules/opening.js';
import type { Shape } from '../network/shape.js';
import { seededRandom } from '../players/random.js';
import { samplesIn, type TrainingCore } from './core.js';
import type { Lesson } from './schedule.js';

/** Deals below this are kept for tuning and for reports. */
const FIRST_TRAINING_DEAL = 1_000_000;
/** Of every twenty games. */
const SUIT_MIX = [1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4];
const FACE_UP_SHARE = 0.02;
/** By suit count: the share of games that begin carelessly, as a person's may. */
const CARELESS_SHARE = [0, 0.6, 0.2, 0.1, 0.05];
const MAX_CARELESS_DECISIONS = 30;
/** By suit count: how often a game is played again from a cramped position. With few suits, little else is lost. */
const REPLAYS = [0, 4, 1, 0, 0];

export interface PlayedGame {
  suits: number;
  /** From 0 for a loss to 1 for a win. Only a game from an ordinary opening has one. */
  result?: number;
  samples: Uint8Array;
}

/** As the network plays with them. */
export const integerWeights = (shape: Shape, weights: Float32Array): Int16Array =>
  Int16Array.from(weights, (weight) => Math.round(weight * shape.UNIT));

export function playGame(core: TrainingCore, seed: number, lesson: Lesson): PlayedGame {
  const random = seededRandom(seed);
  const suits = SUIT_MIX[Math.floor(random() * SUIT_MIX.length)];
  const deal = FIRST_TRAINING_DEAL + Math.floor(random() * (MAX_DEAL - FIRST_TRAINING_DEAL));
  const faceUp = random() < FACE_UP_SHARE;
  const careless = random() < CARELESS_SHARE[suits] ? Math.ceil(random() * MAX_CARELESS_DECISIONS) : 0;
  const { positions, explorePercent, gainSamples, consolation, lambda, isQuiet } = lesson;
  const play = (): number => core.playGame(positions, explorePercent, gainSamples, consolation, lambda, isQuiet);

  writePosition(core, packPosition(opening({ suits, deal, faceUp })));
  core.beginGame(seed, careless);
  const result = play();
  for (let replay = 0; replay < REPLAYS[suits] && core.returnToCrampedPosition(); replay++) play();
  const samples = samplesIn(core, core.sampleCount()).slice();
  return { suits, result: faceUp || careless ? undefined : result, samples };
}
