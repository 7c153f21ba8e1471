// The clock has no timer: the time that has passed is added to the game at each update, and whenever it is read.

import { mayPlayOn, type Ready, type State } from '../core/state.js';

/** The state with the game's time brought up to `now`. */
export function atTime(state: State, now: number): State {
  if (!state.isReady || state.clockReadAt === null || state.clockReadAt === now) return state;
  const { game, clockReadAt } = state;
  return { ...state, game: game.with({ elapsedMs: game.elapsedMs + now - clockReadAt }), clockReadAt: now };
}

export const isClockRunning = (state: State): boolean => state.isReady && state.clockReadAt !== null;

/** The clock runs from the first move, while the player can see the game or is looking ahead in it. */
export function startOrStopClock(state: Ready, now: number): Ready {
  const { game, hidden, study } = state;
  const isWatched = mayPlayOn(state) && !hidden && (!study || study.kind === 'preview');
  const clockReadAt = game.timed && !game.won && isWatched ? now : null;
  return clockReadAt === state.clockReadAt ? state : { ...state, clockReadAt };
}
