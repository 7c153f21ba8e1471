import 'spider-solitaire';
import 'spider-solitaire/analysis';
import { loadChosenLooks } from '../looks.js';

const place = document.querySelector<HTMLElement>('.language')!;
place.lang = navigator.language;

// The board follows the language and the deck that the player has chosen in the game, so it waits for their files.
const { settings } = document.createElement('spider-solitaire');
Promise.all([customElements.whenDefined('spider-analysis'), loadChosenLooks(settings)]).then(async () => {
  const board = place.appendChild(document.createElement('spider-analysis'));
  await board.updateComplete;
  if (document.activeElement === document.body) board.focus({ preventScroll: true });
});
