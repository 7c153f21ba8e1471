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
  /** How many times each sample is learned from, on average. */
  reuse: number;
}

export function lessonAfter(games: number): Lesson {
  return {
    positions: games < 20_000 ? 200 : games < 200_000 ? 400 : 800,
    consolation: 0.02 + 0.6 * Math.exp(-games / 5000),
    lambda: 0.6,
    rate: 0.01 / Math.sqrt(1 + games / 30_000),
    decay: 0.06 / (1 + games / 40_000) ** 0.8,
    reuse: 3,
  };
}
