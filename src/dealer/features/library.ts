// Opening games from the library and the calendar, merging data into it, and telling the page when it changes.

import { Game } from '../../game/game.js';
import type { Intent } from '../../game/intent.js';
import { sameFields } from '../../game/same-fields.js';
import type { Data } from '../../storage/data.js';
import { continues, isInProgress } from '../../storage/games.js';
import type { Library } from '../../storage/library.js';
import type { StorageChange } from '../../storage/store.js';
import type { LineMetadata, StoredGame } from '../../storage/stored-game.js';
import { after, onAction, task, type Send, type Service, type Updates } from '../feature.js';
import type { GameToOpen } from '../request.js';
import { resumeFirst, resumeLater } from '../resume.js';
import { currentGame, reviewUnderWay, type State } from '../state.js';
import type { SettingsAction } from './settings.js';
import type { StartAction } from './start.js';

const DATA_EVENT_INTERVAL_MS = 1000;

export type LibraryAction =
  | Extract<Intent, { type: 'open-game' | 'open-day' }>
  /** A player's import brings back what a reset erased, where a page's sync passes the reset on. */
  | { type: 'merge'; data: Data; isImport?: boolean }
  | { type: 'data-changed' }
  | { type: 'written-elsewhere' }
  | { type: 'announce-data' };

export const libraryUpdates: Partial<Updates<LibraryAction>> = {
  'data-changed': (state) => ({ ...state, dataChanged: true }),
  'announce-data': (state) => ({ ...state, dataChanged: false }),
};

/** The player's own unfinished games of a day's deal with these suits, latest first. */
export function dayInProgress(library: Library, deal: number, suits: number): StoredGame[] {
  return library.list.all().filter((stored, _, all) => {
    const isOwn = stored.link === null && !stored.foreign;
    return isOwn && stored.deal === deal && stored.suits === suits && isInProgress(stored, all);
  });
}

export interface LibraryTools {
  library(): Library;
  now(): number;
  watchSiteArea(onChange: (change: StorageChange) => void, signal: AbortSignal): void;
  /** Which of the library's copies is on the table. */
  tableLabel(): LineMetadata | undefined;
}

export function libraryServices(
  tools: LibraryTools,
  send: Send<LibraryAction | StartAction | SettingsAction>,
): Service[] {
  const { library, now, tableLabel } = tools;
  const start = (arrival: GameToOpen): void => send({ type: 'start', request: { kind: 'game', arrival } });
  const resume = (wanted: (stored: StoredGame) => boolean): GameToOpen | null =>
    resumeFirst(library(), library().list.all().filter(wanted));

  /** The game that is to come back after a review of `reviewed`, unless that is the very one. */
  function gameToReturnTo(state: State, reviewed: LineMetadata): GameToOpen | undefined {
    const [game, label] = [currentGame(state), tableLabel()];
    const onTable = game && label?.copy !== reviewed.copy ? { game, label, resumed: true } : undefined;
    return reviewUnderWay(state)?.returnTo ?? onTable;
  }

  const openGames = onAction<LibraryAction>({
    'open-game'({ copy, to }, state) {
      const arrival = resume((stored) => stored.copy === copy);
      if (!arrival) return;
      if (to === 'review') start({ ...arrival, showAs: to, returnTo: gameToReturnTo(state, arrival.label!) });
      else start(to === 'redeal' ? { game: arrival.game.redealt() } : arrival);
    },

    'open-day'({ deal, choices }, { settings }) {
      const { suits, relaxed, faceUp } = { ...settings, ...choices };
      const resumed = resumeFirst(library(), dayInProgress(library(), deal, suits));
      start(resumed ?? { game: Game.dealt(suits, deal, { relaxed, faceUp }) });
    },

    'written-elsewhere'(_, state) {
      if (!sameFields(library().settings.chosen, state.chosenSettings)) send({ type: 'read-settings' });
      // A locked table follows the other tabs, or each would have its own ration of hints.
      const [game, label] = [currentGame(state), tableLabel()];
      const arrival = state.options.locked && game && label && resumeLater(library(), game, label);
      if (arrival) start({ ...arrival, named: true });
    },

    merge({ data, isImport }, state) {
      if (isImport) library().restore(data);
      else library().merge(data);
      send({ type: 'read-settings' });
      // Another device may have played on in the game that is on the table.
      const label = currentGame(state) && tableLabel();
      const isMerged = ({ copy }: LineMetadata): boolean => data.games.some((stored) => stored.copy === copy);
      const arrival = label && resume((stored) => continues(stored, label) && isMerged(stored));
      if (arrival) start(arrival);
    },
  });

  const watchOthers = task(
    ({ attached, options }) => (attached && options.storage === 'local' ? {} : null),
    (_, signal) =>
      tools.watchSiteArea((change) => {
        if (library().isChangedBy(change)) send({ type: 'data-changed' });
        if (library().holds(change)) send({ type: 'written-elsewhere' });
      }, signal),
  );

  let announcedAt = -Infinity;
  const announceData = task(
    ({ dataChanged, attached }) => (dataChanged && attached ? {} : null),
    (_, signal) =>
      after(Math.max(0, announcedAt + DATA_EVENT_INTERVAL_MS + 1 - now()), signal, () => {
        announcedAt = now();
        send({ type: 'announce-data' });
      }),
  );

  return [openGames, watchOthers, announceData];
}
