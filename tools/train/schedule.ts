/** A new network has this many more units in its column and table layers, for this share of its run. */
export const SPARE_UNITS = 32;
export const WIDE_SHARE = 0.5;
/** A run ends with the mean of the weights that played this last share of its games. */
export const AVERAGED_SHARE = 0.2;

/** How a round of games is played and learned from. */
export interface Lesson {
  /** The search's budget for each decision. */
  positions: number;
  /** How often another plan than the best is played, to learn what such plans are worth. */
  explorePercent: number;
  /** How many nodes of each search are learned from, to order later searches by. */
  gainSamples: number;
  /** The most that a lost game is worth. It teaches a network that cannot win yet, and then fades. */
  consolation: number;
  /** Of TD(λ): 1 learns from results alone, 0 from the next estimate alone. */
  lambda: number;
  rate: number;
  /** The pull of every weight toward 0. */
  decay: number;
  /** Games are played by a running average of the weights, steadier than the latest, over this many batches. */
  averageSpan: number;
  /** How many times each sample is learned from, on average. */
  reuse: number;
}

export function lessonAfter(games: number): Lesson {
  return {
    positions: 500,
    explorePercent: 3,
    gainSamples: 1,
    consolation: 0.6 * Math.exp(-games / 5000),
    lambda: 0.7,
    rate: 0.002,
    decay: 0.005,
    // A young network changes fast, and a long average would still be mostly its random start.
    averageSpan: Math.min(10 + games / 15, 20_000),
    reuse: 2,
  };
}
