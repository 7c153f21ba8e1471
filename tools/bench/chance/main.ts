// Whether the first hint's chance is true of positions that people type in. See docs/hints.md.

import { parseArgs } from 'node:util';
import { readDeals } from '../../../src/cli/arguments.js';
import { loadPrivateEngine } from '../../../src/engine/load.js';
import { isWon } from '../../../src/rules/position.js';
import { followHints } from '../../players/follow-hints.js';
import { FAMILY_NAMES, setUp, type FamilyName } from '../../players/set-ups.js';
import type { Forecast } from '../hints/calibration.js';

const { values } = parseArgs({
  options: { deals: { type: 'string', default: '1-10' }, family: { type: 'string', multiple: true } },
});
const { first, last } = readDeals(values.deals);
const families = FAMILY_NAMES.filter((name) => values.family?.includes(name) ?? true);
if (families.length < new Set(values.family).size) throw new Error(`--family is one of: ${FAMILY_NAMES.join(', ')}`);
const engine = await loadPrivateEngine();

/** Set-ups with no hint or with a proof are left out, since they would only flatter the rest. */
async function forecastsFor(family: FamilyName): Promise<Forecast[]> {
  const forecasts: Forecast[] = [];
  for (let seed = first; seed <= last; seed++) {
    const { position, relaxed } = setUp(family, seed);
    const turns = await followHints(engine, position, { relaxed }, true);
    const chance = turns[0].hints[0]?.chance ?? 0;
    if (chance > 0 && chance < 1) forecasts.push({ chance, won: isWon(turns.at(-1)!.position) });
  }
  return forecasts;
}

const mean = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const points = (share: number): string => (100 * share).toFixed(1).padStart(7);

console.log(`${'Family'.padEnd(24)}  Games Chance    Won    Gap  ± 95%`);
for (const family of families) {
  const forecasts = await forecastsFor(family);
  const chance = mean(forecasts.map(({ chance }) => chance));
  const gaps = forecasts.map(({ chance, won }) => Number(won) - chance);
  const gap = mean(gaps);
  // Where all the games end alike, the gaps hardly vary, and the chances themselves say more about the noise.
  const variances = [gaps.map((each) => (each - gap) ** 2), forecasts.map(({ chance }) => chance * (1 - chance))];
  const margin = 1.96 * Math.sqrt(Math.max(...variances.map(mean)) / (gaps.length - 1));
  console.log(
    family.padEnd(24) + String(gaps.length).padStart(7) + [chance, chance + gap, gap, margin].map(points).join(''),
  );
}
engine.dispose();
