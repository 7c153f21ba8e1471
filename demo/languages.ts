// The site's languages. Each is a file of its own.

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

export const [BROWSER_LANGUAGE] = navigator.language.split('-');

/** A language that fails to load stays English. */
export const loadLanguages = (tags: string[]): Promise<unknown> =>
  Promise.allSettled(tags.map((tag) => FILES[tag]?.()));
