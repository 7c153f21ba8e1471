// Opening games from the library and the calendar, merging data into it, and telling the page when it changes.

import { Game } from '../../game/game.js';
import type { Intent } from '../../game/intent.js';
import { sameFields } from '../../game/same-fields.js';
import type { Data } from '../../storage/data.js';
import { continues, isInProgress } from '../../storage/games.js';
import type { Library } from '../../storage/library.js';
import type { StorageChange } from '../../storage/store.js';
import type { LineMetadata, StoredGame } from '../../storage/stored-game.js';
import { after, onCommand, task, type Send, type Service, type Updates } from '../core/feature.js';
import type { GameToOpen } from '../core/request.js';
import { resumeFirst, resumeLater } from '../start/resume.js';
import { currentGame, type State } from '../core/state.js';
import { reviewIn } from '../core/study.js';
import type { DoorAction } from '../study/doors.js';
import type { SettingsCommand } from './settings.js';
import type { StartAction } from '../start/start.js';

const DATA_EVENT_INTERVAL_MS = 1000;

export type GamesCommand =
  | Extract<Intent, { type: 'open-game' | 'review-game' | 'open-day' }>
  /** A player's import brings back what a reset erased, where a page's sync passes the reset on. */
  | { type: 'merge'; data: Data; isImport?: boolean }
  | { type: 'written-elsewhere' };

export type DataAction = { type: 'data-changed' } | { type: 'announce-data' };

export const dataUpdates: Updates<DataAction, State> = {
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

export function gamesServices(
  tools: LibraryTools,
  send: Send<GamesCommand | DataAction | StartAction | SettingsCommand | DoorAction>,
): Service[] {
  const { library, now, tableLabel } = tools;
  const start = (arrival: GameToOpen): void => send({ type: 'start', request: { kind: 'game', arrival } });
  const resume = (wanted: (stored: StoredGame) => boolean): GameToOpen | null =>
    resumeFirst(library(), library().list.all().filter(wanted));

  const openGames = onCommand<GamesCommand>({
    'open-game'({ copy, to }) {
      const arrival = resume((stored) => stored.copy === copy);
      if (arrival) start(to === 'redeal' ? { game: arrival.game.redealt() } : arrival);
    },

    'review-game'({ copy }, { game }) {
      const listed = resume((stored) => stored.copy === copy);
      if (!listed?.game.canUndo) return;
      const isOnTable = copy === tableLabel()?.copy && listed.game.cursor === game?.cursor;
      send({ type: 'review', listed: isOnTable ? undefined : listed });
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

  // A review of a listed game is help for that game.
  const keepReviewHelp: Service = (state, _, before) => {
    const [review, earlier] = [state, before].map((each) => (each.isReady ? reviewIn(each.study) : null));
    if (review?.listed?.label && review.listed === earlier?.listed && review.game !== earlier.game)
      library().list.updateClockAndHints(review.game, review.listed.label);
  };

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

  return [openGames, keepReviewHelp, watchOthers, announceData];
}
