// A child process that plays the games that it is sent.

import { loadTrainingCore } from './core.js';
import { playGame } from './games.js';
import type { Lesson } from './schedule.js';

export interface Assignment {
  weights: Int16Array;
  lesson: Lesson;
  seeds: number[];
}

const core = loadTrainingCore(process.argv[2]);

process.on('message', ({ weights, lesson, seeds }: Assignment) => {
  new Int16Array(core.memory.buffer, core.SEARCH_WEIGHTS.value).set(weights);
  const games = seeds.map((seed) => playGame(core, seed, lesson));
  // The trainer may have been stopped meanwhile.
  process.send!(games, (error: Error | null) => error && process.exit());
});
