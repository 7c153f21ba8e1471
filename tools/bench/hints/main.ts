// How often a player wins by always following the first hint, and how long a hint takes. See docs/hints.md.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readDeals, readInteger } from '../../../src/cli/arguments.js';
import { DEFAULT_HINT_POSITIONS } from '../../../src/engine/hints/find.js';
import { loadPrivateEngine } from '../../../src/engine/load.js';
import { playMatch, type Match, type MatchResult } from './game.js';
import { summarise } from './summary.js';

const { values } = parseArgs({
  options: {
    suits: { type: 'string', default: '1,2,4' },
    deals: { type: 'string', default: '1-50' },
    positions: { type: 'string', default: String(DEFAULT_HINT_POSITIONS) },
    'every-move': { type: 'boolean', default: false },
    jobs: { type: 'string', default: '1' },
    // A file of results, a line each. A run that is stopped goes on from it.
    record: { type: 'string' },
  },
});
const { first, last } = readDeals(values.deals);
const maxPositions = readInteger('--positions', values.positions, 1);
const jobs = readInteger('--jobs', values.jobs, 1);

const keyOf = (match: Match): string => [match.suits, match.deal, match.maxPositions, match.everyMove].join();
const lines = values.record && existsSync(values.record) ? readFileSync(values.record, 'utf8').split('\n') : [];
const recorded = lines.filter(Boolean).map((line): MatchResult => JSON.parse(line));
const results = new Map(recorded.map((result) => [keyOf(result), result]));

async function playUntilDone(waiting: Match[]): Promise<void> {
  const engine = await loadPrivateEngine();
  for (let match; (match = waiting.shift());) {
    const result = await playMatch(engine, match);
    results.set(keyOf(match), result);
    if (values.record) appendFileSync(values.record, `${JSON.stringify(result)}\n`);
  }
  engine.dispose();
}

for (const suits of values.suits.split(',').map((text) => readInteger('--suits', text, 1, 4))) {
  const terms = { suits, maxPositions, everyMove: values['every-move'] };
  const matches = Array.from({ length: last - first + 1 }, (_, index) => ({ ...terms, deal: first + index }));
  const waiting = matches.filter((match) => !results.has(keyOf(match)));
  await Promise.all(Array.from({ length: jobs }, () => playUntilDone(waiting)));
  console.log(`\nSuits: ${suits}, deals ${first} to ${last}, ${maxPositions} positions`);
  console.log(summarise(matches.map((match) => results.get(keyOf(match))!)).join('\n'));
}
