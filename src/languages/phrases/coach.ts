// What all of the coach's sentences share: how cards, chances and lists are said.

import { suitOf, SUITS, type Card } from '../../rules/cards.js';
import '../english/index.js';
import type { Words } from '../words.js';
import { indexLetters, indexOf } from './indices.js';

export type NameCard = (words: Words, card: Card) => string;

/** How the coach speaks of one game. */
export interface Voice {
  words: Words;
  /** The game's suit count. At one, there is no talk of suits. */
  suits: number;
  nameCard: NameCard;
}

const SUIT_SIGNS = ['♠', '♥', '♦', '♣'];

/** "10♣", as the card's own corner has it. The last character keeps a phone from drawing the suit as an emoji. */
export const cardSign: NameCard = (words, card) =>
  `${indexOf(card, indexLetters(words))}${SUIT_SIGNS[SUITS.indexOf(suitOf(card))]}\ufe0e`;

/** Never rounds to none or all, since a chance of 0% or 100% claims a proof. */
export function percent(words: Words, share: number): string {
  const { format } = new Intl.NumberFormat(words.tag, { style: 'percent' });
  if (share > 0 && share < 0.005) return `<${format(0.01)}`;
  return share >= 0.995 && share < 1 ? `>${format(0.99)}` : format(share);
}

/** "A, b and c". */
export function listOf(words: Words, phrases: string[]): string {
  if (phrases.length === 1) return phrases[0];
  return words.say('and', { first: phrases.slice(0, -1).join(words.say('comma')), last: phrases.at(-1)! });
}

/** Those of some optional sentences that there are. */
export const said = (...sentences: unknown[]): string[] => sentences.filter((each) => typeof each === 'string');
