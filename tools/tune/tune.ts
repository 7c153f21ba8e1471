// Tunes the solver's weights by SPSA on the release WASM, and rewrites their file. docs/solver.md explains it.

import { parseArgs } from 'node:util';
import type { Solution } from '../../src/engine/types.js';
import { checkInteger } from '../../src/rules/errors.js';
import { MAX_DEAL, opening } from '../../src/rules/opening.js';
import type { Position } from '../../src/rules/position.js';
import { fromRoot } from '../build/bundle.js';
import { carelessPosition } from '../players/positions.js';
import { seededRandom } from '../players/random.js';
import { lossOf, solveWith } from './trial.js';
import { readWeights, writeWeights, type WeightRow } from './weights-file.js';

const WEIGHTS_FILE = fromRoot('assembly/solver/weights.ts');
/** Lower deals are kept for measuring. */
const FIRST_TUNING_DEAL = 100_001;
const ROUNDS_PER_REPORT = 2000;
const MID_GAME_SHARE = 0.1;
/** The rate falls steadily to this share of what it was, which settles the noise. */
const LAST_RATE_SHARE = 0.1;

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '40000' },
    first: { type: 'string', default: String(FIRST_TUNING_DEAL) },
    rate: { type: 'string', default: '0.02' },
    shortening: { type: 'boolean', default: false },
    out: { type: 'string', default: WEIGHTS_FILE },
  },
});
const rounds = checkInteger('bad-option', '--rounds', Number(values.rounds), 1, 100_000_000);
const first = checkInteger('bad-option', '--first', Number(values.first), FIRST_TUNING_DEAL, MAX_DEAL - rounds);
const rate = Number(values.rate);
if (!(rate > 0 && rate < Infinity)) throw new Error(`--rate must be a number above 0, not "${values.rate}"`);

const random = seededRandom(first);
const sign = (): number => (random() < 0.5 ? -1 : 1);

/** A random change to a row. Its columns mostly move together, since what helps in one segment tends to in all. */
function nudge({ step }: WeightRow): number[] {
  if (values.shortening) return [0, 0, 0, (step * sign()) / 2];
  const everywhere = 0.45 * sign();
  const withStock = everywhere + 0.5 * sign();
  return [withStock + 0.5 * sign(), withStock + 0.5 * sign(), everywhere + 0.7 * sign(), 0].map((size) => size * step);
}

function positionFor(deal: number): Position {
  const midGame = random() < MID_GAME_SHARE ? carelessPosition(4, deal, random() < 0.5 ? 3 : 4) : undefined;
  return midGame ?? opening({ suits: 4, deal });
}

/** Tries one change and its opposite on the same position, and moves the weights toward the better. */
function tuneOn(rows: WeightRow[], position: Position, stepSize: number): Solution[] {
  const nudges = rows.map(nudge);
  const moved = (distance: number): number[][] =>
    rows.map((row, index) => row.values.map((value, column) => value + distance * nudges[index][column]));
  const solutions = [1, -1].map((distance) => solveWith(moved(distance).flat(), position, values.shortening));
  const slope = (lossOf(solutions[0]) - lossOf(solutions[1])) / 2;
  moved(-stepSize * slope).forEach((row, index) => (rows[index].values = row));
  return solutions;
}

function summary(solutions: Solution[]): string {
  const mean = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
  const lengths = solutions.flatMap((solution) => (solution.status === 'solved' ? solution.moves.length : []));
  const typical = Math.exp(mean(solutions.map(({ positions }) => Math.log(positions))));
  const solved = ((100 * lengths.length) / solutions.length).toFixed(1);
  const loss = mean(solutions.map(lossOf)).toFixed(3);
  return `loss ${loss}, ${solved}% solved, ${typical.toFixed(0)} positions, ${mean(lengths).toFixed(1)} moves`;
}

const rows = readWeights(WEIGHTS_FILE);
let recent: Solution[] = [];
for (let round = 1; round <= rounds; round++) {
  const stepSize = rate * (1 - ((1 - LAST_RATE_SHARE) * round) / rounds);
  recent.push(...tuneOn(rows, positionFor(first + round - 1), stepSize));
  if (round % ROUNDS_PER_REPORT !== 0 && round < rounds) continue;
  writeWeights(WEIGHTS_FILE, values.out, rows);
  console.log(`${round} rounds: ${summary(recent)}`);
  recent = [];
}
