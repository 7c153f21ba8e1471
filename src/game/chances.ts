// The chances that a review shows, and what luck did to them.

import { odds, PADDING } from '../plans/odds.js';
import type { Decision } from '../plans/types.js';
import { decisionAt, type GameReview } from './report.js';

/** The chance of winning after `index` moves. Within a decision that is no mistake, it stays as it began. */
export function chanceAt(report: GameReview, index: number): number {
  const decision = decisionAt(report, index);
  if (decision) return decision.chances?.[index - decision.from] ?? decision.chance;
  const { chance, loss, luck } = report.decisions.at(-1)!;
  return chance - loss + luck;
}

/** Whether new cards changed the chance of winning enough to be pointed out. */
export const isNotableLuck = (luck: number): boolean => Math.abs(luck) >= 0.08;

/** The chance that has these odds. */
const withOdds = (ratio: number): number => Math.max(0, Math.min(1, (ratio * (1 + PADDING) - PADDING) / (1 + ratio)));

const withLuck = (before: number, { chance, loss, luck }: Decision): number =>
  (before * odds(chance - loss + luck)) / odds(chance - loss);

/**
 * What the cards alone made of the first chance of winning. Each sight of new cards multiplies the odds, so unlike a
 * sum of points, the result never passes 0 or 100%.
 */
export function luckIn({ decisions }: GameReview): number {
  const start = decisions[0]?.chance ?? 0;
  return withOdds(decisions.reduce(withLuck, odds(start))) - start;
}
