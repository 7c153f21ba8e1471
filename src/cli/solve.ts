import { loadEngine } from '../engine/load.js';
import type { Engine, Solution, SolveOptions } from '../engine/types.js';
import { opening } from '../rules/opening.js';
import type { Position } from '../rules/position.js';
import type { DealsSource, SolveCommand } from './arguments.js';
import { EXIT } from './help.js';
import { readStart } from './input.js';
import { dealsIn, forEachDeal } from './parallel.js';
import { ProgressBar } from './progress.js';
import { checkLine, counted, describeMoves, verdict } from './report.js';

async function solveChecked(engine: Engine, position: Position, options: SolveOptions): Promise<Solution> {
  const solution = await engine.solve(position, options);
  if (solution.status === 'solved') checkLine(position, solution.moves, options);
  return solution;
}

async function solveOne({ source, options: given, json }: SolveCommand): Promise<number> {
  const isFile = source.type === 'file';
  const { position, relaxed } = await readStart(source, { peeks: true });
  const options = { ...given, relaxed: given.relaxed ?? relaxed };
  const solution = await solveChecked(await loadEngine(), position, options);
  if (json) {
    console.log(JSON.stringify(isFile ? solution : { suits: source.suits, deal: source.first, ...solution }));
  } else {
    const title = isFile ? 'Position' : `Deal ${source.first}, ${counted(source.suits, 'suit')}`;
    const moves = solution.status === 'solved' ? describeMoves(position, solution.moves, options, true) : [];
    console.log([`${title}: ${verdict(solution)}`, ...moves].join('\n'));
  }
  return EXIT[solution.status];
}

async function solveRange(source: DealsSource, { options, json, jobs, progress }: SolveCommand): Promise<number> {
  const total = source.last - source.first + 1;
  const bar = new ProgressBar(total, progress);
  const tally = { solved: 0, unwinnable: 0, unknown: 0 };
  // Deals finish out of order, and are printed in order.
  const waiting = new Map<number, string>();
  let nextToPrint = source.first;

  await forEachDeal(dealsIn(source), Math.min(jobs, total), async (engine, deal) => {
    const solution = await solveChecked(engine, opening({ ...source, deal }), options);
    tally[solution.status]++;
    const record = { suits: source.suits, deal, ...solution };
    waiting.set(deal, json ? JSON.stringify(record) : `Deal ${deal}: ${verdict(solution)}`);
    for (; waiting.has(nextToPrint); waiting.delete(nextToPrint++)) {
      if (process.stdout.isTTY) bar.clear();
      console.log(waiting.get(nextToPrint));
    }
    bar.advance();
  });
  bar.clear();

  const totals = Object.entries(tally).map(([status, count]) => `${count.toLocaleString('en')} ${status}`);
  if (!json) console.log(`${counted(total, 'deal')}, ${counted(source.suits, 'suit')}: ${totals.join(', ')}`);
  if (tally.unknown > 0) return EXIT.unknown;
  return tally.unwinnable > 0 ? EXIT.unwinnable : EXIT.solved;
}

/** Resolves to the exit code. */
export const runSolve = (command: SolveCommand): Promise<number> =>
  command.source.type === 'range' ? solveRange(command.source, command) : solveOne(command);
