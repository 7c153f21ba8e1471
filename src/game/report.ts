// What a review finds, and what the table reads from it.

import type { Decision, Review } from '../plans/types.js';
import type { Move } from '../rules/position.js';

export interface GameReview extends Review {
  moves: Move[];
  /** How the same deal goes by following the hints. Null until that is known. */
  coach: { won: boolean; moveCount: number } | null;
}

/** The decision that the move after `index` moves is part of. */
export const decisionAt = ({ decisions }: GameReview, index: number): Decision | undefined =>
  decisions.find(({ from, to }) => from <= index && index < to);

/** Worst first. */
export const mistakesIn = ({ decisions }: GameReview): Decision[] =>
  decisions.filter(({ better }) => better).sort((one, other) => other.loss - one.loss);

export function chanceAt(report: GameReview, index: number): number {
  const { chance, loss, luck } = report.decisions.at(-1)!;
  return decisionAt(report, index)?.chance ?? Math.max(0, Math.min(1, chance - loss + luck));
}
