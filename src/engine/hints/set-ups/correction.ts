// The hint network has learned only from games, and takes a column of fifty face-down cards for one of five. For a
// position that no game reaches, a second, tiny network corrects its chances. The choice of plan stays as it is.

import type { Position } from '../../../rules/position.js';
import { describeSetUp, isLikeAGame } from './features.js';
import { SET_UP_LAYERS } from './weights.js';

/** A line through the log-odds of winning. It rises, so plans keep their order. */
export interface Correction {
  slope: number;
  offset: number;
}

/** A row for each output: a weight for each input, and then a bias. */
export type LayerWeights = number[][];

export const applyLayer = (layer: LayerWeights, inputs: number[]): number[] =>
  layer.map((row) => inputs.reduce((sum, input, index) => sum + input * row[index], row.at(-1)!));

/** Keeps a chance short of 0 and 1, which are for proofs. */
const MAX_LOG_ODDS = 12;

export const logOddsOf = (chance: number): number => Math.log(chance / (1 - chance));

export const chanceOf = (logOdds: number): number =>
  1 / (1 + Math.exp(-Math.max(Math.min(logOdds, MAX_LOG_ODDS), -MAX_LOG_ODDS)));

/** Rounded, because the last bits of `Math.exp` and its like differ between browsers. */
export const corrected = (chance: number, correction?: Correction): number =>
  correction ? Math.fround(chanceOf(correction.slope * logOddsOf(chance) + correction.offset)) : chance;

/** Undefined where the hint network needs none. */
export function correctionFor(position: Position, relaxed: boolean): Correction | undefined {
  if (isLikeAGame(position)) return undefined;
  const units = applyLayer(SET_UP_LAYERS[0], describeSetUp(position, relaxed)).map(Math.tanh);
  const [logSlope, offset] = applyLayer(SET_UP_LAYERS[1], units);
  return { slope: Math.exp(logSlope), offset };
}
