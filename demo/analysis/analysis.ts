import 'spider-solitaire';
import 'spider-solitaire/analysis';
import { LANGUAGE_TAGS, loadLanguages } from '../languages.js';

const place = document.querySelector<HTMLElement>('.language')!;
place.lang = navigator.language;

// The board follows the language and the deck that the player has chosen in the game, so it waits for their files.
const { deck, language } = document.createElement('spider-solitaire').settings;
Promise.allSettled([
  customElements.whenDefined('spider-analysis'),
  deck === 'traditional' && import('spider-solitaire/decks/traditional'),
  loadLanguages(language === 'auto' ? [navigator.language.split('-')[0]] : LANGUAGE_TAGS),
]).then(async () => {
  const board = place.appendChild(document.createElement('spider-analysis'));
  await board.updateComplete;
  if (document.activeElement === document.body) board.focus({ preventScroll: true });
});
