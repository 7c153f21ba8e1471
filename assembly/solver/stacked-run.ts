import { cardBit, KING, rankOf } from '../position';
import { allocate, allocateZeros } from './arena';
import { suitOf } from './card-set';
import { lanes, UNIT, weight } from './profile';
import { FLOOR_RANK, highLane, lowLane, ScoreParts } from './score-parts';
import { Term } from './terms';

/** The floor is what the bottom card of a column lies on. It has no suit, so that no king joins it in a run. */
const FLOOR_CARD = 0x70 | FLOOR_RANK;

/**
 * Cards that descend in one suit, and through `below` the whole column under them. Runs never change, so
 * positions share them and a move makes at most two new ones. A face-down card is a run of one.
 */
@unmanaged
export class StackedRun extends ScoreParts {
  below: StackedRun;
  /** A hash of the whole column. */
  hash: u64;
  /** The card of highest rank, on which the others lie. */
  head: u8;
  /** The card of lowest rank, which lies on top. */
  foot: u8;
  /** Whether the card under the head is face down. */
  onHidden: bool;
  /** Whether the head lies on the next rank of another suit. */
  offSuit: bool;
  /** How many descending sequences, in any suits, the column has. */
  blocks: u8;
  /** How many of the column's runs are not headed by a king, and so must move at least once. */
  movers: u8;

  @inline get isFloor(): bool {
    return this.foot == FLOOR_CARD;
  }

  @inline get cards(): u64 {
    return cardBit(this.head + 1) - cardBit(this.foot);
  }

  @inline get length(): i32 {
    return <i32>this.head - this.foot + 1;
  }
}

export function createFloor(): StackedRun {
  const floor = changetype<StackedRun>(allocateZeros(offsetof<StackedRun>()));
  floor.head = floor.foot = <u8>FLOOR_CARD;
  floor.below = floor;
  floor.supplyHigh = highLane(FLOOR_RANK, i16x8.splat(UNIT));
  return floor;
}

/** The cost of a run that lies on the floor, on a face-down card or on a card that it does not fit. */
function gapCost(below: StackedRun, head: i32, onHidden: bool): f32 {
  const rank = rankOf(head);
  const blocks = weight(Term.Blocks1 + min<i32>(below.blocks, Term.BlocksMore - Term.Blocks1));
  if (below.isFloor)
    return (
      blocks + (rank == KING ? weight(Term.KingOnFloor) : weight(Term.Floor) + weight(Term.FloorRank) * <f32>(rank - 7))
    );
  let cost = blocks + weight(Term.Gap) + weight(Term.GapRank) * <f32>(rank - 7);
  cost += weight(Term.BuriedRun) * <f32>(below.length - 1);
  cost += weight(Term.Inverted) * <f32>(rank > rankOf(below.foot));
  cost += weight(Term.SameSuitGap) * <f32>(suitOf(head) == suitOf(below.foot) && head > <i32>below.foot);
  cost += weight(Term.KingOnGap) * <f32>(rank == KING);
  return cost + weight(Term.Hidden) * <f32>onHidden;
}

/** A column with one more run on it. The run must not continue the one below: see `put`. */
export function stack(below: StackedRun, head: i32, foot: i32, onHidden: bool): StackedRun {
  assert(foot <= head && suitOf(foot) == suitOf(head) && rankOf(foot) > 0 && rankOf(head) <= KING);
  assert(onHidden || below.foot != head + 1);
  const run = changetype<StackedRun>(allocate(offsetof<StackedRun>()));
  const wanted = rankOf(head) + 1;
  const isKing = wanted == FLOOR_RANK;
  const offSuit = rankOf(below.foot) == wanted && !isKing && !onHidden;
  const unit = i16x8.splat(UNIT);
  const links = <f32>(head - foot);
  let cost = below.cost - links * (weight(Term.LongRun) * links + weight(Term.KingRun) * <f32>isKing);
  let supplyLow = below.supplyLow;
  let supplyHigh = below.supplyHigh;
  let fade = Term.SupplyPastFit;
  let demand = Term.DemandOfFit;
  if (offSuit) {
    cost += weight(Term.OffSuit) + weight(Term.OffSuitAgain) * <f32>below.offSuit;
    cost += weight(Term.OffSuitLow) * <f32>(below.blocks == 1);
    supplyLow = i16x8.sub(supplyLow, lowLane(wanted, unit));
    supplyHigh = i16x8.sub(supplyHigh, highLane(wanted, unit));
  } else {
    cost += gapCost(below, head, onHidden);
    fade = Term.SupplyPastGap + <i32>isKing;
    demand = Term.DemandOfGap + <i32>below.isFloor;
  }
  const supplyFade = lanes(fade);
  const demandFade = lanes(fade + Term.DemandPastFit - Term.SupplyPastFit);
  const want = isKing && below.isFloor ? i16x8.splat(0) : lanes(demand);
  run.supplyLow = i16x8.add(i16x8.q15mulr_sat_s(supplyLow, supplyFade), lowLane(rankOf(foot), unit));
  run.supplyHigh = i16x8.add(i16x8.q15mulr_sat_s(supplyHigh, supplyFade), highLane(rankOf(foot), unit));
  run.demandLow = i16x8.add(i16x8.q15mulr_sat_s(below.demandLow, demandFade), lowLane(wanted, want));
  run.demandHigh = i16x8.add(i16x8.q15mulr_sat_s(below.demandHigh, demandFade), highLane(wanted, want));
  run.cost = cost;
  run.below = below;
  const mixed = (below.hash + <u64>((head << 9) | (foot << 1) | (<i32>onHidden))) * 0x9e3779b97f4a7c15;
  run.hash = mixed ^ (mixed >> 29);
  run.head = <u8>head;
  run.foot = <u8>foot;
  run.onHidden = onHidden;
  run.offSuit = offSuit;
  run.blocks = below.blocks + <u8>!offSuit;
  run.movers = below.movers + <u8>!isKing;
  return run;
}

/** Whether putting these cards on the column finishes a run, which then goes home. */
export function finishes(column: StackedRun, head: i32, foot: i32): bool {
  return <i32>column.head - foot == KING - 1 && column.foot == head + 1;
}

/** The column after the cards from `head` down to `foot` are put on it. */
export function put(column: StackedRun, head: i32, foot: i32): StackedRun {
  if (column.foot != head + 1) return stack(column, head, foot, false);
  return finishes(column, head, foot) ? column.below : stack(column.below, column.head, foot, column.onHidden);
}

/** The column after `count` cards of its top run are taken off. */
export function take(column: StackedRun, count: i32): StackedRun {
  assert(!column.isFloor && count > 0 && count <= column.length);
  return count == column.length ? column.below : stack(column.below, column.head, column.foot + count, column.onHidden);
}

/** The same cards on another floor, scored by the weights now in use. */
export function rebuild(column: StackedRun, floor: StackedRun): StackedRun {
  return column.isFloor ? floor : stack(rebuild(column.below, floor), column.head, column.foot, column.onHidden);
}

export function sameCards(one: StackedRun, other: StackedRun): bool {
  while (one != other && !one.isFloor) {
    if (one.head != other.head || one.foot != other.foot || one.onHidden != other.onHidden) return false;
    one = one.below;
    other = other.below;
  }
  return one.foot == other.foot;
}
