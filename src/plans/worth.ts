// Written by `npm run bench -- reasons --fit`. docs/review.md gives the method.

/** By phase and suit count, the log-odds of winning that a unit of each theme is worth, in the order of `THEMES`. */
export const WORTH: Record<string, number[]> = {
  'stock 1': [0.19, 0.87, 0.31, 0.12, 0.13, 0.18, 0.06, 0],
  'stock 2': [0.41, 0.97, 0.56, 0.09, 0.16, 0.13, 0.03, 0],
  'stock 4': [0.39, 0.96, 0.53, 0.11, 0.21, 0.08, 0.1, 0.09],
  'both-deal 1': [0.04, 0, 0, 0.02, 0.04, 0, 0, 0],
  'both-deal 2': [0.08, 0, 0, 0.09, 0.08, 0, 0, 0],
  'both-deal 4': [0.04, 0, 0, 0.03, 0.04, 0, 0, 0],
  'no-stock 1': [0.24, 0.73, 0.73, 0, 0.38, 0.3, 0.08, 0],
  'no-stock 2': [0.66, 0.45, 0.84, 0.03, 0.49, 0.26, 0, 0],
  'no-stock 4': [0.5, 0.71, 0.89, 0.04, 0.37, 0.3, 0.17, 0],
};
