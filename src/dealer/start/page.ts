// Following the page: joining and leaving it, and the game that its attributes ask for.

import { dealOfDay } from '../../game/daily.js';
import type { Game } from '../../game/game.js';
import type { Library } from '../../storage/library.js';
import { stop } from '../core/changes.js';
import { after, gameTask, soon, task, type Send, type Service, type Updates } from '../core/feature.js';
import { isDaily, namedGame, slotOf, type TableOptions } from '../core/options.js';
import type { StartRequest } from '../core/request.js';
import { currentGame, settingsInForce, type State } from '../core/state.js';
import type { NoticeAction } from '../play/notices.js';
import { isUnfinished } from './choose.js';
import { GAME_CHOICES, redealRequest } from './read.js';
import type { StartAction } from './start.js';

const DAY_CHECK_MS = 5000;

export type PageAction =
  | { type: 'configure'; options: TableOptions }
  /** The new options call for no other game. */
  | { type: 'accept-options' }
  | { type: 'attach' }
  | { type: 'detach' }
  /** The page was hidden, shown or left. Every update reads which. */
  | { type: 'visibility' };

export const pageUpdates: Updates<PageAction, State> = {
  configure: (state, { options }) => ({ ...state, options, settings: settingsInForce(state.chosenSettings, options) }),
  'accept-options': (state) => ({ ...state, appliedOptions: state.options }),
  attach: (state) => ({ ...state, attached: true }),
  detach(state) {
    if (state.isReady) return { ...stop(state), attached: false };
    // Only the attributes asked for this first game, so no promise waits for it. It is sought anew on the next `attach`.
    const dropsRequest = !state.game && state.request?.kind === 'page';
    return { ...state, attached: false, ...(dropsRequest && { request: null, searching: false }) };
  },
  visibility: (state) => state,
};

/** Whether a game is on the table and the page's attributes ask for no other. */
export const isSettled = (state: State): boolean =>
  state.isReady && !(state.attached && state.options !== state.appliedOptions);

const namesOtherGame = ({ options, appliedOptions }: State): boolean =>
  options !== appliedOptions && JSON.stringify(namedGame(options)) !== JSON.stringify(namedGame(appliedOptions));

export function pageServices(
  openLibrary: () => Library,
  today: () => Date,
  send: Send<PageAction | StartAction | NoticeAction>,
): Service[] {
  const startPageGame = (): void => send({ type: 'start', request: { kind: 'page' } });

  /** Changed attributes apply at once to an untouched game, unless the player has one in progress under them. */
  function adjustment(game: Game, options: TableOptions, applied: TableOptions): StartRequest | null {
    const library = openLibrary();
    const slot = slotOf(options);
    const hasGameThere = (): boolean =>
      library.lines.all().some((line) => line.slot === slot && isUnfinished(line) && !line.guest);
    if (slot !== slotOf(applied) && options.storage === 'local' && hasGameThere()) return { kind: 'page' };
    const isNewlyLocked = options.locked && !applied.locked;
    const changed = GAME_CHOICES.filter((name) => isNewlyLocked || options.fixed[name] !== applied.fixed[name]);
    const request = redealRequest(game, changed, settingsInForce(library.settings.chosen, options));
    return request && { kind: 'deal', ...request };
  }

  // The first game comes before the browser paints. Later ones wait for the end of the task, so that all the
  // attributes that the page changes in it start one game.
  const openFirstGame = task(
    (state) => (state.attached && !state.isReady && !state.request ? {} : null),
    (_, signal) => soon(signal, startPageGame),
  );

  const openOtherGame = task(
    (state) => (state.attached && namesOtherGame(state) ? {} : null),
    (_, signal) => after(0, signal, startPageGame),
  );

  const adjustGame = task(
    (state) => {
      const { attached, options, appliedOptions } = state;
      const game = currentGame(state);
      if (!attached || !game || options === appliedOptions || namesOtherGame(state)) return null;
      return { untouched: game.started || game.guest ? null : game, options, appliedOptions };
    },
    ({ untouched, options, appliedOptions }, signal) =>
      after(0, signal, () => {
        const request = untouched && adjustment(untouched, options, appliedOptions);
        send(request ? { type: 'start', request } : { type: 'accept-options' });
      }),
  );

  // A timer stands still while the device sleeps, so one that was set for midnight could come hours late.
  const offerNewDay = gameTask(
    ({ attached, options, game }) => (attached && isDaily(options) && !options.readonly ? { facts: game.facts } : null),
    ({ facts }, signal) => {
      const check = (): void => {
        if (dealOfDay(today()) > facts.deal!) send({ type: 'tell', notice: { code: 'new-day' } });
        else after(DAY_CHECK_MS, signal, check);
      };
      if (facts.deal === dealOfDay(today())) check();
    },
  );

  return [openFirstGame, openOtherGame, adjustGame, offerNewDay];
}
