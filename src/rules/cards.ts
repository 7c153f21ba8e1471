export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** Cards in a whole suit, king to ace. */
export const FULL_RUN = RANKS.length;

const RANK_LETTERS = RANKS.join('');

/** 1 for an ace, 13 for a king. */
export const rankOf = (card: Card): number => RANK_LETTERS.indexOf(card[0]) + 1;

export const suitOf = (card: Card): Suit => card[1] as Suit;

export const isCard = (value: unknown): value is Card => typeof value === 'string' && /^[A2-9TJQK][SHDC]$/.test(value);

/** Whether `card` may be put on `base`, whatever their suits. */
export const fitsOn = (card: Card, base: Card): boolean => rankOf(base) === rankOf(card) + 1;

/** Whether `card` continues the run that ends in `base`. */
export const followsSuit = (card: Card, base: Card): boolean => suitOf(card) === suitOf(base) && fitsOn(card, base);

/** How many cards at the top of a pile descend in one suit, and so move as one. */
export function topRunLength(cards: readonly Card[]): number {
  let start = cards.length - 1;
  while (start > 0 && followsSuit(cards[start], cards[start - 1])) start--;
  return cards.length === 0 ? 0 : cards.length - start;
}
