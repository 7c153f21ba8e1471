// Trains the hint network by self-play. docs/training.md explains the method.

import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { checkInteger } from '../../src/rules/errors.js';
import { fromRoot } from '../build/bundle.js';
import { readNetwork, SHIPPED_NETWORK, writeNetwork } from '../network/file.js';
import { fittingCoarseness } from '../network/pack.js';
import { readShape } from '../network/shape.js';
import { seededRandom } from '../players/random.js';
import { Actors } from './actors.js';
import { loadTrainingCore } from './core.js';
import type { PlayedGame } from './games.js';
import { Learner, randomWeights } from './learner.js';
import { lessonAfter } from './schedule.js';

const ROUND_GAMES = 400;
const SAVE_EVERY_GAMES = 10_000;
const WASM_FILE = fromRoot('build/training.wasm');

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100000' },
    jobs: { type: 'string', default: String(availableParallelism()) },
    network: { type: 'string', default: SHIPPED_NETWORK },
    anew: { type: 'boolean', default: false },
  },
});
const gamesToPlay = checkInteger('bad-option', '--games', Number(values.games), 1, 2 ** 30);
const jobs = checkInteger('bad-option', '--jobs', Number(values.jobs), 1, 1024);

function winRates(played: PlayedGame[]): string {
  const rates = [1, 2, 4].map((suits) => {
    const results = played.flatMap((game) => (game.suits === suits ? (game.result ?? []) : []));
    return ((100 * results.reduce((sum, result) => sum + result, 0)) / Math.max(results.length, 1)).toFixed(1);
  });
  return `won ${rates.join('%, ')}% at 1, 2, 4 suits`;
}

const shape = await readShape();
const start = values.anew
  ? { games: 0, weights: randomWeights(shape, seededRandom(1)) }
  : readNetwork(values.network, shape);
const core = loadTrainingCore(WASM_FILE);
const learner = new Learner(core, start.weights);
const actors = new Actors(jobs, WASM_FILE);

const lastGame = start.games + gamesToPlay;

const playRound = (gamesBefore: number): Promise<PlayedGame[]> =>
  actors.play({
    weights: Int16Array.from(learner.averageWeights, (weight) => Math.round(weight * shape.UNIT)),
    lesson: lessonAfter(gamesBefore),
    seeds: Array.from({ length: Math.min(ROUND_GAMES, lastGame - gamesBefore) }, (_, index) => gamesBefore + index),
  });

let unreported: PlayedGame[] = [];
let round = playRound(start.games);

for (let { games } = start; games < lastGame;) {
  const played = await round;
  games += played.length;
  // The next round is played while this one is learned from.
  if (games < lastGame) round = playRound(games);
  const newSamples = played.reduce((sum, game) => sum + learner.remember(game.samples), 0);
  const error = learner.learn(newSamples, lessonAfter(games), seededRandom(~games));
  unreported.push(...played);
  if (unreported.length < SAVE_EVERY_GAMES && games < lastGame) continue;

  const weights = learner.averageWeights;
  const coarseness = fittingCoarseness(shape, weights);
  writeNetwork(values.network, { fingerprint: shape.fingerprint, games, coarseness, weights });
  const seconds = (performance.now() / 1000).toFixed(0);
  console.log(`${seconds} s, ${games} games: ${winRates(unreported)}; error ${error.toFixed(4)}`);
  unreported = [];
}

actors.stop();
