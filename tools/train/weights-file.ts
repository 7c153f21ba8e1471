// Rounds the weights to fit the download, and writes them as src/engine/hints/weights.ts reads them.

import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LAST_DIGITS, LOW_DIGITS } from '../../src/engine/hints/weights.js';
import type { TrainingCore } from './core.js';

/** What the rest of the single file leaves of its 100 kB. */
const MAX_GZIPPED_BYTES = 18_600;

// Beside a table unit's. These gave the least error in the network's value for the bytes.
const COLUMN_IMPORTANCE = 2.2;
const MATRIX_IMPORTANCE = 100;

/** Every `stride`th weight from `start` up to `end`. */
interface Strip {
  start: number;
  stride: number;
  end: number;
}

/** A strip, and how much an error in it tells on the network's value. */
type WeighedStrip = Strip & { importance: number };

function encodeNumber(number: number): string {
  let folded = number < 0 ? -2 * number - 1 : 2 * number;
  let text = '';
  for (; folded >= LAST_DIGITS.count; folded >>= LOW_DIGITS.bits)
    text += String.fromCharCode(LOW_DIGITS.first + (folded % 2 ** LOW_DIGITS.bits));
  return text + String.fromCharCode(LAST_DIGITS.first + folded);
}

const weightsOf = (weights: Float32Array, { start, stride, end }: Strip): number[] =>
  Array.from({ length: Math.ceil((end - start) / stride) }, (_, index) => weights[start + index * stride]);

const sizeOf = (numbers: number[]): number => Math.hypot(...numbers) / Math.sqrt(numbers.length);

/** A strip for the weights into each unit. They matter as much as the weights out of that unit are large. */
function stripsOf(core: TrainingCore, weights: Float32Array): WeighedStrip[] {
  const [table, share, top, biases, count] = (
    ['TABLE_ROWS', 'SHARE_MATRIX', 'TOP_MATRIX', 'TOP_BIASES', 'WEIGHT_COUNT'] as const
  ).map((name) => core[name].value as number);
  const [columnWidth, tableWidth] = [core.COLUMN_WIDTH.value, core.TABLE_WIDTH.value];
  const layer = (start: number, end: number, width: number, out: [number, number], scale: number): WeighedStrip[] =>
    Array.from({ length: width }, (_, unit) => {
      const outgoing = weightsOf(weights, { start: out[0] + unit, stride: width, end: out[1] });
      return { start: start + unit, stride: width, end, importance: scale * sizeOf(outgoing) };
    });
  return [
    ...layer(0, table, columnWidth, [share, top], COLUMN_IMPORTANCE),
    ...layer(table, share, tableWidth, [top, biases], 1),
    { start: share, stride: 1, end: biases, importance: MATRIX_IMPORTANCE },
    { start: biases, stride: 1, end: count, importance: Infinity },
  ];
}

function encodeStrips(weights: Float32Array, strips: WeighedStrip[], coarseness: number): string {
  const rounded = strips.map((strip) => {
    const step = Math.min(Math.max(Math.round(coarseness / strip.importance), 1), 1000);
    return { ...strip, step, steps: weightsOf(weights, strip).map((weight) => Math.round(weight / step)) };
  });
  // Like with like packs better.
  return rounded
    .filter(({ steps }) => steps.some(Boolean))
    .sort((first, second) => sizeOf(first.steps) - sizeOf(second.steps))
    .map(({ start, stride, step, steps }) => [start, stride, step, ...steps].map(encodeNumber).join(''))
    .join(' ');
}

export function encodeWeights(core: TrainingCore, weights: Float32Array, maxBytes = MAX_GZIPPED_BYTES): string {
  const strips = stripsOf(core, weights);
  for (let coarseness = 20; ; coarseness *= 1.03) {
    const text = encodeStrips(weights, strips, coarseness);
    if (gzipSync(text).length <= maxBytes) return text;
  }
}

export function writeWeightsFile(file: string, text: string, games: number): void {
  const header = `// Written by \`npm run train\` after ${games} games. hints/weights.ts reads it.`;
  writeFileSync(file, `${header}\nexport const HINT_WEIGHTS: string =\n  '${text}';\n`);
}
