// The one place that remembers which plan is being followed. A fresh search halfway through a plan might prefer
// another by a hair, and drop it.

import type { Position } from '../../rules/position.js';
import type { Hint } from '../types.js';
import { movesOf, pathOf, visibleKey } from '../../plans/plan.js';
import { stagesAfter } from '../../plans/rest.js';

/** Enough for the lists of a few elements that share an engine, each at two budgets. */
const MAX_REMEMBERED = 64;

export type AdvisedPlan = Pick<Hint, 'stages' | 'chance'>;

export interface FollowedPlan extends AdvisedPlan {
  /** Whether it headed its list. */
  wasFirst: boolean;
}

interface RememberedPlan extends FollowedPlan {
  relaxed: boolean;
  /** The `visibleKey` of the position before each move. */
  keys: string[];
}

/** The plans that an engine has lately advised. */
export class Advice {
  private entries: RememberedPlan[] = [];

  remember(position: Position, relaxed: boolean, plans: AdvisedPlan[]): void {
    const entries = plans.map(({ stages, chance }, index) => {
      const moves = movesOf(stages);
      const keys = pathOf(position, moves).slice(0, moves.length).map(visibleKey);
      return { stages, chance, wasFirst: index === 0, relaxed, keys };
    });
    this.entries = [...entries, ...this.entries].slice(0, MAX_REMEMBERED);
  }

  wasGivenAt(position: Position, relaxed: boolean): boolean {
    const key = visibleKey(position);
    return this.entries.some((entry) => entry.relaxed === relaxed && entry.keys[0] === key);
  }

  /** What is left of the latest plan that has a move from `previous` to `position`. */
  restOfPlan(previous: Position, position: Position, relaxed: boolean): FollowedPlan | undefined {
    const [before, now] = [previous, position].map(visibleKey);
    for (const { keys, stages, chance, wasFirst, ...entry } of this.entries) {
      const movesMade = keys.indexOf(now, 1);
      if (entry.relaxed === relaxed && keys[movesMade - 1] === before)
        return { stages: stagesAfter(stages, movesMade), chance, wasFirst };
    }
    return undefined;
  }
}
