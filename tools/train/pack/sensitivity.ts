// Measures how errors in a network's weights would tell on its answers.

import type { Shape } from '../../network/shape.js';
import type { TrainingCore } from '../core.js';
import { integerWeights, playGame } from '../games.js';
import type { Lesson } from '../schedule.js';
import { addScaled, dot } from './vectors.js';

/** Symmetric, so only its lower half need be filled. */
export type Square = Float64Array[];

/** For one matrix of weights: how strongly each two of its rows act together on the answers, and each two units. */
export interface Sensitivity {
  start: number;
  rows: Square;
  units: Square;
}

/** The games that show what a network will be asked. */
export interface TrialGames {
  player: Float32Array;
  lesson: Lesson;
  count: number;
}

const squareOf = (size: number): Square => Array.from({ length: size }, () => new Float64Array(size));

/** In the order of assembly/hints/network/unpack.ts. */
const matricesOf = (shape: Shape): [start: number, end: number, width: number][] => [
  [0, shape.TABLE_ROWS, shape.COLUMN_WIDTH],
  [shape.TABLE_ROWS, shape.SHARE_MATRIX, shape.TABLE_WIDTH],
  [shape.SHARE_MATRIX, shape.TOP_MATRIX, shape.COLUMN_WIDTH],
  [shape.TOP_MATRIX, shape.TOP_BIASES, shape.TABLE_WIDTH],
  [shape.TOP_BIASES, shape.WEIGHT_COUNT, shape.TOP_WIDTH],
];

function addGradient({ start, rows, units }: Sensitivity, gradient: Float32Array): void {
  const width = units.length;
  const active: [row: number, slopes: Float32Array][] = [];
  for (let row = 0; row < rows.length; row++) {
    const slopes = gradient.subarray(start + row * width, start + (row + 1) * width);
    if (dot(slopes, slopes) === 0) continue;
    active.push([row, slopes]);
    for (const [other, otherSlopes] of active) rows[row][other] += dot(slopes, otherSlopes);
    for (let unit = 0; unit < width; unit++) if (slopes[unit]) addScaled(units[unit], slopes, slopes[unit]);
  }
}

export function measureSensitivity(
  core: TrainingCore,
  shape: Shape,
  weights: Float32Array,
  { player, lesson, count }: TrialGames,
): Sensitivity[] {
  const matrices = matricesOf(shape).map(([start, end, width]) => ({
    start,
    rows: squareOf((end - start) / width),
    units: squareOf(width),
  }));
  new Float32Array(core.memory.buffer, core.STATE.value).set(weights);
  new Int16Array(core.memory.buffer, core.SEARCH_WEIGHTS.value).set(integerWeights(shape, player));
  for (let seed = 0; seed < count; seed++) {
    playGame(core, seed, lesson);
    for (let index = 0; index < core.sampleCount(); index++) {
      core.setGapGradient(index);
      const gradient = new Float32Array(core.memory.buffer, core.GRADIENT.value, shape.WEIGHT_COUNT);
      for (const matrix of matrices) addGradient(matrix, gradient);
    }
  }
  return matrices;
}
