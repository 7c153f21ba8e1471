/**
 * What each weight in weights.ts is for. Scores are costs, so lower is better; a bonus is taken off.
 * Code reaches some terms by counting from a neighbour, so keep each group in its order.
 */
export const enum Term {
  // The cost of a run, by what it lies on.
  Floor,
  /** For each rank above seven. */
  FloorRank,
  KingOnFloor,
  OffSuit,
  /** Added when the run below is off suit too. */
  OffSuitAgain,
  /** Added when the whole column descends. */
  OffSuitLow,
  /** On a card that it does not fit, or a face-down one. The next five are added to this. */
  Gap,
  GapRank,
  /** On a lower rank. */
  Inverted,
  /** On a lower card of its own suit. */
  SameSuitGap,
  KingOnGap,
  Hidden,
  // The cost of starting a column's first, second, ... descending sequence.
  Blocks1,
  Blocks2,
  Blocks3,
  Blocks4,
  BlocksMore,
  /** Bonus, times the square of the number of links in a run. */
  LongRun,
  /** Bonus for each link in a run from a king. */
  KingRun,
  /** For each link in a run under a gap. */
  BuriedRun,
  /** For each suit not yet home. */
  Home,

  // The share of supply and demand (see tally.ts) that is left under an off-suit run, a gap, and a king.
  SupplyPastFit,
  SupplyPastGap,
  SupplyPastKing,
  DemandPastFit,
  DemandPastGap,
  DemandPastKing,
  // How much a run wants a new place, by what it lies on.
  DemandOfFit,
  DemandOfGap,
  DemandOfFloor,
  // Bonuses for demand that meets supply, a king's for a floor, and supply, floors and demand by themselves.
  Match,
  MatchKing,
  Supply,
  SupplyFloor,
  Demand,
  // The same five, for judging how the next row lands.
  DealMatch,
  DealMatchKing,
  DealSupply,
  DealSupplyFloor,
  DealDemand,
  // More than this of one rank earns nothing by itself.
  SupplyCap,
  DemandCap,

  // Bonuses for the first empty column, the second, and each one more.
  Empty1,
  Empty2,
  EmptyMore,
  // Bonuses for a column that the next row's card will fit on, off suit and in suit.
  NextFits,
  NextFollows,
  // Bonuses once the row has landed: for a column that was empty, and for a move in suit now or after one other.
  DealEmpty,
  DealJoin,
  DealJoinDeep,
  /** How much the score before the row counts beside the score after it. */
  BeforeDeal,
  /** For each move played. This is what keeps lines short. */
  Step,
  Noise,

  // Added to a move's place in the queue. First by its bearing on the last move: from the same column, onto the
  // column that that left, to or from the column that it went to, or none of these, after a gain or after none.
  SameSource,
  OntoSource,
  AtTarget,
  Unrelated,
  Idle,
  ToEmpty,
  Split,
  /** The share of these additions that is passed on to the next move. */
  Carry,
  // For making a column that the family has made before: see repeats.ts.
  RepeatSource,
  RepeatTarget,

  /** Holds a family back, times the root of its visits. */
  Visit,
  /** Holds a candidate back for each doubling of its family's offspring. */
  Sibling,
  /** Hundreds of positions in a stage's first turn. */
  Budget,
  /** Candidates dealt in its first turn. */
  Width,
  /** The share by which each turn is longer than the last. */
  Growth,
  /** More candidates dealt for each multiple of the first turn's length. */
  Widening,
  Count,
}
