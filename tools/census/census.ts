// Solves every numbered four-suit deal and replays each line on the rules. docs/solver.md gives the result.
// It adds a line to its file for each deal, so it can be stopped, and run again with a larger budget for those left.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { readDeals, readInteger } from '../../src/cli/arguments.js';
import { dealsIn, forEachDeal } from '../../src/cli/parallel.js';
import { ProgressBar } from '../../src/cli/progress.js';
import { checkLine, counted, verdict } from '../../src/cli/report.js';
import { opening } from '../../src/rules/opening.js';
import { fromRoot } from '../build/bundle.js';
import { formatEntry, parseEntry, type CensusEntry } from './entry.js';

const { values } = parseArgs({
  options: {
    deals: { type: 'string', default: '1-32000' },
    'max-positions': { type: 'string', default: '20000000' },
    jobs: { type: 'string', default: String(availableParallelism()) },
    file: { type: 'string', default: fromRoot('build/census.txt') },
  },
});
const deals = [...dealsIn(readDeals(values.deals))];
const maxPositions = readInteger('--max-positions', values['max-positions'], 1);
const jobs = readInteger('--jobs', values.jobs, 1, 256);

const entries = new Map<number, CensusEntry>();

function accept(entry: CensusEntry): void {
  if (entry.status === 'solved') checkLine(opening({ suits: 4, deal: entry.deal }), entry.moves);
  entries.set(entry.deal, entry);
}

function isLeftToDo(deal: number): boolean {
  const entry = entries.get(deal);
  return !entry || (entry.status === 'unknown' && entry.positions < maxPositions);
}

if (existsSync(values.file)) {
  for (const entry of readFileSync(values.file, 'utf8').split('\n').map(parseEntry)) if (entry) accept(entry);
  // The last run may have been stopped in the middle of a line.
  appendFileSync(values.file, '\n');
}

const left = deals.filter(isLeftToDo);
const bar = new ProgressBar(left.length, Boolean(process.stderr.isTTY));
await forEachDeal(left.values(), jobs, async (engine, deal) => {
  const entry = { deal, ...(await engine.solve(opening({ suits: 4, deal }), { maxPositions })) };
  accept(entry);
  appendFileSync(values.file, `${formatEntry(entry)}\n`);
  bar.advance();
});
bar.clear();

const results = deals.map((deal) => entries.get(deal)!).sort((one, other) => other.positions - one.positions);
const won = results.filter((entry) => entry.status === 'solved');
const searched = results.reduce((sum, { positions }) => sum + positions, 0);
console.log(`${counted(won.length, 'deal')} of ${deals.length.toLocaleString('en')} won, every line replayed`);
console.log(`${counted(searched, 'position')} searched. The deals not won, and the hardest that were:`);
for (const entry of [...results.filter(({ status }) => status !== 'solved'), ...won.slice(0, 5)])
  console.log(`Deal ${entry.deal}: ${verdict(entry)}`);
