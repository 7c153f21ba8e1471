import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LAST_DIGITS, LOW_DIGITS } from '../../src/engine/hints/weights.js';

const MAX_GZIPPED_BYTES = 33_000;

function encodeNumber(number: number): string {
  let folded = number < 0 ? -2 * number - 1 : 2 * number;
  let text = '';
  for (; folded >= LAST_DIGITS.count; folded >>= LOW_DIGITS.bits)
    text += String.fromCharCode(LOW_DIGITS.first + (folded % 2 ** LOW_DIGITS.bits));
  return text + String.fromCharCode(LAST_DIGITS.first + folded);
}

export const encodeLayer = (weights: ArrayLike<number>, step: number): string =>
  [step, ...Array.from(weights, (weight) => Math.round(weight / step))].map(encodeNumber).join('');

/** Rounds the features' rows, which end at `denseFrom`, only as coarsely as it takes to fit the download. */
export function encodeWeights(weights: Float32Array, denseFrom: number): string {
  const dense = encodeLayer(weights.subarray(denseFrom), 1);
  for (let step = 1; ; step++) {
    const text = `${encodeLayer(weights.subarray(0, denseFrom), step)} ${dense}`;
    if (gzipSync(text).length <= MAX_GZIPPED_BYTES) return text;
  }
}

export function writeWeightsFile(file: string, text: string, games: number): void {
  const header = `// Written by \`npm run train\` after ${games} games. hints/weights.ts reads it.`;
  writeFileSync(file, `${header}\nexport const HINT_WEIGHTS: string =\n  '${text}';\n`);
}
