// A judge never plays. It is fitted from random weights to the search network's games, so its errors are its own.

import { seededRandom } from '../players/random.js';
import { Actors } from './actors.js';
import { loadTrainingCore } from './core.js';
import { integerWeights } from './games.js';
import { Learner, randomWeights } from './learner.js';
import { ROUND_GAMES, type TrainedWeights, type TrainingSetting } from './rounds.js';
import { JUDGE_FITS, JUDGE_LESSON } from './schedule.js';

export async function fitJudge(
  { shape, wasmFile, jobs }: TrainingSetting,
  player: TrainedWeights,
  games: number,
): Promise<TrainedWeights> {
  const random = seededRandom(player.games);
  const learner = new Learner(loadTrainingCore(wasmFile), randomWeights(shape, random));
  const actors = new Actors(jobs, wasmFile);
  const weights = integerWeights(shape, player.weights);
  for (let done = 0; done < games; done += ROUND_GAMES) {
    // These are games that the player has not learned from.
    const seeds = Array.from(
      { length: Math.min(ROUND_GAMES, games - done) },
      (_, index) => player.games + done + index,
    );
    for (const { samples } of await actors.play({ weights, lesson: JUDGE_LESSON, seeds })) learner.remember(samples);
  }
  actors.stop();
  for (const fit of JUDGE_FITS) learner.fit(fit, random);
  return { games, weights: learner.averageWeights };
}
