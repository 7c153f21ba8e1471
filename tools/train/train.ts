// Trains the hint network by self-play and writes its weights. docs/hints.md explains the method.

import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkInteger } from '../../src/rules/errors.js';
import { fromRoot } from '../build/bundle.js';
import { seededRandom } from '../players/random.js';
import { Actors } from './actors.js';
import { Checkpoint, type Progress } from './checkpoint.js';
import { compileTrainingCore, loadTrainingCore } from './core.js';
import { Learner } from './learner.js';
import { lessonAfter } from './schedule.js';
import type { PlayedGame } from './self-play.js';
import { encodeWeights, writeWeightsFile } from './weights-file.js';

const ROUND_GAMES = 100;
const REPORT_GAMES = 10_000;
const MAX_GAMES = 2 ** 24;

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '280000' },
    seed: { type: 'string', default: '1' },
    jobs: { type: 'string', default: String(availableParallelism()) },
    work: { type: 'string', default: fromRoot('build/training') },
    out: { type: 'string', default: fromRoot('src/engine/hint-weights.ts') },
  },
});
const games = checkInteger('bad-option', '--games', Number(values.games), 1, MAX_GAMES);
const seed = checkInteger('bad-option', '--seed', Number(values.seed), 0, 255);
const jobs = checkInteger('bad-option', '--jobs', Number(values.jobs), 1, 1024);
const wasmFile = resolve(values.work, 'training.wasm');

function winRates(played: PlayedGame[]): string {
  const rates = [1, 2, 4].map((suits) => {
    const counted = played.filter((game) => game.isOrdinary && game.suits === suits);
    return ((100 * counted.filter((game) => game.won).length) / Math.max(counted.length, 1)).toFixed(1);
  });
  return `won ${rates.join('%, ')}% at 1, 2, 4 suits`;
}

mkdirSync(values.work, { recursive: true });
await compileTrainingCore(wasmFile);
const core = loadTrainingCore(wasmFile);
const learner = new Learner(core);
const checkpoint = new Checkpoint(values.work, learner);

function begin(): Progress {
  learner.randomise(seededRandom(seed));
  return { seed, games: 0 };
}

const progress = checkpoint.load(seed) ?? begin();
const actors = new Actors(jobs, wasmFile);
let unreported: PlayedGame[] = [];

while (progress.games < games) {
  const lesson = lessonAfter(progress.games);
  const seeds = Array.from({ length: ROUND_GAMES }, (_, index) => seed * MAX_GAMES + progress.games + index);
  const played = await actors.play({ weights: new Int16Array(learner.weights.map(Math.round)), lesson, seeds });
  const newSamples = played.reduce((sum, game) => sum + learner.remember(game.samples), 0);
  const error = learner.learn(newSamples, lesson, seededRandom(~seeds[0]));
  progress.games += ROUND_GAMES;
  unreported.push(...played);
  if (progress.games % REPORT_GAMES !== 0 && progress.games < games) continue;

  checkpoint.save(progress);
  const seconds = (performance.now() / 1000).toFixed(0);
  console.log(`${seconds} s, ${progress.games} games: ${winRates(unreported)}; error ${error.toFixed(4)}`);
  unreported = [];
}

actors.stop();
writeWeightsFile(values.out, encodeWeights(core, learner.weights), progress.games);
