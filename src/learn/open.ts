// Opens the Learn dialog of a game at one place.

import { sceneOf } from '../add-on/parts.js';
import type { SpiderSolitaire } from '../element/spider-solitaire.js';
import type { AddedDialog } from '../view/common/add-ons.js';
import type { Scene } from '../view/common/scene.js';
import { openLinkedDay } from './daily/today.js';
import { LearnPages } from './learn-element.js';
import { placeIn, withoutLink, type LearningPlace } from './place.js';
import { resultsIn } from './puzzles/rating.js';
import { sayIn } from './sentences/index.js';

export const PAGES_TAG = 'spider-learn-pages';

const wanted = new WeakMap<Element, LearningPlace>();

const pagesOf = (game: Element): LearnPages | null => game.shadowRoot!.querySelector(PAGES_TAG);

export function openAt(game: Element, place: LearningPlace): void {
  const pages = pagesOf(game);
  if (pages) return pages.go(place);
  wanted.set(game, place);
  (game as SpiderSolitaire).openDialog('learn');
}

function followDailyLink(game: SpiderSolitaire): void {
  // A link that stayed in the address would open the day again at each reload.
  history.replaceState(history.state, '', withoutLink(location.href));
  sceneOf(game).open(null);
  openLinkedDay(sceneOf(game));
}

/** A link opens over the page's first game that offers lessons, and the browser's Back from it closes that again. */
export function openPageLink(event?: Event): void {
  const place = placeIn(location.hash);
  const game = [...document.querySelectorAll('spider-solitaire')].find(({ locked, readonly }) => !locked && !readonly);
  if (place) void game?.ready.then(() => (place === 'daily' ? followDailyLink(game) : openAt(game, place)));
  else if (event instanceof HashChangeEvent && placeIn(event.oldURL) && game && pagesOf(game)) sceneOf(game).open(null);
}

export function learnDialog(first: Scene): AddedDialog {
  const { host, model } = first;
  const pages = Object.assign(new LearnPages(), { scene: first });
  pages.go(wanted.get(host) ?? { name: resultsIn(model.library.progress.notes).length > 0 ? 'puzzles' : 'lessons' });
  wanted.delete(host);
  return (scene) => {
    const isOffered = scene.model.canOpen('learn');
    if (isOffered) pages.scene = scene;
    else queueMicrotask(() => scene.open(null));
    return { title: sayIn(scene.words)('title'), body: isOffered ? pages : '' };
  };
}
