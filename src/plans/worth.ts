// Written by `npm run bench -- reasons --fit`. docs/review.md gives the method.

/** By phase and suit count, the log-odds of winning that a unit of each theme is worth, in the order of `THEMES`. */
export const WORTH: Record<string, number[]> = {
  'stock 1': [0.24, 0.63, 0.27, 0.07, 0.15, 0.01],
  'stock 2': [0.71, 0.73, 0.53, 0.09, 0.11, 0],
  'stock 4': [0.8, 0.84, 0.47, 0.09, 0.12, 0.05],
  'both-deal 1': [0.08, 0, 0, 0.02, 0, 0],
  'both-deal 2': [0.1, 0, 0, 0.03, 0, 0],
  'both-deal 4': [0.07, 0, 0, 0.09, 0, 0],
  'no-stock 1': [0.4, 0.59, 0.52, 0, 0.32, 0],
  'no-stock 2': [0.88, 0.73, 0.79, 0.07, 0.29, 0.09],
  'no-stock 4': [0.7, 0.85, 0.77, 0.07, 0.32, 0.07],
};
