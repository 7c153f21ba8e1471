// Small changes of state that several features make.

import type { Game } from '../../game/game.js';
import type { HappeningDetail, Notice, NoticeCode } from '../../game/model.js';
import { hiddenCount } from '../../rules/position.js';
import type { StartRequest } from './request.js';
import { NEW_TURN, PLAYING, type Loading, type Mode, type Ready, type State, type Turn } from './state.js';

const HAPPENINGS_KEPT = 8;

/** Notes something for the view to announce or to sound. */
export function happen(state: Ready, detail: HappeningDetail): Ready {
  const id = (state.happenings.at(-1)?.id ?? 0) + 1;
  return { ...state, happenings: [...state.happenings, { id, ...detail }].slice(-HAPPENINGS_KEPT) };
}

export const refuse = (state: Ready, notice: Notice): Ready => happen({ ...state, notice }, { type: 'refusal' });

export const inTurn = (state: Ready, changes: Partial<Turn>): Ready => ({
  ...state,
  turn: { ...state.turn, ...changes },
});

type ModeNamed<Name> = Extract<Mode, { name: Name }>;

/** Changes some fields of the mode, if it is the one with this name. */
export function inMode<Name extends Mode['name']>(
  state: Ready,
  name: Name,
  change: (mode: ModeNamed<Name>) => Partial<ModeNamed<Name>>,
): Ready {
  const mode = state.mode as ModeNamed<Name>;
  return mode.name === name ? { ...state, mode: { ...mode, ...change(mode) } } : state;
}

/** Gives the engine another try, if it failed last time. */
export const retryEngine = (state: Ready): Ready =>
  state.engine === 'unavailable' ? state : { ...state, engine: 'ok' };

/** Enters a mode that needs the engine. */
export const withEngine = (state: Ready, mode: Mode): Ready => ({ ...retryEngine(state), mode });

/** Puts a new position on the table. That ends the turn and the mode. */
export function showPosition(state: Ready, game: Game): Ready {
  return { ...withEngine(state, PLAYING), game, paused: state.paused && !game.won, turn: NEW_TURN, notice: null };
}

/** Ends the solver's play, a wait or a hint where it is. */
export const stop = (state: Ready): Ready =>
  state.mode.name === 'playing' ? state : inTurn({ ...state, mode: PLAYING }, { mayFinish: false });

const ENGINE_NOTICES: Partial<Record<State['engine'], NoticeCode>> = {
  unavailable: 'no-engine',
  'not-loaded': 'engine-not-loaded',
};

/** Tells the player why the help that they asked for has nothing to show. */
export const explain = (state: Ready, code: NoticeCode): Ready => ({
  ...stop(state),
  notice: { code: ENGINE_NOTICES[state.engine] ?? code },
});

/** Marks the game as assisted, if the solver has looked at it and there was anything hidden to see. */
export function notePeek(state: Ready): Ready {
  const { game, engine } = state;
  const hasRun = engine === 'ok' || engine === 'failed';
  if (game.assisted || !hasRun || hiddenCount(game.position) === 0) return state;
  return { ...state, game: game.with({ assisted: true }) };
}

/** Asks for another game. The one on the table stays in view until that is laid out. */
export const startLoading = (state: State, request: StartRequest): Loading => ({
  ...state,
  isReady: false,
  request,
  searching: false,
  // A restart keeps its cards, so it leaves any change of the page's options still to be applied.
  appliedOptions: request.kind === 'restart' && state.game ? state.appliedOptions : state.options,
  question: null,
  links: null,
  notice: state.game ? null : state.notice,
});
