// The site's languages. Each is a file of its own, and the cards wait only for the one that they are to be in.
import type { SpiderSolitaire } from 'spider-solitaire';

const FILES: Record<string, () => Promise<unknown>> = {
  de: () => import('spider-solitaire/languages/de'),
  es: () => import('spider-solitaire/languages/es'),
  fr: () => import('spider-solitaire/languages/fr'),
  ja: () => import('spider-solitaire/languages/ja'),
  pt: () => import('spider-solitaire/languages/pt'),
  ru: () => import('spider-solitaire/languages/ru'),
  zh: () => import('spider-solitaire/languages/zh'),
};

export const LANGUAGE_TAGS = Object.keys(FILES);

/** A language that fails to load stays English. */
export const loadLanguages = (tags: string[]): Promise<unknown> =>
  Promise.allSettled(tags.map((tag) => FILES[tag]?.()));

/** Speaks the browser's language or the player's, with no flash of English, and then offers all the others. */
export async function offerLanguages(game: SpiderSolitaire): Promise<void> {
  let waits = 0;
  async function hideUntilLoaded(tags: string[]): Promise<void> {
    waits++;
    game.style.opacity = '0';
    await loadLanguages(tags);
    if (--waits === 0) game.style.opacity = '';
  }

  // On the game itself, `lang` would overrule the player's choice.
  game.parentElement!.lang = navigator.language;
  void hideUntilLoaded([navigator.language.split('-')[0]]);
  await game.ready;
  await (game.settings.language === 'auto' ? loadLanguages : hideUntilLoaded)(LANGUAGE_TAGS);
}
