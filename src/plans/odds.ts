/** Added to both sides of the odds, so that a game that is already all but won or lost counts for little. */
export const PADDING = 0.005;

/** What is left of a game that looks lost, and is not proved so. */
export const LEAST_CHANCE = 1e-6;

export const odds = (chance: number): number => (chance + PADDING) / (1 - chance + PADDING);

/** The share of the odds of winning that is left when the chance falls from `best` to `chance`. */
export const oddsKept = (chance: number, best: number): number => odds(chance) / odds(best);

/** Whether a chance is so near the best that the difference may be only noise. */
export const isAboutAsGood = (chance: number, best: number): boolean => oddsKept(chance, best) >= 0.9;
