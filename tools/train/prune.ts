// Narrows a network to the units that it uses. assembly/hints/network/shape.ts draws the layers.

import type { Shape } from '../network/shape.js';

type Matrix = number[][];

const matrixIn = (weights: Float32Array, start: number, end: number, width: number): Matrix =>
  Array.from({ length: (end - start) / width }, (_, row) => [
    ...weights.subarray(start + row * width, start + (row + 1) * width),
  ]);

const lengthOf = (matrix: Matrix, unit: number): number => Math.hypot(...matrix.map((row) => row[unit]));

/** Each matrix has a column for each unit. A unit matters if the weights both into it and out of it are large. */
const strongestUnits = (into: Matrix, out: Matrix, count: number): number[] =>
  into[0]
    .map((_, unit) => ({ unit, strength: lengthOf(into, unit) * lengthOf(out, unit) }))
    .sort((first, second) => second.strength - first.strength)
    .slice(0, count)
    .map(({ unit }) => unit);

const keepUnits = (matrix: Matrix, units: number[]): number[] =>
  matrix.flatMap((row) => units.map((unit) => row[unit]));

export function prune(weights: Float32Array, wide: Shape, narrow: Shape): Float32Array {
  const columnRows = matrixIn(weights, 0, wide.TABLE_ROWS, wide.COLUMN_WIDTH);
  const tableRows = matrixIn(weights, wide.TABLE_ROWS, wide.SHARE_MATRIX, wide.TABLE_WIDTH);
  const shares = matrixIn(weights, wide.SHARE_MATRIX, wide.TOP_MATRIX, wide.COLUMN_WIDTH);
  const top = matrixIn(weights, wide.TOP_MATRIX, wide.TOP_BIASES, wide.TABLE_WIDTH);
  const sharesByInput = shares[0].map((_, input) => shares.map((row) => row[input]));
  const tableUnits = strongestUnits([...tableRows, ...sharesByInput], top, narrow.TABLE_WIDTH);
  const keptShares = tableUnits.map((unit) => shares[unit]);
  const columnUnits = strongestUnits(columnRows, keptShares, narrow.COLUMN_WIDTH);
  return Float32Array.from([
    ...keepUnits(columnRows, columnUnits),
    ...keepUnits(tableRows, tableUnits),
    ...keepUnits(keptShares, columnUnits),
    ...keepUnits(top, tableUnits),
    ...weights.subarray(wide.TOP_BIASES),
  ]);
}
