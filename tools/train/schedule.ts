/** A new network has this many more units in its column and table layers, for this share of its run. */
export const SPARE_UNITS = 32;
export const WIDE_SHARE = 0.5;

/** From this game on, a network learns slowly and from quiet labels, which take three times as long to make. */
const SETTLING_FROM = 706_400;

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
  /** Whether labels have the luck of the cards taken out. */
  isQuiet: boolean;
  rate: number;
  /** The pull of every weight toward 0. */
  decay: number;
  /** Games are played by a running average of the weights, steadier than the latest, over this many batches. */
  averageSpan: number;
  /** How many times each sample is learned from, on average. */
  reuse: number;
}

export function lessonAfter(games: number): Lesson {
  const isSettling = games >= SETTLING_FROM;
  return {
    positions: 500,
    explorePercent: 3,
    gainSamples: 1,
    consolation: 0.6 * Math.exp(-games / 5000),
    lambda: 0.7,
    isQuiet: isSettling,
    rate: isSettling ? 0.0005 : 0.002,
    decay: 0.005,
    // A young network changes fast, and a long average would still be mostly its random start.
    averageSpan: Math.min(10 + games / 15, 20_000),
    reuse: 2,
  };
}

/** One fit to the record of a run's games. */
export interface Fit extends Pick<Lesson, 'rate' | 'decay'> {
  /** How many times each sample is learned from, on average. */
  passes: number;
  /** The result is the mean of the weights over this last share of the fit. */
  averagedShare: number;
}

/** How a run ends. Decays of 0.015 and 0.04 play alike, though the second makes wins shorter. 0.1 loses two points. */
export const FINAL_FIT: Fit = { passes: 2, rate: 0.0005, decay: 0.025, averagedShare: 0.8 };

/** A judge orders no search, so it learns no gains. Plain labels give it three games for the time of one. */
export const JUDGE_LESSON: Lesson = { ...lessonAfter(SETTLING_FROM), gainSamples: 0, isQuiet: false };

/** A judge starts from nothing, so it learns quickly first. */
export const JUDGE_FITS: Fit[] = [
  { passes: 2, rate: 0.002, decay: 0.005, averagedShare: 0.2 },
  { ...FINAL_FIT, passes: 1.5 },
];
