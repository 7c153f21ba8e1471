// What a review finds, and what the table reads from it.

import { sharedMoveCount } from '../plans/plan.js';
import type { Decision, Review } from '../plans/types.js';
import type { Move } from '../rules/position.js';

export interface GameReview extends Pick<Review, 'decisions'> {
  /** Of the decisions that the player made without a hint. Null if there are too few. */
  accuracy: number | null;
  moves: Move[];
  /** How the same deal goes by following the hints. Null until that is known. */
  coach: { won: boolean; moveCount: number } | null;
}

export type Mistake = Required<Decision>;

const isMistake = (decision?: Decision): decision is Mistake => decision?.better !== undefined;

/** The decision that the move after `index` moves is part of. */
export const decisionAt = ({ decisions }: GameReview, index: number): Decision | undefined =>
  decisions.find(({ from, to }) => from <= index && index < to);

/** Worst first. */
export const mistakesIn = ({ decisions }: GameReview): Mistake[] =>
  decisions.filter(isMistake).sort((one, other) => other.loss - one.loss);

/** The number of moves after which the game leaves the better plan. Without one, the decision's start. */
export const forkOf = ({ moves }: GameReview, { from, to, better }: Decision): number =>
  from + (better ? sharedMoveCount(better.plan.slice(0, -1), moves.slice(from, to - 1)) : 0);

/** The mistake that the move after `index` moves is part of. Moves that the better plan shares are not. */
export function mistakeAt(report: GameReview, index: number): Mistake | undefined {
  const decision = decisionAt(report, index);
  return isMistake(decision) && index >= forkOf(report, decision) ? decision : undefined;
}
