/** How a round of games is played and learned from. */
export interface Lesson {
  /** The search's budget for each decision. */
  positions: number;
  /** The most that a lost game is worth. It teaches a network that cannot win yet, and then fades. */
  consolation: number;
  /** Of TD(λ): 1 learns from results alone, 0 from the next estimate alone. */
  lambda: number;
  rate: number;
  /** The pull of every weight toward 0. It eases as the evidence grows. */
  decay: number;
  /** Games are played by a running average of the weights, steadier than the latest, over this share of the run. */
  averageSpan: number;
  /** How many times each sample is learned from, on average. */
  reuse: number;
}

/** From here on, training is for a steady network more than for a better informed one. */
const SETTLING_FROM = 190_000;

export function lessonAfter(games: number): Lesson {
  const lesson = {
    positions: games < 20_000 ? 200 : 400,
    consolation: 0.02 + 0.6 * Math.exp(-games / 5000),
    lambda: 0.6,
    rate: 0.01 / Math.sqrt(1 + games / 30_000),
    decay: 0.06 / (1 + games / 40_000) ** 0.8,
    averageSpan: 0.07,
    reuse: 3,
  };
  if (games < SETTLING_FROM) return lesson;
  return {
    ...lesson,
    positions: 600,
    rate: 0.0025 / (1 + (games - SETTLING_FROM) / 50_000),
    decay: 0.025,
    averageSpan: 0.1,
  };
}
