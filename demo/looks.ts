// The traditional deck and the languages are files of their own.

import type { Settings } from 'spider-solitaire';
import { BROWSER_LANGUAGE, LANGUAGE_TAGS, loadLanguages } from './languages.js';

const loadDeck = (): Promise<unknown> => import('spider-solitaire/decks/traditional');

/** Those that this player's cards are shown in. A chosen language counts only once the page offers a choice. */
export const loadChosenLooks = ({ deck, language }: Settings): Promise<unknown> =>
  Promise.allSettled([
    deck === 'traditional' && loadDeck(),
    loadLanguages(language === 'auto' ? [BROWSER_LANGUAGE] : LANGUAGE_TAGS),
  ]);

export const loadAllLooks = (): Promise<unknown> => Promise.allSettled([loadDeck(), loadLanguages(LANGUAGE_TAGS)]);
