// A child process that plays the games that it is sent.

import { loadWeights } from '../../src/engine/hints/search.js';
import { loadTrainingCore } from './core.js';
import type { Lesson } from './schedule.js';
import { playGame } from './self-play.js';

export interface Assignment {
  weights: Int16Array;
  lesson: Lesson;
  seeds: number[];
}

const core = loadTrainingCore(process.argv[2]);

process.on('message', ({ weights, lesson, seeds }: Assignment) => {
  loadWeights(core, weights);
  process.send!(seeds.map((seed) => playGame(core, seed, lesson)));
});
