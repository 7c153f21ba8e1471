// How long a review takes, whether it ranks players rightly, and whether its mistakes are real. See docs/review.md.

import { parseArgs } from 'node:util';
import { readDeals, readInteger } from '../../../src/cli/arguments.js';
import { DEFAULT_HINT_POSITIONS } from '../../../src/engine/hints/find.js';
import { loadEngine } from '../../../src/engine/load.js';
import { MISTAKE } from '../../../src/engine/review/job.js';
import type { Decision } from '../../../src/engine/types.js';
import { playAll } from '../../../src/rules/moves.js';
import { opening } from '../../../src/rules/opening.js';
import type { Move, Position } from '../../../src/rules/position.js';
import { movesBySimpleHints } from '../../players/simple-hints.js';
import { quantile } from '../solver/summary.js';

/** A mistake is overturned if the deeper review finds a loss of under one point. */
const NOISE = MISTAKE / 3;

const { values } = parseArgs({
  options: { suits: { type: 'string', default: '1,2,4' }, deals: { type: 'string', default: '1-5' } },
});
const { first, last } = readDeals(values.deals);
const engine = await loadEngine();

const PLAYERS: Record<string, (start: Position) => Move[] | Promise<Move[]>> = {
  hints: (start) => engine.playByHints(start),
  hurried: (start) => engine.playByHints(start, { maxPositions: 30 }),
  beginner: movesBySimpleHints,
};

async function deeperLoss(start: Position, moves: Move[], { from, to }: Decision): Promise<number> {
  const position = playAll(start, moves.slice(0, from));
  const options = { maxPositions: DEFAULT_HINT_POSITIONS * 10 };
  return (await engine.review(position, moves.slice(from, to), options)).decisions[0].loss;
}

async function reviewGame(start: Position, moves: Move[]) {
  const before = process.cpuUsage();
  const { accuracy, decisions } = await engine.review(start, moves);
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  const deeperLosses: number[] = [];
  for (const decision of decisions) if (decision.better) deeperLosses.push(await deeperLoss(start, moves, decision));
  return { accuracy, seconds, moves: moves.length, luck: decisions.map(({ luck }) => luck), deeperLosses };
}

const mean = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

for (const suits of values.suits.split(',').map((text) => readInteger('--suits', text, 1, 4))) {
  console.log(`\nSuits: ${suits}, deals ${first} to ${last}`);
  const accuracies: Record<string, number[]> = {};
  for (const [name, movesOf] of Object.entries(PLAYERS)) {
    const games = [];
    for (let deal = first; deal <= last; deal++) {
      const start = opening({ suits, deal });
      games.push(await reviewGame(start, await movesOf(start)));
    }
    const own = (accuracies[name] = games.map(({ accuracy }) => accuracy));
    const under = own.filter((accuracy, index) => accuracy < accuracies.hints[index]).length;
    const marked = games.flatMap(({ deeperLosses }) => deeperLosses);
    const count = (limit: number): number => marked.filter((loss) => loss < limit).length;
    const seconds = games.map((game) => game.seconds);
    console.log(`${name}: ${mean(games.map(({ moves }) => moves)).toFixed(0)} moves a game`);
    console.log(`  accuracy  ${mean(own).toFixed(2)}, under the hints' in ${under} of ${games.length}`);
    console.log(`  mistakes  ${marked.length}; deeper, ${count(NOISE)} overturned and ${count(MISTAKE)} not marked`);
    console.log(`  luck      mean ${mean(games.flatMap(({ luck }) => luck)).toFixed(4)}`);
    console.log(`  CPU, s    median ${quantile(seconds, 0.5).toFixed(2)}, most ${quantile(seconds, 1).toFixed(2)}`);
  }
}
engine.dispose();
