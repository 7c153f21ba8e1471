// Puts the home page's words for players into the language of the game.

import type { Settings } from 'spider-solitaire';
import { BROWSER_LANGUAGE, LANGUAGE_TAGS } from './languages.js';

const english = new Map(
  [...document.querySelectorAll<HTMLElement>('[data-say]')].map((element) => [element, element.textContent]),
);
let wanted = 'en';

export async function translate({ language }: Settings): Promise<void> {
  const tag = language === 'auto' ? BROWSER_LANGUAGE : language;
  if (tag === wanted) return;
  wanted = tag;
  const words = LANGUAGE_TAGS.includes(tag) ? (await import('./words.js')).WORDS[tag] : undefined;
  if (tag !== wanted) return;
  for (const [element, text] of english)
    Object.assign(element, { textContent: words?.[element.dataset.say!] ?? text, lang: words ? tag : 'en' });
  document.title = document.querySelector('h1')!.textContent;
}
