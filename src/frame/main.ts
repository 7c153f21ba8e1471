// The script of `frame.html`, a page that is only the game. It runs after the single file, and uses only its public API.

import { PLAY_AGAIN } from '../../build/play-again.js';
import type { SpiderSolitaire } from '../index.js';
import { languageFor, readAddress, shareAddress, type FrameOptions } from './address.js';
import css from './frame.css?inline';

const POSTED_EVENTS = ['spider-start', 'spider-win', 'spider-give-up', 'spider-stuck'] as const;
const BUILT_IN_LANGUAGES = ['en', 'ru'];

const problems = document.querySelector<HTMLElement>('#problems')!;

function showProblem(message: string): void {
  problems.hidden = false;
  problems.firstElementChild!.append(Object.assign(document.createElement('div'), { textContent: message }));
}

/** Resolves to whether the file came. */
const loadScript = (src: string): Promise<boolean> =>
  new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    document.head.append(script);
  });

/** The language and the deck come before the cards, so that neither changes in front of the player. */
async function loadExtras(language: string, { attributes }: FrameOptions): Promise<void> {
  const files = [
    ...(BUILT_IN_LANGUAGES.includes(language) ? [] : [`languages/${language}.js`]),
    ...(attributes.get('deck')?.toLowerCase() === 'traditional' ? ['decks/traditional.js'] : []),
  ];
  await Promise.all(files.map(async (file) => (await loadScript(file)) || showProblem(`${file} did not load`)));
}

/** With no toolbar, and no page to bring one, a player who has won or is stuck would have no way to another game. */
function offerPlayAgain(game: SpiderSolitaire, language: string): void {
  const button = (fields: Partial<HTMLElement>): HTMLElement =>
    Object.assign(document.createElement('button'), fields, {
      textContent: PLAY_AGAIN[language],
      onclick: () => game.newGame(),
    });
  const whenStuck = button({ id: 'again', hidden: true });
  game.append(button({ slot: 'win' }));
  document.body.append(whenStuck);
  game.addEventListener('spider-change', ({ detail }) => (whenStuck.hidden = !detail.state.stuck));
}

function createGame(language: string, options: FrameOptions): SpiderSolitaire {
  const game = document.createElement('spider-solitaire');
  game.addEventListener('spider-error', ({ detail }) => detail.code === 'bad-attribute' && showProblem(detail.message));
  // The parent may be of any origin, or of none.
  for (const type of parent === window ? [] : POSTED_EVENTS)
    game.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, '*'));

  for (const [name, value] of options.attributes) game.setAttribute(name, value);
  for (const [name, value] of options.styles) game.style.setProperty(name, value);
  game.shareUrl = shareAddress(location.href, options);
  // By itself the game would pass a link over when it is locked, read-only or without a toolbar.
  game.link = location.href;
  addEventListener('hashchange', () => (game.link = location.href));
  if (game.toolbar === 'none' && !game.locked && !game.readonly) offerPlayAgain(game, language);
  return game;
}

async function start(): Promise<void> {
  // Unlike a <style>, this needs nothing of the server's Content Security Policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  problems.querySelector('button')!.onclick = () => (problems.hidden = true);
  if (!customElements.get('spider-solitaire')) return showProblem('spider-solitaire.js did not load');

  const options = readAddress(location.href);
  options.problems.forEach(showProblem);
  // Sites add names of their own to addresses, such as utm_source, so players are not told of these.
  for (const name of options.unknownNames) console.warn(`Spider solitaire: the frame has no option "${name}"`);
  const language = options.language ?? navigator.languages.map(languageFor).find(Boolean) ?? 'en';
  document.documentElement.lang = language;
  await loadExtras(language, options);
  document.querySelector('main')!.append(createGame(language, options));
}

void start();
