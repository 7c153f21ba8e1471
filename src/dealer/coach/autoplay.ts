// The solver at play: finishing a game, or playing it slowly to be watched.

import { hiddenCount } from '../../rules/position.js';
import { inMode, notePeek, refuse, stop, withEngine } from '../core/changes.js';
import { after, soon, gameTask, type Send, type Service, type Updates } from '../core/feature.js';
import type { Search } from '../core/findings.js';
import { canSearch, mayPlayOn, type Autoplaying, type Ready } from '../core/state.js';
import { canFinish, finishingLine } from './checks.js';
import { explainNoWin, searchForWin } from './peek.js';
import { commit, whyNot } from '../play/moves.js';

const WATCH_STEP_MS = { slow: 1400, normal: 700, fast: 250 };
const FINISH_STEP_MS = { slow: 260, normal: 150, fast: 80, off: 0 };
/** A longer line is played faster, so that it takes no more time than one of this many moves. */
const UNHURRIED_MOVES = 40;

export type AutoplayAction =
  /** If the solver is playing already, it carries on at the new pace. */
  | { type: 'autoplay'; pace: Autoplaying['pace'] }
  | { type: 'take-line' }
  | { type: 'autoplay-move' }
  | { type: 'pause-autoplay'; paused: boolean }
  /** Plays one move and waits. */
  | { type: 'step' }
  /** Stops the solver's play, or the search that the player is waiting for. */
  | { type: 'stop' };

/** The solver's moves are joined, so that one undo takes them all back. */
function playNext(state: Ready): Ready {
  const { mode, game } = state;
  if (mode.name !== 'autoplaying' || !mode.line) return state;
  const move = mode.line[mode.done];
  const notice = whyNot(game, move);
  if (notice) return refuse(stop(state), notice);
  const next = commit(state, move, 'solver', mode.done > 0);
  return next.game.won ? next : { ...next, mode: { ...mode, done: mode.done + 1, atOnce: false } };
}

export const autoplaySearch = (state: Ready): Search | null =>
  state.mode.name === 'autoplaying' && !state.mode.line ? searchForWin(state) : null;

export const autoplayUpdates: Updates<AutoplayAction> = {
  autoplay(state, { pace }) {
    const start = { pace, paused: false, atOnce: true };
    if (state.game.won || !state.attached || state.paused) return state;
    if (state.mode.name === 'autoplaying') return inMode(state, 'autoplaying', () => start);
    const line = canFinish(state) ? finishingLine(state) : null;
    return withEngine(state, { name: 'autoplaying', line, done: 0, ...start });
  },

  'take-line'(state) {
    const line = state.findings.line(state.game.position);
    return line.length > 0 ? inMode(notePeek(state), 'autoplaying', () => ({ line })) : explainNoWin(notePeek(state));
  },

  'autoplay-move': playNext,

  'pause-autoplay': (state, { paused }) => inMode(state, 'autoplaying', () => ({ paused, atOnce: true })),

  step: (state) => playNext(inMode(state, 'autoplaying', () => ({ paused: true }))),

  stop: (state) => (state.mode.name === 'autoplaying' || state.mode.name === 'waiting' ? stop(state) : state),
};

function stepMs(state: Ready, { pace, line, atOnce }: Autoplaying): number {
  const { watchSpeed, animation } = state.settings;
  if (atOnce) return 0;
  if (pace === 'watch') return WATCH_STEP_MS[watchSpeed];
  return FINISH_STEP_MS[animation] * Math.min(1, UNHURRIED_MOVES / line!.length);
}

export function autoplayServices(send: Send<AutoplayAction>): Service[] {
  const takeLine = gameTask(
    (state) => {
      const { mode } = state;
      return mode.name === 'autoplaying' && !mode.line && !(canSearch(state) && autoplaySearch(state)) ? {} : null;
    },
    (_, signal) => soon(signal, () => send({ type: 'take-line' })),
  );

  const keepPlaying = gameTask(
    (state) => {
      const { mode } = state;
      const isDue = mode.name === 'autoplaying' && mode.line && !mode.paused && mayPlayOn(state);
      return isDue ? { mode, delayMs: stepMs(state, mode) } : null;
    },
    ({ delayMs }, signal) => after(delayMs, signal, () => send({ type: 'autoplay-move' })),
  );

  // A player would rather turn the last cards themselves than have the game taken from them.
  const finishUnasked = gameTask(
    (state) => {
      const { mode, turn, study } = state;
      const isFree = mayPlayOn(state) && !study && turn.settled && turn.mayFinish && mode.name !== 'waiting';
      const isWanted = state.settings.finish === 'auto' && canFinish(state) && hiddenCount(state.game.position) === 0;
      return isFree && isWanted ? {} : null;
    },
    (_, signal) => soon(signal, () => send({ type: 'autoplay', pace: 'finish' })),
  );

  return [takeLine, keepPlaying, finishUnasked];
}
