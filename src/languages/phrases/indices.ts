// What stands for a rank in a card's corner: a queen is Q in English, and D in German.
import { rankOf, type Card } from '../../rules/cards.js';
import type { Words } from '../words.js';

export type IndexLetters = Record<'A' | 'J' | 'Q' | 'K', string>;

export const indexLetters = (words: Words): IndexLetters => ({
  A: words.say('index-A'),
  J: words.say('index-J'),
  Q: words.say('index-Q'),
  K: words.say('index-K'),
});

export const indexOf = (card: Card, letters: IndexLetters): string =>
  letters[card[0] as keyof IndexLetters] ?? String(rankOf(card));
