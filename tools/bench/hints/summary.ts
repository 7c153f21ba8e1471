import { quantile } from '../solver/summary.js';
import { calibrationError, fitCalibration } from './calibration.js';
import type { MatchResult } from './game.js';

const Z_95 = 1.96;
const percent = (share: number): string => (100 * share).toFixed(1);

/** With Wilson's 95% interval. */
function winRate(wins: boolean[]): string {
  if (wins.length === 0) return 'no games';
  const rate = wins.filter(Boolean).length / wins.length;
  const spread = Z_95 ** 2 / wins.length;
  const middle = (rate + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * rate * (1 - rate) + spread ** 2 / 4) / (1 + spread);
  return `${percent(rate)}% (${percent(middle - margin)} to ${percent(middle + margin)}) of ${wins.length}`;
}

export function summarise(results: MatchResult[]): string[] {
  const times = results.flatMap(({ milliseconds }) => milliseconds);
  const wins = results.filter(({ won }) => won);
  const eases = results.map(({ ease }) => ease);
  const plans = results.flatMap(({ plans, won }) => plans.map((plan) => ({ ...plan, won })));
  const lengths = plans.map(({ moves }) => moves);
  const fit = fitCalibration(plans);
  const ofGrade = (grade: string): string =>
    `  ${grade.padEnd(12)}${winRate(results.filter(({ difficulty }) => difficulty === grade).map(({ won }) => won))}`;
  return [
    `won           ${winRate(results.map(({ won }) => won))}`,
    ...['easy', 'medium', 'hard'].map(ofGrade),
    `simple hints  ${winRate(results.map(({ simpleWon }) => simpleWon))}`,
    `milliseconds  median ${quantile(times, 0.5)}, 99% ${quantile(times, 0.99)}, most ${quantile(times, 1)}`,
    `moves in a win ${(wins.reduce((sum, { moves }) => sum + moves, 0) / Math.max(wins.length, 1)).toFixed(0)}`,
    `moves in a plan median ${quantile(lengths, 0.5)}, 99% ${quantile(lengths, 0.99)}`,
    `six stages or fewer ${percent(plans.filter(({ stages }) => stages <= 6).length / plans.length)}%`,
    `error of chance ${percent(calibrationError(plans))} points; best log-odds times ${fit.slope.toFixed(3)} plus ${fit.offset.toFixed(3)}`,
    `thirds of ease ${[1, 2].map((third) => quantile(eases, third / 3).toFixed(4)).join(', ')}`,
  ];
}
