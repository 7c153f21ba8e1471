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

/** One whole supply or demand, in the 16-bit lanes of a tally. */
export const UNIT: i16 = 256;
/** Lane weights are whole numbers of this many to a point of score. */
export const LANE_SCALE: f32 = 64;

/** In place of the number of an attempt. */
export const SHORTENING = -1;

/** The most by which a later attempt varies each weight, as a share of it. */
const JITTER: f32 = 0.25;
const ROWS_IN_A_DEAL = 5;
/** A profile holds each weight twice: as a float, and as a lane. */
const PROFILE_BYTES = (Term.Count * 8 + 15) & ~15;

export function weightsAddress(): usize {
  return WEIGHTS;
}

function tuned(term: i32, column: WeightColumn): f32 {
  return load<f32>(WEIGHTS + (term * WeightColumn.Count + column) * 4);
}

function blended(term: i32, rowsLeft: i32): f32 {
  if (rowsLeft == 0) return tuned(term, WeightColumn.NoStock);
  const late = tuned(term, WeightColumn.LastRow);
  const earliness = <f32>(min(rowsLeft, ROWS_IN_A_DEAL) - 1) / <f32>(ROWS_IN_A_DEAL - 1);
  return late + (tuned(term, WeightColumn.FirstRow) - late) * earliness;
}

/** The form that SIMD code reads a weight in. */
function asLane(term: i32, weight: f32): i32 {
  if (term < Term.DemandOfFit) return <i32>(min<f32>(max<f32>(weight, 0), 1) * <f32>i16.MAX_VALUE);
  if (term < Term.Match || term >= Term.SupplyCap) return <i32>(max<f32>(weight, 0) * <f32>UNIT);
  return <i32>(weight * LANE_SCALE);
}

/** The weights of the stage that is being searched. */
const CURRENT = memory.data(PROFILE_BYTES, 16);

export function useProfile(profile: usize): void {
  // Copied, because a weight at a fixed address is the quickest to read.
  memory.copy(CURRENT, profile, PROFILE_BYTES);
}

export function weight(term: Term): f32 {
  return load<f32>(CURRENT + term * 8);
}

/** A weight in each of eight 16-bit lanes. */
export function lanes(term: Term): v128 {
  return v128.load16_splat(CURRENT + term * 8, 4);
}

/** What a hard deal needs is any line at all, so a retry cares less for tidiness and more for having moves. */
function retryFactor(term: i32): f32 {
  if (term == Term.Step) return 0.5;
  if (term == Term.OffSuit) return 0.75;
  return term == Term.Match || term == Term.DealMatch ? 1.3 : 1;
}

function weightFor(term: i32, rowsLeft: i32, attempt: i32): f32 {
  if (attempt == SHORTENING) return tuned(term, WeightColumn.Shortening);
  const retried: f32 = attempt > 0 ? retryFactor(term) : 1;
  const varied: f32 = attempt > 1 ? 1 + JITTER * (2 * random() - 1) : 1;
  return blended(term, rowsLeft) * retried * varied;
}

/** Makes the weights for one stage of an attempt. Attempts count from 0. */
export function createProfile(rowsLeft: i32, attempt: i32): usize {
  const profile = allocate(PROFILE_BYTES);
  for (let term = 0; term < Term.Count; term++) {
    const value = weightFor(term, rowsLeft, attempt);
    store<f32>(profile + term * 8, value);
    store<i16>(profile + term * 8, asLane(term, value), 4);
  }
  return profile;
}
