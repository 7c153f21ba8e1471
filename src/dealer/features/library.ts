// Opening games from the library and the calendar, merging data into it, and telling the page when it changes.

import { Game } from '../../game/game.js';
import type { Intent } from '../../game/intent.js';
import type { Data } from '../../storage/data.js';
import type { Library } from '../../storage/library.js';
import type { Label, StoredGame } from '../../storage/stored-game.js';
import { after, onAction, task, type Send, type Service, type Updates } from '../feature.js';
import type { TableOptions } from '../options.js';
import type { Arrival } from '../request.js';
import { isInProgress, resumeFirst } from '../resume.js';
import { currentGame } from '../state.js';
import type { SettingsAction } from './settings.js';
import type { StartAction } from './start.js';

const DATA_EVENT_INTERVAL_MS = 1000;

export type LibraryAction =
  | Extract<Intent, { type: 'open-game' | 'open-day' }>
  | { type: 'merge'; data: Data }
  | { type: 'data-changed' }
  | { type: 'announce-data' };

export const libraryUpdates: Partial<Updates<LibraryAction>> = {
  'data-changed': (state) => ({ ...state, dataChanged: true }),
  'announce-data': (state) => ({ ...state, dataChanged: false }),
};

type GameTest = (stored: StoredGame, index: number, all: StoredGame[]) => boolean;

/** A day's game goes on if it is in progress, with whatever suits it was begun, unless the page fixes those. */
export function isDayInProgress(deal: number, { fixed }: TableOptions): GameTest {
  return (stored, _, all) => {
    const isOwn = stored.link === null && !stored.foreign;
    const fits = stored.deal === deal && stored.suits === (fixed.suits ?? stored.suits);
    return isOwn && fits && isInProgress(stored, all);
  };
}

export interface LibraryTools {
  library(): Library;
  now(): number;
  /** Which of the library's copies is on the table. */
  tableLabel(): Label | undefined;
}

export function libraryServices(
  tools: LibraryTools,
  send: Send<LibraryAction | StartAction | SettingsAction>,
): Service[] {
  const { library, now } = tools;
  const start = (arrival: Arrival): void => send({ type: 'start', request: { kind: 'game', arrival } });
  const resume = (wanted: GameTest): Arrival | null => resumeFirst(library(), library().list.all().filter(wanted));

  const openGames = onAction<LibraryAction>({
    'open-game'({ copy, to }) {
      const arrival = resume((stored) => stored.copy === copy);
      if (!arrival) return;
      if (to === 'redeal') start({ game: arrival.game.redealt() });
      else start({ ...arrival, showAs: to === 'review' ? to : undefined });
    },

    'open-day'({ deal }, { settings: { suits, relaxed, faceUp }, options }) {
      start(resume(isDayInProgress(deal, options)) ?? { game: Game.dealt(suits, deal, { relaxed, faceUp }) });
    },

    merge({ data }, state) {
      library().merge(data);
      send({ type: 'read-settings' });
      // Another device may have played on in the game that is on the table.
      const label = currentGame(state) && tools.tableLabel();
      const newer = label && data.games.find(({ copy, playedAt }) => copy === label.copy && playedAt > label.playedAt);
      const arrival = newer && resume(({ copy }) => copy === newer.copy);
      if (arrival) start(arrival);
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
