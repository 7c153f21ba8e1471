// Which suits a game is played with. A deck is written as the suit of each of its eight runs.

import { RANKS, SUITS, type Card, type Suit } from './cards.js';
import { RUNS_TO_WIN } from './position.js';

export const countOf = <Item>(items: readonly Item[], item: Item): number =>
  items.filter((other) => other === item).length;

export const inSuitOrder = (suits: Suit[]): Suit[] => [...suits].sort((a, b) => SUITS.indexOf(a) - SUITS.indexOf(b));

/** `items` without one copy of each of `taken`. */
export function without<Item>(items: readonly Item[], taken: readonly (Item | null)[]): Item[] {
  const left = [...items];
  for (const item of taken) {
    const index = left.indexOf(item as Item);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

export const cardsOfRuns = (runs: readonly Suit[]): Card[] =>
  runs.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

/** The deck of one, two, four or eight letters, shared equally. Of three, spades count twice, or else the first. */
export function deckOf(letters: Suit[]): Suit[] {
  const suits = letters.length === 3 ? [...letters, letters.includes('S') ? 'S' : letters[0]] : letters;
  return inSuitOrder(Array.from({ length: RUNS_TO_WIN }, (_, run) => suits[run % suits.length]));
}

/** The fewest letters that `deckOf` makes a deck from. */
export function lettersOf(deck: Suit[]): string {
  const whole = inSuitOrder(deck);
  const half = whole.filter((_, run) => run % 2 === 0);
  const spellings = [[...new Set(whole)], half, whole];
  return spellings.find((letters) => deckOf(letters).join() === whole.join())!.join('');
}

/** The suits of our own deals, by their number. */
export const USUAL_SUITS: Suit[][] = [['S'], ['S', 'H'], ['S', 'H', 'C'], ['S', 'H', 'D', 'C']];

/** Every way to choose `count` of `items`, keeping their order. */
export const choices = <Item>(items: readonly Item[], count: number): Item[][] =>
  count === 0
    ? [[]]
    : items.flatMap((item, index) =>
        items.indexOf(item) < index ? [] : choices(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
      );
