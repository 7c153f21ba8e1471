/** The chance after one of the cards or rows that might have come, and how much it counts toward a mean. */
export interface Draw {
  chance: number;
  weight: number;
}

export const meanOf = (draws: Draw[]): number =>
  draws.reduce((sum, { chance, weight }) => sum + chance * weight, 0) /
  draws.reduce((sum, { weight }) => sum + weight, 0);

const MOST_FACTOR = 1e6;
const HALVINGS = 30;

const withOddsTimes = (factor: number, chance: number): number => (factor * chance) / (factor * chance + 1 - chance);

/**
 * What the cards that came added to `expected`. Draws are searched less deeply than the decision was, so the odds of
 * all are first scaled alike until their mean is `expected`. Luck then averages 0, and cannot pass 0 or 100%.
 */
export function luckOf(actual: number, draws: Draw[], expected: number): number {
  let [low, high] = [1 / MOST_FACTOR, MOST_FACTOR];
  for (let left = HALVINGS; left > 0; left--) {
    const factor = Math.sqrt(low * high);
    const mean = meanOf(draws.map(({ chance, weight }) => ({ chance: withOddsTimes(factor, chance), weight })));
    if (mean < expected) low = factor;
    else high = factor;
  }
  return withOddsTimes(low, actual) - expected;
}
