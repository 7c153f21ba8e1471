// Positions that a person could type in, and that games seldom or never reach. `chance` is fitted and measured on them.

import { FULL_RUN, rankOf, RANKS, suitOf, topRunLength, type Card } from '../../src/rules/cards.js';
import { COLUMN_COUNT, RUNS_TO_WIN, type Column, type Position } from '../../src/rules/position.js';
import { checkPosition } from '../../src/rules/validate.js';
import { seededRandom, type Random } from './random.js';

export interface SetUp {
  position: Position;
  relaxed: boolean;
}

interface Recipe {
  /** The suit of each run that is still to be made. */
  pack: string;
  rows: number;
  /** How many columns hold cards. */
  columns: number;
  /** At 0 those are equally tall. At 2 a few hold most of the cards. */
  unevenness: number;
  /** In place of that, each column is taller than the one before by the same amount. */
  isStaircase?: boolean;
  /** The share of each column's covered cards that are face down. */
  hidden: number;
  /** How often a face-up card is chosen to follow the one beneath it. */
  order: number;
  /** The change of rank from a card to the one that follows it. In a game it is -1. */
  step: number;
  /** The ranks that face-up cards have, while there are any. */
  shownRanks: number[];
  relaxed: boolean;
}

const between = (random: Random, least: number, most: number): number =>
  least + Math.floor(random() * (most - least + 1));
const oneOf = <Item>(random: Random, items: Item[]): Item => items[between(random, 0, items.length - 1)];

const EVEN_PACKS = ['SSSSSSSS', 'SHSHSHSH', 'CSHSCSHS', 'CSHDCSHD', 'CSHDCSHD'];
const UNEVEN_PACKS = ['SSSSSSSH', 'SSSSSSHH', 'SSSSSSHC', 'SSSSSHCD', 'SSSSHHCD', 'SSSHHHCD', 'SSSHHHCC'];

/** As a game begins, but for what a family changes. */
const USUAL = { rows: 5, columns: 10, unevenness: 0, hidden: 1, order: 0, step: -1, shownRanks: [], relaxed: false };

const someRanks = (random: Random): number[] =>
  Array.from({ length: between(random, 1, 7) }, () => between(random, 1, 13));

export const FAMILIES = {
  'tall columns': (random) => ({ rows: 0, columns: between(random, 1, 4) }),
  'tall columns and stock': (random) => ({ rows: between(random, 1, 5), columns: between(random, 1, 4) }),
  'tall columns face up': (random) => ({ rows: between(random, 0, 2), columns: between(random, 1, 6), hidden: 0 }),
  'empty columns': (random) => ({ rows: between(random, 0, 5), columns: between(random, 5, 9) }),
  'uneven columns': (random) => ({
    rows: between(random, 0, 5),
    unevenness: 1 + 5 * random(),
    hidden: oneOf(random, [random(), 1]),
  }),
  staircase: (random) => ({ rows: between(random, 3, 5), isStaircase: true, hidden: 0.4 + 0.6 * random() }),
  'short stock': (random) => ({ rows: between(random, 0, 3) }),
  'long stock': (random) => ({ rows: between(random, 6, 10) }),
  'all face up': (random) => ({ rows: between(random, 0, 5), hidden: 0 }),
  'dealt face up': () => ({ pack: 'CSHDCSHD', hidden: 0 }),
  'built up': (random) => ({
    rows: between(random, 0, 4),
    columns: between(random, 3, 10),
    hidden: 0.6 * random(),
    order: 0.6 + 0.4 * random(),
  }),
  'sorted wrongly': (random) => ({
    rows: between(random, 0, 5),
    columns: between(random, 5, 10),
    hidden: oneOf(random, [0, random()]),
    order: 1,
    step: oneOf(random, [-2, 0, 1]),
  }),
  'few ranks showing': (random) => ({
    rows: between(random, 0, 5),
    hidden: oneOf(random, [random(), 1]),
    shownRanks: someRanks(random),
  }),
  'few runs left': (random) => ({
    pack: oneOf(random, EVEN_PACKS).slice(0, between(random, 1, 5)),
    rows: between(random, 0, 2),
    columns: between(random, 1, 10),
    hidden: random(),
  }),
  relaxed: (random) => ({ rows: between(random, 1, 5), columns: between(random, 3, 10), relaxed: true }),
  'uneven suits': (random) => ({ pack: oneOf(random, UNEVEN_PACKS) }),
  anything: (random) => ({
    pack: oneOf(random, [...EVEN_PACKS, ...EVEN_PACKS, ...UNEVEN_PACKS]).slice(0, between(random, 3, 14)),
    rows: Math.max(between(random, -2, 8), 0),
    columns: Math.min(between(random, 1, 13), COLUMN_COUNT),
    unevenness: 4 * random() ** 2,
    hidden: oneOf(random, [0, random(), 1]),
    order: oneOf(random, [0, random()]),
    step: oneOf(random, [-1, -1, -1, 0, 1]),
    shownRanks: random() < 0.15 ? someRanks(random) : [],
    relaxed: random() < 0.2,
  }),
} satisfies Record<string, (random: Random) => Partial<Recipe>>;

export type FamilyName = keyof typeof FAMILIES;
export const FAMILY_NAMES = Object.keys(FAMILIES) as FamilyName[];

function shuffled<Item>(items: Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((first, second) => first.key - second.key).map(({ item }) => item);
}

function columnHeights(cards: number, { columns, unevenness, isStaircase }: Recipe, random: Random): number[] {
  const pulls = Array.from({ length: columns }, (_, index) => (isStaircase ? index + 1 : random() ** unevenness));
  const heights = Array<number>(COLUMN_COUNT).fill(0);
  for (; cards > 0; cards--) {
    const needs = pulls.map((pull, index) => pull / heights[index]);
    heights[needs.indexOf(Math.max(...needs))]++;
  }
  return shuffled(heights, random);
}

/** The face-up cards are chosen first, so the unseen ones lie at random, as a fair player must assume. */
function layOut(recipe: Recipe, random: Random): Position {
  const deck = shuffled(
    [...recipe.pack].flatMap((suit) => RANKS.map((rank) => (rank + suit) as Card)),
    random,
  );
  const take = (...wishes: ((card: Card) => boolean)[]): Card =>
    deck.splice(wishes.map((wish) => deck.findIndex(wish)).find((index) => index >= 0) ?? 0, 1)[0];
  const nextOn = (base: Card | undefined): Card => {
    if (!base || random() >= recipe.order) return take((card) => recipe.shownRanks.includes(rankOf(card)));
    const fits = (card: Card): boolean => rankOf(card) === rankOf(base) + recipe.step;
    const inSuit = random() < recipe.order;
    return take((card) => fits(card) && inSuit && suitOf(card) === suitOf(base), fits);
  };
  const rows = Math.min(recipe.rows, Math.floor((deck.length - 1) / COLUMN_COUNT));
  const heights = columnHeights(deck.length - rows * COLUMN_COUNT, recipe, random);
  const faceUp = heights.map((height) => {
    const up: Card[] = [];
    for (let left = height - Math.round(Math.max(height - 1, 0) * recipe.hidden); left > 0; left--)
      up.push(nextOn(up.at(-1)));
    return up;
  });
  const unseen = shuffled(deck, random);
  const columns = faceUp.map((up, index): Column => ({ down: unseen.splice(0, heights[index] - up.length), up }));
  return { columns, stock: unseen, completed: RUNS_TO_WIN - recipe.pack.length };
}

const isWholeRun = (cards: Card[]): boolean => topRunLength(cards) === FULL_RUN;

/** The same on every machine. Seeds up to 100,000 are kept for measuring. */
export function setUp(family: FamilyName, seed: number): SetUp {
  const random = seededRandom(seed * FAMILY_NAMES.length + FAMILY_NAMES.indexOf(family));
  const recipe: Recipe = { ...USUAL, pack: oneOf(random, EVEN_PACKS), ...FAMILIES[family](random) };
  for (;;) {
    const position = layOut(recipe, random);
    const holdsWholeRun = position.columns.some(({ up }) => up.some((_, end) => isWholeRun(up.slice(0, end + 1))));
    if (!holdsWholeRun) return { position: checkPosition(position), relaxed: recipe.relaxed };
  }
}
