// Whether a later hint's chance is as far under the first's as it should be. See docs/hints.md.

import { parseArgs } from 'node:util';
import { readDeals, readInteger } from '../../../src/cli/arguments.js';
import { dealsIn } from '../../../src/cli/parallel.js';
import { loadEngine } from '../../../src/engine/load.js';
import { opening } from '../../../src/rules/opening.js';
import { gapsInGame, type Gap } from './gaps.js';

const { values } = parseArgs({
  options: { suits: { type: 'string', default: '1,2,4' }, deals: { type: 'string', default: '1-3' } },
});
const engine = await loadEngine();
const gaps: Gap[] = [];
for (const suits of values.suits.split(',').map((text) => readInteger('--suits', text, 1, 4)))
  for (const deal of dealsIn(readDeals(values.deals)))
    gaps.push(...(await gapsInGame(engine, opening({ suits, deal }))));
engine.dispose();

function summary(group: Gap[]): Record<string, number> {
  const points = (of: (gap: Gap) => number): number =>
    Math.round((1000 * group.reduce((sum, gap) => sum + of(gap), 0)) / group.length) / 10;
  return {
    hints: group.length,
    stated: points(({ stated }) => stated),
    drawn: points(({ drawn }) => drawn),
    error: points(({ stated, drawn }) => Math.abs(stated - drawn)),
  };
}

console.table({
  'turns a card or sends a run home': summary(gaps.filter(({ deals }) => !deals)),
  deals: summary(gaps.filter(({ deals }) => deals)),
});
