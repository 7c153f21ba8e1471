import { addOnSentences, type SayOf } from '../../languages/add-on-sentences.js';
import { cardSign } from '../../languages/phrases/coach.js';
import type { Words } from '../../languages/words.js';
import { SUITS } from '../../rules/cards.js';
import { cardsOfRuns } from '../../rules/deck.js';
import { de } from './de.js';
import { en, type ClassSentences } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ja } from './ja.js';
import { pt } from './pt.js';
import { ru } from './ru.js';
import { zh } from './zh.js';

export const SENTENCES = { en, de, es, fr, ja, pt, ru, zh };

export type ClassKey = keyof ClassSentences;
export type SayInClass = SayOf<ClassSentences>;

export const sayIn = addOnSentences('learn', SENTENCES);

/** What a lesson's `{JS}` stands for: the card as its own corner has it. */
export const cardNames = (words: Words): Record<string, string> =>
  Object.fromEntries(cardsOfRuns(SUITS).map((card) => [card, cardSign(words, card)]));
