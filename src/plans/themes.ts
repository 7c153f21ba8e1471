// The facts that can be counted where a plan ends. More of each is better. docs/review.md lists them.

import { fitsOn, followsSuit, FULL_RUN, rankOf, topRunLength, type Card } from '../rules/cards.js';
import type { PlanOutcome, OutcomeColumn, TracedCard } from './outcome.js';

/** A card, or a column by its index. */
export type Counted = TracedCard | number;

interface Theme {
  /** What there is of it. Two plans differ in those that only one of them has. */
  find(outcome: PlanOutcome): Counted[];
  /** Unless it is the number of those found. */
  count?(outcome: PlanOutcome): number;
  /** Found cards with the same key stand for each other. Without this, equal cards do. */
  keyOf?(card: Card): unknown;
  /** It is about the top cards, which a dealt row covers. */
  isCoveredByDeal?: boolean;
}

const faces = (cards: TracedCard[]): Card[] => cards.map(({ card }) => card);

const columnsWhere = ({ columns }: PlanOutcome, holds: (column: OutcomeColumn) => boolean): number[] =>
  columns.filter(holds).map(({ index }) => index);

const topCards = ({ columns }: PlanOutcome): TracedCard[] => columns.flatMap(({ up }) => up.slice(-1));

const joinedIn = (pile: TracedCard[]): TracedCard[] =>
  pile.filter(({ card }, height) => height > 0 && followsSuit(card, pile[height - 1].card));

const joinedCards = ({ columns, sentHome }: PlanOutcome): TracedCard[] =>
  [...columns.map(({ up }) => up), ...sentHome].flatMap(joinedIn);

/** The highest card of each top run that has a card to go on. */
function movableRuns(outcome: PlanOutcome): TracedCard[] {
  const tops = faces(topCards(outcome));
  const heads = outcome.columns.flatMap(({ up }) => up.at(-topRunLength(faces(up))) ?? []);
  return heads.filter(({ card }) => tops.some((top) => fitsOn(card, top)));
}

/** One top card of each rank that can take a card. */
const topRanks = (outcome: PlanOutcome): TracedCard[] => [
  ...new Map(topCards(outcome).flatMap((top) => (rankOf(top.card) > 1 ? [[rankOf(top.card), top]] : []))).values(),
];

const themes = {
  'runs-home': { find: ({ sentHome }) => sentHome.map(([king]) => king), count: ({ completed }) => completed },
  'cards-turned': { find: (outcome) => columnsWhere(outcome, ({ turns }) => turns) },
  'empty-columns': { find: (outcome) => columnsWhere(outcome, ({ up, unknown }) => up.length + unknown === 0) },
  'suit-joins': {
    find: joinedCards,
    count: (outcome) => joinedCards(outcome).length + (FULL_RUN - 1) * (outcome.completed - outcome.sentHome.length),
  },
  'movable-runs': { find: movableRuns, isCoveredByDeal: true },
  'top-ranks': { find: topRanks, keyOf: rankOf, isCoveredByDeal: true },
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof themes;

export const THEMES: Record<ThemeName, Theme> = themes;

export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];

export function countOf(name: ThemeName, outcome: PlanOutcome): number {
  const { find, count } = THEMES[name];
  return count ? count(outcome) : find(outcome).length;
}
