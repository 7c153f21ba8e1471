// Follows the hints from a set-up, and notes the chance that the network gave at each decision.

import { DEFAULT_HINT_POSITIONS } from '../../../src/engine/hints/find.js';
import { hintJob } from '../../../src/engine/hints/jobs.js';
import { packPosition } from '../../../src/engine/pack.js';
import { isStuckWithStock } from '../../../src/engine/solve.js';
import { playAll } from '../../../src/rules/moves.js';
import { formatPosition } from '../../../src/rules/notation.js';
import { hiddenCount, isWon } from '../../../src/rules/position.js';
import { FAMILY_NAMES, setUp, type FamilyName } from '../../players/set-ups.js';
import { newCore, runOn, solveOn } from '../../tune/core.js';

const FIRST_TRAINING_SEED = 100_001;
/** Most games are played in a hurry. One in so many, at the default budget, shows what that changes. */
const QUICK_POSITIONS = 2000;
const FULL_GAME_EVERY = 12;

export interface SetUpGame {
  family: FamilyName;
  relaxed: boolean;
  isQuick: boolean;
  won: boolean;
  /** The 1st, 2nd, 4th, 8th and so on, since later ones say much the same. The chance is the uncorrected one. */
  decisions: { position: string; chance: number }[];
}

const [hintCore, solverCore] = [newCore(), newCore()];

export function playSetUp(index: number): SetUpGame {
  const [family, round] = [FAMILY_NAMES[index % FAMILY_NAMES.length], Math.floor(index / FAMILY_NAMES.length)];
  const { position: start, relaxed } = setUp(family, FIRST_TRAINING_SEED + round);
  const isQuick = round % FULL_GAME_EVERY > 0;
  const maxPositions = isQuick ? QUICK_POSITIONS : DEFAULT_HINT_POSITIONS;
  const game: SetUpGame = { family, relaxed, isQuick, won: false, decisions: [] };
  for (let position = start, count = 1; !isStuckWithStock(position, relaxed); count++) {
    if (isWon(position)) return { ...game, won: true };
    if (hiddenCount(position) === 0) {
      const { status } = solveOn(solverCore, position, {
        relaxed,
        maxPositions: DEFAULT_HINT_POSITIONS,
        shorten: false,
      });
      if (status !== 'unknown') return { ...game, won: status === 'solved' };
    }
    const request = { position: packPosition(position), hasStock: position.stock.length > 0, relaxed, maxPositions };
    const [plan] = runOn(hintCore, hintJob, { ...request, history: [], settled: [] });
    if (!plan) break;
    if (Number.isInteger(Math.log2(count)))
      game.decisions.push({ position: formatPosition(position), chance: plan.chance });
    position = playAll(position, plan.steps.flat(), { relaxed });
  }
  return game;
}
