// Measures the solver on the release WASM, through the engine and its worker. docs/solver.md lists the options.

import { parseArgs } from 'node:util';
import { readDeals, readInteger } from '../../../src/cli/arguments.js';
import { dealsIn } from '../../../src/cli/parallel.js';
import { checkLine } from '../../../src/cli/report.js';
import { loadEngine } from '../../../src/engine/load.js';
import type { Solution } from '../../../src/engine/types.js';
import { opening } from '../../../src/rules/opening.js';
import type { Position } from '../../../src/rules/position.js';
import { carelessPosition } from '../../players/positions.js';
import { newCore, solveOn } from '../../tune/core.js';
import { solveBestFirst } from './best-first.js';
import { measureControl } from './control.js';
import { timeOutside } from './outside.js';
import { medianMs, quantile, summarise, type Timed } from './summary.js';

const WARM_UP_SOLVES = 30;
const BASELINE_POSITIONS = 10_000;
const MEMORY_SAMPLE = 100;

const { values } = parseArgs({
  options: {
    suits: { type: 'string', default: '4' },
    deals: { type: 'string', default: '1-1000' },
    careless: { type: 'string' },
    relaxed: { type: 'boolean', default: false },
    'time-limit-ms': { type: 'string', default: '10000' },
    'max-positions': { type: 'string' },
    quick: { type: 'boolean', default: false },
    baseline: { type: 'string', default: '10' },
    outside: { type: 'string' },
    'outside-ms': { type: 'string' },
  },
});
const suits = readInteger('--suits', values.suits, 1, 4);
const range = readDeals(values.deals);
const rowsLeft = values.careless === undefined ? undefined : readInteger('--careless', values.careless, 0, 4);
const baselineDeals = readInteger('--baseline', values.baseline, 0);
const rules = { relaxed: values.relaxed };
const budget = values['max-positions']
  ? { maxPositions: readInteger('--max-positions', values['max-positions'], 1) }
  : { timeLimitMs: readInteger('--time-limit-ms', values['time-limit-ms'], 1) };

const starts = [...dealsIn(range)].flatMap((deal) =>
  rowsLeft === undefined ? opening({ suits, deal }) : (carelessPosition(suits, deal, rowsLeft) ?? []),
);

async function measure(title: string, positions: Position[], solve: (start: Position) => Solution | Promise<Solution>) {
  const results: Timed[] = [];
  for (const position of positions) {
    const startedAt = performance.now();
    const solution = await solve(position);
    results.push({ ...solution, ms: performance.now() - startedAt });
    if (solution.status === 'solved') checkLine(position, solution.moves, rules);
  }
  console.log([`\n${title}`, ...summarise(results)].join('\n  '));
  return results;
}

/** A fresh instance for each, since memory never shrinks. */
function reportMemory(results: Timed[]): void {
  const megabytes = (index: number): number => {
    const core = newCore();
    solveOn(core, starts[index], { ...rules, shorten: true, maxPositions: results[index].positions });
    return core.memory.buffer.byteLength / 1e6;
  };
  const sample = [...results.keys()].slice(0, MEMORY_SAMPLE).map(megabytes);
  const counts = results.map(({ positions }) => positions);
  const hardest = megabytes(counts.indexOf(quantile(counts, 1)));
  console.log(`  memory        median ${quantile(sample, 0.5).toFixed(1)} MB, longest search ${hardest.toFixed(1)} MB`);
}

const engine = await loadEngine();
// Lets the JavaScript engine optimise the WASM first.
for (let deal = 1; deal <= WARM_UP_SOLVES; deal++) await engine.solve(opening({ suits: 3, deal }));

const from = rowsLeft === undefined ? 'the opening' : `careless play with ${rowsLeft} rows left`;
console.log(`Deals ${values.deals}, ${suits} suits, ${rules.relaxed ? 'relaxed, ' : ''}from ${from}`);
const results = await measure('The solver', starts, (start) => engine.solve(start, { ...rules, ...budget }));

if (!values.quick) {
  reportMemory(results);
  await measure('With shorten: false', starts, (start) => engine.solve(start, { ...rules, ...budget, shorten: false }));
  console.log(['\nControl', ...(await measureControl(engine))].join('\n  '));
  if (baselineDeals > 0) {
    const title = `Baseline: plain best-first search in JavaScript, ${BASELINE_POSITIONS} positions each`;
    await measure(title, starts.slice(0, baselineDeals), (start) => solveBestFirst(start, rules, BASELINE_POSITIONS));
  }
}

if (values.outside) {
  const timePattern = values['outside-ms'] ? new RegExp(values['outside-ms']) : undefined;
  const outside = timeOutside({ command: values.outside, timePattern }, suits, range);
  console.log(`\nOutside solver\n  ${outside.note}\n  median ${outside.medianMs.toFixed(2)} ms`);
  console.log(`  our median is ${(medianMs(results) / outside.medianMs).toFixed(2)} of that`);
}
