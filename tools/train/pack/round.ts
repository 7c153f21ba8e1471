// Rounds a matrix of weights with error feedback: later weights make up for the rounding of earlier ones, and each gets
// a step that suits the harm that it can still do.

import type { Sensitivity, Square } from './sensitivity.js';
import { addScaled } from './vectors.js';

/** Raises each square's diagonal by this share, so that no weight is trusted to make up for too much. */
const DAMPING = 0.15;
/** Of the diagonal's mean: what a feature counts for if no game showed it. */
const LEAST_HARM = 1e-5;
/** A weight goes up to the next step only from this far on, since small numbers pack better. */
const ROUND_UP_FROM = 0.6;
const MAX_STEPS = 127;
/** A row whose steps are coarser than this is left out. */
const MAX_SCALE = 32;

/** One row or unit, in the order of rounding. */
interface Line {
  index: number;
  /** How much of each earlier line's error it takes on. */
  feedback: Float64Array;
  /** The square of what an error of 1 here does to the answers, once later lines have made up for it. */
  harm: number;
}

/** The LDL decomposition, from the last line up. The lines that matter least are rounded first. */
function linesOf(square: Square): Line[] {
  const floor = (LEAST_HARM * square.reduce((sum, row, index) => sum + row[index], 0)) / square.length;
  const order = [...square.keys()].sort((first, second) => square[first][first] - square[second][second]);
  const left = order.map((row) =>
    Float64Array.from(order, (other) =>
      row === other ? square[row][row] * (1 + DAMPING) + floor : square[Math.max(row, other)][Math.min(row, other)],
    ),
  );
  const lines: Line[] = [];
  for (let last = order.length - 1; last >= 0; last--) {
    const harm = left[last][last];
    const feedback = left[last].slice(0, last).map((shared) => shared / harm);
    feedback.forEach((share, row) => addScaled(left[row], left[last], -share));
    lines.unshift({ index: order[last], feedback, harm });
  }
  return lines;
}

export interface RoundedRow {
  /** 0 for a row of zeros. */
  scale: number;
  steps: Int8Array;
}

export interface RoundedMatrix {
  unitScales: number[];
  rows: RoundedRow[];
}

/** Returns a function that rounds the matrix. `weights` count in `UNIT`s, and two points of `coarseness` double every step. */
export function rounderOf(sensitivity: Sensitivity, weights: Float32Array): (coarseness: number) => RoundedMatrix {
  const [rowLines, unitLines] = [linesOf(sensitivity.rows), linesOf(sensitivity.units)];
  const width = unitLines.length;
  const topHarm = Math.max(...unitLines.map(({ harm }) => harm));
  const topShare = topHarm / sensitivity.units.reduce((sum, row, index) => sum + row[index], 0);
  const unitScales: number[] = [];
  for (const { index, harm } of unitLines) unitScales[index] = Math.round(Math.log2(topHarm / harm));

  /** Goes on to a coarser scale if a weight is too large for a byte. */
  function roundRow(wanted: Float64Array, scale: number): RoundedRow & { rounded: Float64Array } {
    const [steps, rounded] = [new Int8Array(width), new Float64Array(width)];
    for (const { index, feedback } of scale > MAX_SCALE ? [] : unitLines) {
      let weight = wanted[index];
      feedback.forEach((share, at) => (weight += share * (wanted[unitLines[at].index] - rounded[unitLines[at].index])));
      const step = Math.SQRT2 ** (scale - 1 + unitScales[index]);
      const count = Math.floor(Math.abs(weight) / step + 1 - ROUND_UP_FROM);
      if (count > MAX_STEPS) return roundRow(wanted, scale + 1);
      steps[index] = Math.sign(weight) * count;
      rounded[index] = Math.round(steps[index] * step);
    }
    return { scale: steps.some(Boolean) ? scale : 0, steps, rounded };
  }

  return (coarseness) => {
    const rows: RoundedRow[] = [];
    const errors: Float64Array[] = [];
    for (const { index, feedback, harm } of rowLines) {
      const start = sensitivity.start + index * width;
      const exact = Float64Array.from(weights.subarray(start, start + width));
      const wanted = exact.slice();
      feedback.forEach((share, at) => addScaled(wanted, errors[at], share));
      const { rounded, ...row } = roundRow(wanted, Math.max(Math.round(coarseness - Math.log2(harm * topShare)), 1));
      rows[index] = row;
      errors.push(exact.map((weight, unit) => weight - rounded[unit]));
    }
    return { unitScales, rows };
  };
}
