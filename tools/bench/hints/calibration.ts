// How well a hint's chance predicts the share of games won.

export interface Forecast {
  chance: number;
  won: boolean;
}

const BANDS = 5;

/** The gap between the chance and the share of games won in each fifth of its range, weighted by use. */
export function calibrationError(forecasts: Forecast[]): number {
  const gaps = Array<number>(BANDS).fill(0);
  for (const { chance, won } of forecasts)
    gaps[Math.min(Math.floor(chance * BANDS), BANDS - 1)] += Number(won) - chance;
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / forecasts.length;
}

/** The line through the chances' log-odds that would best predict the results: logistic regression by Newton's method. */
export function fitCalibration(forecasts: Forecast[]): { slope: number; offset: number } {
  const unsure = forecasts.filter(({ chance }) => chance > 0 && chance < 1);
  let [slope, offset] = [1, 0];
  for (let round = 0; round < 20; round++) {
    let [bySlope, byOffset, xx, x1, ones] = [0, 0, 1, 0, 1];
    for (const { chance, won } of unsure) {
      const x = Math.log(chance / (1 - chance));
      const predicted = 1 / (1 + Math.exp(-slope * x - offset));
      const [error, weight] = [Number(won) - predicted, predicted * (1 - predicted)];
      bySlope += error * x;
      byOffset += error;
      xx += weight * x * x;
      x1 += weight * x;
      ones += weight;
    }
    const determinant = xx * ones - x1 * x1;
    slope += (bySlope * ones - byOffset * x1) / determinant;
    offset += (byOffset * xx - bySlope * x1) / determinant;
  }
  return { slope, offset };
}
