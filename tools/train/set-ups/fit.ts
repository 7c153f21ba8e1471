// Fits the two layers of src/engine/hints/set-ups/correction.ts to the results of games, by gradient descent.

import { applyLayer, chanceOf, logOddsOf, type LayerWeights } from '../../../src/engine/hints/set-ups/correction.js';
import { describeSetUp, isLikeAGame } from '../../../src/engine/hints/set-ups/features.js';
import { parsePosition } from '../../../src/rules/notation.js';
import { seededRandom } from '../../players/random.js';
import type { SetUpGame } from './games.js';

const UNITS = 16;
const STEPS = 1_000_000;
/** It falls to 0. */
const FIRST_RATE = 0.01;
const DECAY = 1e-3;

interface Example {
  inputs: number[];
  logOdds: number;
  won: boolean;
}

/** The first input says that the game was a quick one. It is 0 in use, so its weights are dropped at the end. */
const examplesOf = ({ decisions, relaxed, isQuick, won }: SetUpGame): Example[] =>
  decisions.flatMap(({ position: text, chance }) => {
    const position = parsePosition(text);
    if (isLikeAGame(position)) return [];
    return { inputs: [Number(isQuick), ...describeSetUp(position, relaxed)], logOdds: logOddsOf(chance), won };
  });

function descend(layer: LayerWeights, inputs: number[], errors: number[], rate: number): void {
  layer.forEach((row, output) => {
    for (let index = 0; index < inputs.length; index++)
      row[index] -= rate * (errors[output] * inputs[index] + DECAY * row[index]);
    row[inputs.length] -= rate * errors[output];
  });
}

export function fitLayers(games: SetUpGame[]): LayerWeights[] {
  const examples = games.flatMap(examplesOf);
  const random = seededRandom(1);
  const randomLayer = (outputs: number, inputs: number): LayerWeights =>
    Array.from({ length: outputs }, () => Array.from({ length: inputs + 1 }, () => (random() - 0.5) * 0.3));
  const [first, second] = [randomLayer(UNITS, examples[0].inputs.length), randomLayer(2, UNITS)];
  for (let step = 0; step < STEPS; step++) {
    const { inputs, logOdds, won } = examples[Math.floor(random() * examples.length)];
    const units = applyLayer(first, inputs).map(Math.tanh);
    const [logSlope, offset] = applyLayer(second, units);
    const scaled = Math.exp(logSlope) * logOdds;
    const error = chanceOf(scaled + offset) - Number(won);
    const errors = [error * scaled, error];
    const unitErrors = units.map((unit, at) => (1 - unit ** 2) * (errors[0] * second[0][at] + error * second[1][at]));
    const rate = FIRST_RATE * (1 - step / STEPS);
    descend(second, units, errors, rate);
    descend(first, inputs, unitErrors, rate);
  }
  return [first.map((row) => row.slice(1)), second];
}
