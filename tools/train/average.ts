import type { TrainedWeights } from './rounds.js';

/** Passes rounds on. After game `firstGame`, their weights are the mean of all since, each counted by its games. */
export async function* averagedAfter<Round extends TrainedWeights>(
  firstGame: number,
  rounds: AsyncIterable<Round> | Iterable<Round>,
): AsyncGenerator<Round> {
  let mean: TrainedWeights | undefined;
  for await (const round of rounds) {
    if (round.games <= firstGame) {
      yield round;
      continue;
    }
    const { games, weights } = mean ?? { ...round, games: firstGame };
    const share = (round.games - games) / (round.games - firstGame);
    mean = { games: round.games, weights: weights.map((old, index) => old + share * (round.weights[index] - old)) };
    yield { ...round, ...mean };
  }
}
