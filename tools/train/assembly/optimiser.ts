// The weights as floats, and Adam with weight decay to move them.

import { WEIGHT_COUNT } from '../../../assembly/hints/network/shape';
import { FLOAT } from './vectors';

const BYTES = WEIGHT_COUNT * FLOAT;

/** The weights, their running average, and Adam's two moments. */
export const STATE_BYTES = BYTES * 4;
export const STATE = memory.data(STATE_BYTES, 64);
const AVERAGE = BYTES;
const MEAN = BYTES * 2;
const SQUARE = BYTES * 3;

export const GRADIENT = memory.data(BYTES, 64);

const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.002;
/**
 * Huge for Adam, so that rare features move as under plain gradient descent: little. Given full steps they learn the
 * luck of their few games, and a search over thousands of positions finds every such flaw.
 */
const DAMPING: f32 = 3;
/** Keeps the moments of unused weights from sinking into denormal numbers, which are slow. */
const FLOOR: f32 = 1e-12;

function blend(from: v128, to: v128, rate: f32): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), f32x4.splat(rate)));
}

/** Takes one step down the gradient gathered since the last one. */
export function descend(rate: f32, decay: f32, averageRate: f32): void {
  for (let offset: usize = 0; offset < <usize>BYTES; offset += 16) {
    const at = STATE + offset;
    const gradient = f32x4.add(v128.load(GRADIENT + offset), f32x4.splat(FLOOR));
    const mean = blend(v128.load(at, MEAN), gradient, MEAN_RATE);
    const square = blend(v128.load(at, SQUARE), f32x4.mul(gradient, gradient), SQUARE_RATE);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(DAMPING)));
    const kept = f32x4.mul(v128.load(at), f32x4.splat(1 - rate * decay));
    const weights = f32x4.sub(kept, f32x4.mul(step, f32x4.splat(rate)));
    v128.store(at, weights);
    v128.store(at, blend(v128.load(at, AVERAGE), weights, averageRate), AVERAGE);
    v128.store(at, mean, MEAN);
    v128.store(at, square, SQUARE);
    v128.store(GRADIENT + offset, f32x4.splat(0));
  }
}
