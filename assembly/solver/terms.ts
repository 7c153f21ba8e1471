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

  // The share of supply and demand (see score-parts.ts) that is left under an off-suit run, a gap, and a king.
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
  /** Bonus for a run near the top of one column that can go on a card near the top of another. */
  Match,
  /** The same for a king and a floor. */
  MatchKing,
  // Bonuses for cards on offer, floors on offer and runs that want a place, whether or not they match.
  Supply,
  SupplyFloor,
  Demand,
  // The same five, for judging how the next row lands.
  DealMatch,
  DealMatchKing,
  DealSupply,
  DealSupplyFloor,
  DealDemand,
  // The most supply, and the most demand, of one rank that earns the bonus for supply or demand alone.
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

  // Added to a move's key in the queue. The first five are for how it relates to the last move.
  /** It is from the column that the last move was from. */
  SameSource,
  /** It is to that column. */
  OntoSource,
  /** It is to or from the column that the last move went to. */
  AtTarget,
  /** It is none of those, and the last move improved the score. */
  Unrelated,
  /** It is none of those, and the last move did not. */
  Idle,
  ToEmpty,
  Split,
  /** The share of these additions that is passed on to the next move. */
  Carry,
  // For making a column that the family has made before: see repeats.ts.
  RepeatSource,
  RepeatTarget,

  /** Added to a family's key, times the square root of its visits. */
  Visit,
  /** Added to a candidate's key each time the number of deals made from its family doubles. */
  Sibling,
  /** Hundreds of positions in a segment's first turn. */
  Budget,
  /** Candidates dealt in its first turn. */
  Width,
  /** The share by which each turn is longer than the last. */
  Growth,
  /** More candidates dealt for each multiple of the first turn's length. */
  Widening,
  Count,
}
