// Packs a network to fit the download. assembly/hints/network/unpack.ts describes the result.

import { gzipSync } from 'node:zlib';
import type { Shape } from '../../network/shape.js';
import type { TrainingCore } from '../core.js';
import { rounderOf, type RoundedMatrix } from './round.js';
import { measureSensitivity, type TrialGames } from './sensitivity.js';

/** Half of what the rest of the single file leaves. */
export const MAX_GZIPPED_BYTES = 16_500;
/** More games than this round no better. */
export const PACKING_GAMES = 300;
const BYTE_OFFSET = 128;

export const gzippedSize = (packed: Uint8Array): number => gzipSync(packed, { level: 9 }).length;

/** Weights of like size go together, where gzip packs them better. */
function numbersOf({ unitScales, rows }: RoundedMatrix): number[] {
  const rowScales = rows.map(({ scale }) => scale);
  const scales = [...new Set(rowScales)].filter(Boolean).sort((first, second) => first - second);
  const weights = scales.flatMap((scale) => {
    const alike = rows.filter((row) => row.scale === scale);
    return unitScales.flatMap((_, unit) => alike.map(({ steps }) => steps[unit]));
  });
  return [...rowScales, ...unitScales, ...weights];
}

/** With the finest rounding that fits. */
export function packNetwork(core: TrainingCore, shape: Shape, weights: Float32Array, games: TrialGames): Uint8Array {
  const inUnits = weights.map((weight) => weight * shape.UNIT);
  const rounders = measureSensitivity(core, shape, weights, games).map((matrix) => rounderOf(matrix, inUnits));
  const pack = (coarseness: number): Uint8Array =>
    Uint8Array.from(
      rounders.flatMap((round) => numbersOf(round(coarseness))),
      (number) => number + BYTE_OFFSET,
    );
  let [tooFine, fits] = [-32, 32];
  while (fits - tooFine > 0.02) {
    const middle = (tooFine + fits) / 2;
    if (gzippedSize(pack(middle)) <= MAX_GZIPPED_BYTES) fits = middle;
    else tooFine = middle;
  }
  return pack(fits);
}
