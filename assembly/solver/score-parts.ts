import { LANE_SCALE, lanes, UNIT } from './profile';
import { Term } from './terms';

/** The floor of a column counts as a card of the rank above the king. */
export const FLOOR_RANK = 14;

/** Zeros around one lane of ones. Loaded from the right offset, it is a mask for any lane. */
const LANE_WINDOW = memory.data<i16>([
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
]);

/** Keeps the lane of one rank, if that is among ranks 0 to 7. */
export function lowLane(rank: i32, values: v128): v128 {
  return v128.and(values, v128.load(LANE_WINDOW + 32 - rank * 2));
}

/** Keeps the lane of one rank, if that is among ranks 8 to 15. */
export function highLane(rank: i32, values: v128): v128 {
  return v128.and(values, v128.load(LANE_WINDOW + 48 - rank * 2));
}

/**
 * What the evaluation knows of a column, or of several added up.
 *
 * `cost` measures disorder. The vectors have a lane for each rank: supply is the cards of that rank that have
 * nothing fitting on them, and demand is the runs that want such a card. Both fade with depth in the column.
 * Where the two meet there are moves to come, which lets the search see a few moves past a position.
 */
@unmanaged
export class ScoreParts {
  supplyLow: v128;
  supplyHigh: v128;
  demandLow: v128;
  demandHigh: v128;
  cost: f32;

  @inline clear(): void {
    this.supplyLow = this.supplyHigh = this.demandLow = this.demandHigh = i16x8.splat(0);
    this.cost = 0;
  }

  /** Becomes `sum` with one column exchanged for another. */
  exchange(sum: ScoreParts, out: ScoreParts, into: ScoreParts): void {
    this.supplyLow = i16x8.add(i16x8.sub(sum.supplyLow, out.supplyLow), into.supplyLow);
    this.supplyHigh = i16x8.add(i16x8.sub(sum.supplyHigh, out.supplyHigh), into.supplyHigh);
    this.demandLow = i16x8.add(i16x8.sub(sum.demandLow, out.demandLow), into.demandLow);
    this.demandHigh = i16x8.add(i16x8.sub(sum.demandHigh, out.demandHigh), into.demandHigh);
    this.cost = sum.cost - out.cost + into.cost;
  }

  @inline add(column: ScoreParts): void {
    this.supplyLow = i16x8.add(this.supplyLow, column.supplyLow);
    this.supplyHigh = i16x8.add(this.supplyHigh, column.supplyHigh);
    this.demandLow = i16x8.add(this.demandLow, column.demandLow);
    this.demandHigh = i16x8.add(this.demandHigh, column.demandHigh);
    this.cost += column.cost;
  }

  /** The cost less the bonuses for supply and demand: lower is better. `terms` is `Term.Match` or `Term.DealMatch`. */
  score(terms: Term): f32 {
    const match = lanes(terms);
    const supply = lanes(terms + Term.Supply - Term.Match);
    const demand = lanes(terms + Term.Demand - Term.Match);
    const floorLane = i16x8(0, 0, 0, 0, 0, 0, -1, 0);
    const matchHigh = v128.bitselect(lanes(terms + Term.MatchKing - Term.Match), match, floorLane);
    const supplyHigh = v128.bitselect(lanes(terms + Term.SupplyFloor - Term.Match), supply, floorLane);
    // Nothing goes on an ace.
    const supplyLow = v128.and(supply, i16x8(0, 0, -1, -1, -1, -1, -1, -1));
    const supplyCap = lanes(Term.SupplyCap);
    const demandCap = lanes(Term.DemandCap);

    let sum = i32x4.dot_i16x8_s(i16x8.min_s(this.supplyLow, this.demandLow), match);
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(i16x8.min_s(this.supplyHigh, this.demandHigh), matchHigh));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(i16x8.min_s(this.supplyLow, supplyCap), supplyLow));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(i16x8.min_s(this.supplyHigh, supplyCap), supplyHigh));
    const demands = i16x8.add(i16x8.min_s(this.demandLow, demandCap), i16x8.min_s(this.demandHigh, demandCap));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(demands, demand));
    sum = i32x4.add(sum, i32x4.shuffle(sum, sum, 2, 3, 0, 1));
    return this.cost - <f32>(i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1)) * (1 / (<f32>UNIT * LANE_SCALE));
  }
}
