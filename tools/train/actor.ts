// A child process that plays the games that it is sent.

import { weightsIn } from '../../src/engine/hints/core.js';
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
  weightsIn(core).set(weights);
  const games = seeds.map((seed) => playGame(core, seed, lesson));
  // The trainer may have been stopped meanwhile.
  process.send!(games, (error: Error | null) => error && process.exit());
});
