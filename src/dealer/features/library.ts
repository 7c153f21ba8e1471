// Opening games from the library and the calendar, and telling the page when the library changes.

import { Game } from '../../game/game.js';
import type { Intent } from '../../game/intent.js';
import type { Library } from '../../storage/library.js';
import { after, onAction, task, type Send, type Service, type Updates } from '../feature.js';
import type { Arrival } from '../request.js';
import { isSameGame, resumeFirst } from '../resume.js';
import type { StartAction } from './start.js';

const DATA_EVENT_INTERVAL_MS = 1000;

export type LibraryAction =
  Extract<Intent, { type: 'open-game' | 'open-day' }> | { type: 'data-changed' } | { type: 'announce-data' };

export const libraryUpdates: Partial<Updates<LibraryAction>> = {
  'data-changed': (state) => ({ ...state, dataChanged: true }),
  'announce-data': (state) => ({ ...state, dataChanged: false }),
};

export function libraryServices(
  library: () => Library,
  now: () => number,
  send: Send<LibraryAction | StartAction>,
): Service[] {
  const start = (arrival: Arrival): void => send({ type: 'start', request: { kind: 'game', arrival } });

  const openGames = onAction<LibraryAction>({
    'open-game'({ copy, to }) {
      const copies = library().list.all();
      const arrival = resumeFirst(
        library(),
        copies.filter((stored) => stored.copy === copy),
      );
      if (!arrival) return;
      if (to === 'redeal') start({ game: arrival.game.redealt() });
      else start({ ...arrival, showAs: to === 'review' ? to : undefined });
    },

    /** A day's game goes on if it is in progress, with whatever suits it was begun. */
    'open-day'({ deal }, state) {
      const { suits, relaxed, faceUp } = state.settings;
      const fresh = { game: Game.dealt(suits, deal, { relaxed, faceUp }) };
      const own = library()
        .list.all()
        .filter((stored) => stored.deal === deal && stored.link === null && !stored.foreign);
      const inProgress = own.filter(({ everWon, givenUp }) => !everWon && !givenUp);
      const suitsAreOpen = state.options.fixed.suits === undefined;
      start(
        resumeFirst(library(), [...inProgress.filter(isSameGame(fresh)), ...(suitsAreOpen ? inProgress : [])]) ?? fresh,
      );
    },
  });

  let announcedAt = -Infinity;
  const announceData = task(
    ({ dataChanged, attached }) => (dataChanged && attached ? {} : null),
    (_, signal) =>
      after(Math.max(0, announcedAt + DATA_EVENT_INTERVAL_MS + 1 - now()), signal, () => {
        announcedAt = now();
        send({ type: 'announce-data' });
      }),
  );

  return [openGames, announceData];
}
