// How many mistakes and worse hints get a reason, and how much it explains. See docs/review.md.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readDeals, readInteger } from '../../../src/cli/arguments.js';
import { THEME_NAMES, type ThemeName } from '../../../src/plans/themes.js';
import { gapBetween, leadsOf, situationOf, whyBetter } from '../../../src/plans/why.js';
import { WORTH } from '../../../src/plans/worth.js';
import { fromRoot } from '../../build/bundle.js';
import { comparisons, type Comparison } from './comparisons.js';
import { worthModule } from './fit.js';

const { values } = parseArgs({
  options: {
    suits: { type: 'string', default: '1,2,4' },
    deals: { type: 'string', default: '1-3' },
    record: { type: 'string' },
    // Rewrites src/plans/worth.ts from these deals, instead of reporting on them.
    fit: { type: 'boolean', default: false },
  },
});
const suitCounts = values.suits.split(',').map((text) => readInteger('--suits', text, 1, 4));
const all = await comparisons(suitCounts, readDeals(values.deals), values.record);

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;

function explain({ position, better, worse }: Comparison) {
  const [leads, gap] = [leadsOf(position, better, worse), gapBetween(better, worse)];
  const weights = leads.map((lead, index) => lead * WORTH[situationOf(position, better, worse)][index]);
  const themes = whyBetter(position, better, worse).map(({ theme }) => theme as ThemeName);
  const named = sum(themes.map((theme) => weights[THEME_NAMES.indexOf(theme)]));
  // For comparison: as many true facts, chosen blindly.
  const favouring = weights.filter((_, index) => leads[index] > 0);
  const blind = themes.length && (themes.length * sum(favouring)) / favouring.length;
  return { leads, gap, themes, named, blind, net: sum(weights) };
}

function report(title: string, group: Comparison[]): void {
  const found = group.map(explain);
  const share = (field: 'named' | 'blind'): string =>
    percent(sum(found.map((each) => Math.min(each[field], each.gap))), sum(found.map(({ gap }) => gap)));
  const count = (holds: (each: (typeof found)[number]) => boolean): string =>
    percent(found.filter(holds).length, found.length);
  console.log(
    `${title}: ${found.length}, of which ${count(({ themes }) => themes.length > 0)} get a reason.`,
    `The named facts explain ${share('named')} of the difference, and true facts chosen blindly ${share('blind')}.`,
    `All the themes together favour the better plan in ${count(({ net }) => net > 0)}.`,
  );
}

function reportThemes(mistakes: Comparison[]): void {
  const found = mistakes.map(explain);
  const table = THEME_NAMES.map((theme, index) => {
    const among = (holds: (lead: number, named: ThemeName[]) => boolean): string =>
      percent(found.filter(({ leads, themes }) => holds(leads[index], themes)).length, found.length);
    const row = { named: among((_, named) => named.includes(theme)), for: among((lead) => lead > 0) };
    return [theme, { ...row, against: among((lead) => lead < 0) }];
  });
  console.table(Object.fromEntries(table));
}

if (values.fit) {
  writeFileSync(fromRoot('src/plans/worth.ts'), worthModule(all));
} else {
  const [mistakes, hints] = ['mistake', 'hint'].map((name) => all.filter(({ kind }) => kind === name));
  for (const count of suitCounts)
    report(
      `Mistakes, suits: ${count}`,
      mistakes.filter(({ suits }) => suits === count),
    );
  report('All mistakes', mistakes);
  report('Worse hints', hints);
  reportThemes(mistakes);
}
