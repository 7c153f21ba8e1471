// How far each later hint is said to lie under the first, and how far it does once the cards to come are drawn.

import { packPosition } from '../../../src/engine/pack.js';
import { sample } from '../../../src/engine/review/job.js';
import type { Engine, Hint } from '../../../src/engine/types.js';
import { playAll } from '../../../src/rules/moves.js';
import type { Position } from '../../../src/rules/position.js';
import { followHints } from '../../players/follow-hints.js';
import { newCore, runOn } from '../../tune/core.js';

const DRAWS = 26;
const POSITIONS_PER_DRAW = 1500;
/** One decision in this many is looked at. */
const SPACING = 3;
/** In a game that is this nearly decided, every gap is small. */
const DECIDED = 0.02;

export interface Gap {
  deals: boolean;
  stated: number;
  drawn: number;
}

const core = newCore();
core.unpackWeights();

function drawnChance(position: Position, { plan }: Hint): number {
  const ending = { position: packPosition(playAll(position, plan.slice(0, -1))), move: plan.at(-1)! };
  const terms = { relaxed: false, maxPositions: POSITIONS_PER_DRAW };
  return runOn(core, () => sample(core, ending, terms, { draws: DRAWS, share: 1 }), undefined);
}

/** Along the game that the first hints play. */
export async function gapsInGame(engine: Engine, start: Position): Promise<Gap[]> {
  const turns = await followHints(engine, start, {}, true);
  return turns.flatMap(({ position, hints: [first, ...later] }, index) => {
    if (index % SPACING > 0 || later.length === 0 || Math.min(first.chance, 1 - first.chance) < DECIDED) return [];
    const best = drawnChance(position, first);
    return later.map((hint) => ({
      deals: hint.plan.at(-1)!.type === 'deal',
      stated: first.chance - hint.chance,
      drawn: best - drawnChance(position, hint),
    }));
  });
}
