import { oddsKept } from './odds.js';
import type { Decision } from './types.js';

/**
 * The mean share of the odds of winning that a decision kept, to the fourth power so that players spread over the
 * range. It uses only arithmetic that every machine rounds alike.
 */
export function accuracyOf(decisions: Decision[]): number {
  if (decisions.length === 0) return 1;
  const mean = decisions.reduce((sum, { chance, loss }) => sum + oddsKept(chance - loss, chance), 0) / decisions.length;
  return mean * mean * mean * mean;
}
