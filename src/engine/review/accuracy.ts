import type { Decision } from '../types.js';

/** Added to both sides of the odds, so that a game that is already all but won or lost counts for little. */
const PADDING = 0.005;

const odds = (chance: number): number => (chance + PADDING) / (1 - chance + PADDING);

/**
 * The mean share of the odds of winning that a decision kept, to the fourth power so that players spread over the
 * range. It uses only arithmetic that every machine rounds alike.
 */
export function accuracyOf(decisions: Decision[]): number {
  if (decisions.length === 0) return 1;
  const kept = decisions.reduce((sum, { chance, loss }) => sum + odds(chance - loss) / odds(chance), 0);
  const mean = kept / decisions.length;
  return mean * mean * mean * mean;
}
