// Written by `npm run bench -- reasons --fit`. docs/review.md gives the method.

/** By phase and suit count, the log-odds of winning that a unit of each theme is worth, in the order of `THEMES`. */
export const WORTH: Record<string, number[]> = {
  'stock 1': [0.26, 0.94, 0.28, 0.11, 0.14, 0.07],
  'stock 2': [0.59, 0.96, 0.58, 0.1, 0.09, 0.07],
  'stock 4': [0.52, 0.94, 0.46, 0.1, 0.08, 0.1],
  'both-deal 1': [0.07, 0, 0, 0.02, 0, 0],
  'both-deal 2': [0.11, 0, 0, 0.05, 0, 0],
  'both-deal 4': [0.06, 0, 0, 0.06, 0, 0],
  'no-stock 1': [0.43, 0.42, 0.66, 0.02, 0.29, 0.1],
  'no-stock 2': [1.02, 0.87, 1.03, 0.04, 0.25, 0.06],
  'no-stock 4': [0.9, 0.62, 0.76, 0.07, 0.38, 0.08],
};
