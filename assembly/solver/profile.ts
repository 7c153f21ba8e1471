// A profile is the set of weights that one segment of one attempt scores by, made from the table in weights.ts.

import { allocate } from './arena';
import { random } from './random';
import { Term } from './terms';
import { WEIGHTS } from './weights';

const enum WeightColumn {
  FirstRow,
  LastRow,
  NoStock,
  Shortening,
  Count,
}

/** What one uncovered card, or one run that wants a place, counts for in the 16-bit lanes of `ScoreParts`. */
export const UNIT: i16 = 256;
/** A weight in a lane is a whole number: its value times this. */
export const LANE_SCALE: f32 = 64;

/** Attempts are numbered in this order. Every number after `Thorough` is another thorough attempt. */
export const enum Attempt {
  /** Not an attempt at a win, but the search for a shorter line. */
  Shortening = -1,
  Quick = 0,
  QuickRetry = 1,
  Thorough = 2,
}

/** The most by which a repeated thorough attempt varies each weight, as a share of it. */
const JITTER: f32 = 0.25;
const ROWS_IN_A_DEAL = 5;

/** A profile has one of these for each term. */
@unmanaged
class Weight {
  value: f32;
  /** The same in fixed point, for SIMD code. */
  lane: i16;
}

const WEIGHT_BYTES = (<i32>offsetof<Weight>() + 3) & ~3;
const PROFILE_BYTES = Term.Count * WEIGHT_BYTES;

export function weightsAddress(): usize {
  return WEIGHTS;
}

function tuned(term: i32, column: WeightColumn): f32 {
  return load<f32>(WEIGHTS + (term * WeightColumn.Count + column) * sizeof<f32>());
}

/** A weight runs in a straight line from its value with five rows left to its value with one. */
function blended(term: i32, rowsLeft: i32): f32 {
  if (rowsLeft == 0) return tuned(term, WeightColumn.NoStock);
  const late = tuned(term, WeightColumn.LastRow);
  const earliness = <f32>(min(rowsLeft, ROWS_IN_A_DEAL) - 1) / <f32>(ROWS_IN_A_DEAL - 1);
  return late + (tuned(term, WeightColumn.FirstRow) - late) * earliness;
}

/** A weight in fixed point. The scale depends on whether it is a share, an amount of supply or demand, or a bonus. */
function asLane(term: i32, weight: f32): i32 {
  if (term < Term.DemandOfFit) return <i32>(min<f32>(max<f32>(weight, 0), 1) * <f32>i16.MAX_VALUE);
  if (term < Term.Match || term >= Term.SupplyCap) return <i32>(max<f32>(weight, 0) * <f32>UNIT);
  return <i32>(weight * LANE_SCALE);
}

/** The weights of the segment that is being searched. */
const CURRENT = memory.data(PROFILE_BYTES, 16);

export function useProfile(profile: usize): void {
  // Copied, because a weight at a fixed address is the quickest to read.
  memory.copy(CURRENT, profile, PROFILE_BYTES);
}

export function weight(term: Term): f32 {
  return changetype<Weight>(CURRENT + term * WEIGHT_BYTES).value;
}

/** A weight in each of eight 16-bit lanes. */
export function lanes(term: Term): v128 {
  return v128.load16_splat(CURRENT + term * WEIGHT_BYTES, offsetof<Weight>('lane'));
}

/** The weights are tuned for the first attempt. A retry wants any line at all, so it cares more for having moves. */
function retryFactor(term: i32): f32 {
  if (term == Term.Step) return 0.5;
  if (term == Term.OffSuit) return 0.75;
  return term == Term.Match || term == Term.DealMatch ? 1.3 : 1;
}

/** On top of that, a thorough attempt tries more varied deals, and digs deeper and for longer in the last segment. */
function thoroughFactor(term: i32, hasStock: bool): f32 {
  switch (term) {
    case Term.Empty1:
    case Term.SupplyFloor:
      return 1.3;
    case Term.Sibling:
      return 4;
    case Term.Noise:
      return hasStock ? 3 : 1;
    case Term.Step:
      return hasStock ? 1 : 0.3;
    case Term.Carry:
    case Term.RepeatSource:
    case Term.RepeatTarget:
      return hasStock ? 1 : 0.7;
    case Term.Budget:
      return hasStock ? 0.6 : 1.5;
    default:
      return 1;
  }
}

function weightFor(term: i32, rowsLeft: i32, attempt: Attempt): f32 {
  if (attempt == Attempt.Shortening) return tuned(term, WeightColumn.Shortening);
  let factor: f32 = 1;
  if (attempt >= Attempt.QuickRetry) factor *= retryFactor(term);
  if (attempt >= Attempt.Thorough) factor *= thoroughFactor(term, rowsLeft > 0);
  if (attempt > Attempt.Thorough) factor *= 1 + JITTER * (2 * random() - 1);
  return blended(term, rowsLeft) * factor;
}

/** Makes the weights for one segment of an attempt. */
export function createProfile(rowsLeft: i32, attempt: Attempt): usize {
  const profile = allocate(PROFILE_BYTES);
  for (let term = 0; term < Term.Count; term++) {
    const entry = changetype<Weight>(profile + term * WEIGHT_BYTES);
    entry.value = weightFor(term, rowsLeft, attempt);
    entry.lane = <i16>asLane(term, entry.value);
  }
  return profile;
}
