// Rounds the weights to a byte each, so that they fit the download. assembly/hints/network/unpack.ts reads the result.

import { gzipSync } from 'node:zlib';
import type { Shape } from './shape.js';

/** What the rest of the single file leaves of its 175 kB. */
export const MAX_GZIPPED_BYTES = 29_000;

// As multiples of a table unit's importance. These gave the least error in the network's value for the bytes.
const COLUMN_IMPORTANCE = 1.7;
const MATRIX_IMPORTANCE = 100;

/** `count` weights, `stride` apart from `start` on. */
interface Strip {
  start: number;
  stride: number;
  count: number;
}

/** A strip, and how much an error in it tells on the network's value. */
type WeighedStrip = Strip & { importance: number };
/** A strip's weights as whole numbers of `step`s. */
type PackedStrip = Strip & { step: number; bytes: number[] };

const stripOf = (start: number, end: number, stride = 1): Strip => ({
  start,
  stride,
  count: Math.ceil((end - start) / stride),
});

const weightsIn = (weights: Float32Array, { start, stride, count }: Strip): number[] =>
  Array.from({ length: count }, (_, index) => weights[start + index * stride]);

const rootMeanSquare = (numbers: number[]): number =>
  Math.sqrt(numbers.reduce((sum, number) => sum + number * number, 0) / numbers.length);

/** There is a strip for the weights into each unit. They matter as much as the weights out of that unit are large. */
function weighStrips(shape: Shape, weights: Float32Array): WeighedStrip[] {
  const { TABLE_ROWS, SHARE_MATRIX, TOP_MATRIX, TOP_BIASES, OUTPUTS, WEIGHT_COUNT } = shape;
  const layer = (width: number, into: [number, number], out: [number, number], scale: number): WeighedStrip[] =>
    Array.from({ length: width }, (_, unit) => ({
      ...stripOf(into[0] + unit, into[1], width),
      importance: scale * rootMeanSquare(weightsIn(weights, stripOf(out[0] + unit, out[1], width))),
    }));
  return [
    ...layer(shape.COLUMN_WIDTH, [0, TABLE_ROWS], [SHARE_MATRIX, TOP_MATRIX], COLUMN_IMPORTANCE),
    ...layer(shape.TABLE_WIDTH, [TABLE_ROWS, SHARE_MATRIX], [TOP_MATRIX, TOP_BIASES], 1),
    { ...stripOf(SHARE_MATRIX, TOP_MATRIX), importance: MATRIX_IMPORTANCE },
    { ...stripOf(TOP_MATRIX, TOP_BIASES), importance: MATRIX_IMPORTANCE },
    { ...stripOf(TOP_BIASES, OUTPUTS), importance: Infinity },
    { ...stripOf(OUTPUTS, WEIGHT_COUNT), importance: Infinity },
  ];
}

/** Strips that round to nothing are left out, and like ones are put together, where gzip packs them better. */
export function packWeights(shape: Shape, floats: Float32Array, coarseness: number): PackedStrip[] {
  const weights = floats.map((weight) => weight * shape.UNIT);
  return weighStrips(shape, weights)
    .map(({ importance, ...strip }) => {
      const own = weightsIn(weights, strip);
      const step = Math.max(Math.round(coarseness / importance), Math.ceil(Math.max(...own.map(Math.abs)) / 127), 1);
      return { ...strip, step, bytes: own.map((weight) => Math.round(weight / step)) };
    })
    .filter(({ bytes }) => bytes.some(Boolean))
    .sort((first, second) => rootMeanSquare(first.bytes) - rootMeanSquare(second.bytes));
}

const headerOf = ({ start, stride, count, step }: PackedStrip): number[] => [start, stride, count, step];

export function gzippedSize(strips: PackedStrip[]): number {
  const parts = [Int32Array.from(strips.flatMap(headerOf)), Int8Array.from(strips.flatMap(({ bytes }) => bytes))];
  return gzipSync(Buffer.concat(parts.map(({ buffer }) => new Uint8Array(buffer))), { level: 9 }).length;
}

/** The finest rounding that fits. It is stored with the weights, so that every build rounds them alike. */
export function fittingCoarseness(shape: Shape, weights: Float32Array): number {
  let [tooFine, fits] = [0, 4096];
  while (fits - tooFine > 1) {
    const middle = (tooFine + fits) / 2;
    if (gzippedSize(packWeights(shape, weights, middle)) <= MAX_GZIPPED_BYTES * 0.99) fits = middle;
    else tooFine = middle;
  }
  return fits;
}

/** An AssemblyScript module that holds the strips. */
export const packedSource = (strips: PackedStrip[]): string => `
export const STRIP_COUNT = ${strips.length};
export const STRIPS = memory.data<i32>([${strips.flatMap(headerOf)}]);
export const PACKED_WEIGHTS = memory.data<i8>([${strips.flatMap(({ bytes }) => bytes)}]);
`;
