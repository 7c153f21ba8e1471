// Where a plan leaves the cards, as far as the player can tell before making it.

import { FULL_RUN, type Card } from '../rules/cards.js';
import type { Move, Position } from '../rules/position.js';
import { pathOf } from './plan.js';

/** A face-up card, and where it lay when the plan began. That tells it from an equal card. */
export interface TracedCard {
  card: Card;
  column: number;
  height: number;
}

export interface OutcomeColumn {
  index: number;
  /** The cards that are still unknown: those face down, and one that the plan turns. */
  unknown: number;
  up: TracedCard[];
  turns: boolean;
}

export interface PlanOutcome {
  columns: OutcomeColumn[];
  /** The runs that the plan sends home, each from king to ace. */
  sentHome: TracedCard[][];
  completed: number;
}

/** Only the last of the moves may turn a card or deal. A dealt row is left out. */
export function outcomeOf(start: Position, moves: Move[]): PlanOutcome {
  const path = pathOf(start, moves);
  const piles = start.columns.map(({ up }, column) => up.map((card, height): TracedCard => ({ card, column, height })));
  const sentHome: TracedCard[][] = [];
  moves.forEach((move, index) => {
    if (move.type === 'deal') return;
    piles[move.to].push(...piles[move.from].splice(-move.count));
    if (path[index + 1].completed > path[index].completed) sentHome.push(piles[move.to].splice(-FULL_RUN));
  });
  const columns = piles.map((up, index) => {
    const unknown = start.columns[index].down.length;
    return { index, unknown, up, turns: unknown > 0 && up.length === 0 };
  });
  return { columns, sentHome, completed: start.completed + sentHome.length };
}
