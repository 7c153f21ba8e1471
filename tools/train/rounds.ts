// The loop of training: play a round of games, and learn from it.

import type { Shape } from '../network/shape.js';
import { seededRandom } from '../players/random.js';
import { Actors } from './actors.js';
import { loadTrainingCore } from './core.js';
import { integerWeights, type PlayedGame } from './games.js';
import { Learner } from './learner.js';
import { FINAL_FIT, lessonAfter } from './schedule.js';

export const ROUND_GAMES = 400;

export interface TrainingSetting {
  shape: Shape;
  /** Compiled for that shape. */
  wasmFile: string;
  jobs: number;
}

export interface TrainedWeights {
  /** How many games they have learned from. */
  games: number;
  weights: Float32Array;
}

export interface TrainingRound extends TrainedWeights {
  played: PlayedGame[];
  /** Root mean square, in the chance of winning. */
  error: number;
}

export async function* trainInRounds(
  { shape, wasmFile, jobs }: TrainingSetting,
  start: TrainedWeights,
  lastGame: number,
): AsyncGenerator<TrainingRound> {
  const learner = new Learner(loadTrainingCore(wasmFile), start.weights);
  const actors = new Actors(jobs, wasmFile);
  const playRound = (gamesBefore: number): Promise<PlayedGame[]> =>
    actors.play({
      weights: integerWeights(shape, learner.averageWeights),
      lesson: lessonAfter(gamesBefore),
      seeds: Array.from({ length: Math.min(ROUND_GAMES, lastGame - gamesBefore) }, (_, index) => gamesBefore + index),
    });

  let round = playRound(start.games);
  for (let { games } = start; games < lastGame;) {
    const played = await round;
    games += played.length;
    // The next round is played while this one is learned from.
    if (games < lastGame) round = playRound(games);
    const newSamples = played.reduce((sum, game) => sum + learner.remember(game.samples), 0);
    const error = learner.learn(newSamples, lessonAfter(games), seededRandom(~games));
    if (games === lastGame) learner.fit(FINAL_FIT, seededRandom(games));
    yield { games, weights: learner.averageWeights, played, error };
  }
  actors.stop();
}
