// Trains the search's network by self-play, or the judge on its games. docs/training.md explains the method.

import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { checkInteger } from '../../src/rules/errors.js';
import { assemble } from '../build/assemble.js';
import { fromRoot } from '../build/bundle.js';
import { write } from '../build/step.js';
import { JUDGE_NETWORK, readNetwork, SEARCH_NETWORK, writeNetwork } from '../network/file.js';
import { readShape } from '../network/shape.js';
import { seededRandom } from '../players/random.js';
import { loadTrainingCore } from './core.js';
import type { PlayedGame } from './games.js';
import { fitJudge } from './judge.js';
import { randomWeights } from './learner.js';
import { PACKING_GAMES, packNetwork } from './pack/pack.js';
import { prune } from './prune.js';
import { trainInRounds, type TrainedWeights, type TrainingRound } from './rounds.js';
import { JUDGE_LESSON, lessonAfter, SPARE_UNITS, WIDE_SHARE, type Lesson } from './schedule.js';

/** No game is played during a save, and its packing takes as long as 5,000 games. */
const SAVE_EVERY_GAMES = 50_000;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100000' },
    jobs: { type: 'string', default: String(availableParallelism()) },
    network: { type: 'string' },
    anew: { type: 'boolean', default: false },
    judge: { type: 'boolean', default: false },
  },
});
const gamesToPlay = checkInteger('bad-option', '--games', Number(values.games), 2, 2 ** 30);
const jobs = checkInteger('bad-option', '--jobs', Number(values.jobs), 1, 1024);
const folder = values.network ?? (values.judge ? JUDGE_NETWORK : SEARCH_NETWORK);

function winRates(played: PlayedGame[]): string {
  const rates = [1, 2, 4].map((suits) => {
    const results = played.flatMap((game) => (game.suits === suits ? (game.result ?? []) : []));
    return ((100 * results.reduce((sum, result) => sum + result, 0)) / Math.max(results.length, 1)).toFixed(1);
  });
  return `won ${rates.join('%, ')}% at 1, 2, 4 suits`;
}

const shape = await readShape();
const wasmFile = fromRoot('build/training.wasm');

/** Yields the weights pruned, so that whatever is saved can be built. */
async function* trainWide(lastGame: number): AsyncGenerator<TrainingRound> {
  const wide = await readShape(SPARE_UNITS);
  const { wasm } = await assemble('tools/train/assembly/index.ts', 'release', { TRAINING_SPARE_UNITS: SPARE_UNITS });
  write('training-wide.wasm', wasm);
  const setting = { shape: wide, wasmFile: fromRoot('build/training-wide.wasm'), jobs };
  const start = { games: 0, weights: randomWeights(wide, seededRandom(1)) };
  for await (const round of trainInRounds(setting, start, lastGame))
    yield { ...round, weights: prune(round.weights, wide, shape) };
}

function save({ games, weights }: TrainedWeights, player: Float32Array, lesson: Lesson): void {
  const count = Math.min(gamesToPlay, PACKING_GAMES);
  const packed = packNetwork(loadTrainingCore(wasmFile), shape, weights, { player, lesson, count });
  writeNetwork(folder, { fingerprint: shape.fingerprint, games, weights, packed });
}

/** Saves now and then, and after the last game. Returns what it saved last. */
async function saveAlong(rounds: AsyncIterable<TrainingRound>, lastGame: number): Promise<TrainedWeights> {
  let unreported: PlayedGame[] = [];
  for await (const { games, weights, played, error } of rounds) {
    unreported.push(...played);
    if (unreported.length < SAVE_EVERY_GAMES && games < lastGame) continue;
    save({ games, weights }, weights, lessonAfter(0));
    const seconds = (performance.now() / 1000).toFixed(0);
    console.log(`${seconds} s, ${games} games: ${winRates(unreported)}; error ${error.toFixed(4)}`);
    unreported = [];
  }
  return readNetwork(folder, shape);
}

async function trainSearch(): Promise<void> {
  const wideGames = values.anew ? Math.ceil(gamesToPlay * WIDE_SHARE) : 0;
  const start = values.anew ? await saveAlong(trainWide(wideGames), wideGames) : readNetwork(folder, shape);
  const lastGame = start.games + gamesToPlay - wideGames;
  await saveAlong(trainInRounds({ shape, wasmFile, jobs }, start, lastGame), lastGame);
}

async function trainJudge(): Promise<void> {
  const player = readNetwork(SEARCH_NETWORK, shape);
  console.log(`Playing ${gamesToPlay} games. The judge is fitted and saved after the last.`);
  save(await fitJudge({ shape, wasmFile, jobs }, player, gamesToPlay), player.weights, JUDGE_LESSON);
}

await (values.judge ? trainJudge() : trainSearch());
