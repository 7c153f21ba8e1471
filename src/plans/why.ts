// Why one plan beats another: the one or two countable facts that account for most of the network's difference.

import { suitOf } from '../rules/cards.js';
import { RUNS_TO_WIN, type Move, type Position } from '../rules/position.js';
import { cardsInPlay } from '../rules/validate.js';
import { oddsKept } from './odds.js';
import { outcomeOf, type PlanOutcome } from './outcome.js';
import { countOf, THEME_NAMES, THEMES, type Counted, type ThemeName } from './themes.js';
import type { Difference } from './types.js';
import { WORTH } from './worth.js';

export interface RatedPlan {
  /** Only the last move may turn a card or deal. */
  plan: Move[];
  chance: number;
}

/** Facts that account for less of the difference than this are not the reason for it. */
const LEAST_SHARE = 0.3;
/** A second fact is named only if it weighs this much beside the first. */
const SECOND_SHARE = 0.25;
/** Beyond this the worse plan is simply lost, and the size of the gap says no more. */
const WIDEST_GAP = 2.5;

const deals = ({ plan }: RatedPlan): boolean => plan.at(-1)!.type === 'deal';

/** The network's difference, in log-odds of winning. */
export const gapBetween = (better: RatedPlan, worse: RatedPlan): number =>
  Math.min(-Math.log(oddsKept(worse.chance, better.chance)), WIDEST_GAP);

/** What a fact is worth depends on this. */
export function situationOf(position: Position, better: RatedPlan, worse: RatedPlan): string {
  const suits = new Set(cardsInPlay(position).map(suitOf)).size;
  const phase = position.stock.length === 0 ? 'no-stock' : deals(better) && deals(worse) ? 'both-deal' : 'stock';
  return `${phase} ${suits === 3 ? 4 : suits}`;
}

/** For each theme, by how much the better plan leads. It is negative where the worse one does. */
export function leadsOf(position: Position, better: RatedPlan, worse: RatedPlan): number[] {
  const [one, other] = [better, worse].map(({ plan }) => outcomeOf(position, plan));
  return THEME_NAMES.map((name) => {
    // The joins of a run that goes home are a part of that fact, and not a second one.
    if (name === 'suit-joins' && one.completed !== other.completed) return 0;
    return THEMES[name].isCoveredByDeal && deals(better) ? 0 : countOf(name, one) - countOf(name, other);
  });
}

/** `items`, less one for each of `others` that has the same key. */
function without(items: Counted[], others: Counted[], keyOf: (item: Counted) => unknown): Counted[] {
  const left = [...items];
  for (const other of others) {
    const index = left.findIndex((item) => keyOf(item) === keyOf(other));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** What one outcome has of a theme, and the other lacks. */
function foundOnlyIn(theme: ThemeName, one: PlanOutcome, other: PlanOutcome): Counted[] {
  const { find, keyOf = (card) => card } = THEMES[theme];
  const [own, others] = [find(one), find(other)];
  const byPlace = (item: Counted): string => JSON.stringify(item);
  const byKey = (item: Counted): unknown => (typeof item === 'number' ? item : keyOf(item.card));
  return without(without(own, others, byPlace), without(others, own, byPlace), byKey);
}

function differenceIn(theme: ThemeName, better: PlanOutcome, worse: PlanOutcome): Difference {
  const found = foundOnlyIn(theme, better, worse);
  const cards = found.filter((item) => typeof item !== 'number');
  return {
    theme,
    better: countOf(theme, better),
    worse: countOf(theme, worse),
    cards: cards.map(({ card }) => card),
    columns: found.map((item) => (typeof item === 'number' ? item : item.column)),
    heights: cards.map(({ height }) => height),
  };
}

/** One or two facts, the weightiest first. None if it is a matter of judgement. */
export function whyBetter(position: Position, better: RatedPlan, worse: RatedPlan): Difference[] {
  const [one, other] = [better, worse].map(({ plan }) => outcomeOf(position, plan));
  // A won table has more empty columns too, but that is not why to play for it.
  if (one.completed === RUNS_TO_WIN && other.completed < RUNS_TO_WIN) return [differenceIn('runs-home', one, other)];
  const worth = WORTH[situationOf(position, better, worse)];
  const [first, second] = leadsOf(position, better, worse)
    .map((lead, index) => ({ theme: THEME_NAMES[index], weight: lead * worth[index] }))
    .sort((one, other) => other.weight - one.weight);
  const gap = gapBetween(better, worse);
  const named = first.weight < gap && second.weight >= first.weight * SECOND_SHARE ? [first, second] : [first];
  const weight = named.reduce((sum, fact) => sum + fact.weight, 0);
  if (weight <= 0 || weight < gap * LEAST_SHARE) return [];
  return named.map(({ theme }) => differenceIn(theme, one, other));
}
