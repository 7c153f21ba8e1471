// Fits what a unit of each theme is worth to the network's difference between two plans.

import { THEME_NAMES } from '../../../src/plans/themes.js';
import { gapBetween, leadsOf, situationOf } from '../../../src/plans/why.js';
import type { Comparison } from './comparisons.js';

interface Sample {
  situation: string;
  leads: number[];
  gap: number;
  weight: number;
}

/** Worse hints are many times as common as mistakes, and would drown them. */
const HINT_WEIGHT = 0.15;
/** A situation with few samples keeps near its phase's worths, as if it had this many that agree with them. */
const PRIOR_SAMPLES = 8;
const ROUNDS = 200;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Least squares with no worth under 0, by one theme at a time. */
function fit(samples: Sample[], prior: number[]): number[] {
  const worth = [...prior];
  for (let round = 0; round < ROUNDS; round++)
    for (const theme of worth.keys()) {
      let [moment, spread] = [PRIOR_SAMPLES * prior[theme], PRIOR_SAMPLES];
      for (const { leads, gap, weight } of samples) {
        const byOthers = sum(leads.map((lead, other) => (other === theme ? 0 : lead * worth[other])));
        moment += weight * leads[theme] * (gap - byOthers);
        spread += weight * leads[theme] ** 2;
      }
      worth[theme] = Math.max(moment / spread, 0);
    }
  return worth;
}

/** The source of src/plans/worth.ts. */
export function worthModule(comparisons: Comparison[]): string {
  const samples = comparisons.map(({ kind, position, better, worse }) => ({
    situation: situationOf(position, better, worse),
    leads: leadsOf(position, better, worse),
    gap: gapBetween(better, worse),
    weight: kind === 'hint' ? HINT_WEIGHT : 1,
  }));
  const rows = ['stock', 'both-deal', 'no-stock'].flatMap((phase) => {
    const ofPhase = samples.filter(({ situation }) => situation.startsWith(phase));
    const prior = fit(ofPhase, Array(THEME_NAMES.length).fill(0));
    return [1, 2, 4].map((suits) => {
      const name = `${phase} ${suits}`;
      const own = ofPhase.filter(({ situation }) => situation === name);
      const worths = fit(own, prior).map((worth) => Number(worth.toFixed(2)));
      return `  '${name}': [${worths.join(', ')}],`;
    });
  });
  return [
    '// Written by `npm run bench -- reasons --fit`. docs/review.md gives the method.',
    '',
    '/** By phase and suit count, the log-odds of winning that a unit of each theme is worth, in the order of `THEMES`. */',
    'export const WORTH: Record<string, number[]> = {',
    ...rows,
    '};',
    '',
  ].join('\n');
}
