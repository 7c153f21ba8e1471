// Written by `npm run bench -- reasons --fit`. docs/review.md gives the method.

/** By phase and suit count, the log-odds of winning that a unit of each theme is worth, in the order of `THEMES`. */
export const WORTH: Record<string, number[]> = {
  'stock 1': [0.2, 0.89, 0.28, 0.11, 0.14, 0.04],
  'stock 2': [0.76, 0.88, 0.53, 0.11, 0.11, 0],
  'stock 4': [0.77, 0.97, 0.48, 0.1, 0.11, 0.07],
  'both-deal 1': [0.16, 0, 0, 0.03, 0, 0],
  'both-deal 2': [0.14, 0, 0, 0.04, 0, 0],
  'both-deal 4': [0.11, 0, 0, 0.09, 0, 0],
  'no-stock 1': [0.49, 0.57, 0.55, 0.01, 0.31, 0],
  'no-stock 2': [0.91, 0.71, 0.77, 0.08, 0.3, 0.09],
  'no-stock 4': [0.73, 0.84, 0.8, 0.08, 0.32, 0.08],
};
