// The clock has no timer: the time that has passed is added to the game at each update, and whenever it is read.

import { liveGame, reviewUnderWay, type State } from './state.js';

/** The state with the game's time brought up to `now`. */
export function atTime(state: State, now: number): State {
  const { game, clockReadAt } = state;
  if (!game || clockReadAt === null || clockReadAt === now) return state;
  return { ...state, game: game.with({ elapsedMs: game.elapsedMs + now - clockReadAt }), clockReadAt: now };
}

/** The clock runs from the first move, while the player can see the game and act on it. */
export function startOrStopClock(state: State, now: number): State {
  const { mode, attached, hidden, dialogOpen, question } = state;
  const isAway = !attached || hidden || dialogOpen || question || mode.name === 'paused' || reviewUnderWay(state);
  const clockReadAt = liveGame(state)?.timed && !isAway ? now : null;
  return clockReadAt === state.clockReadAt ? state : { ...state, clockReadAt };
}
