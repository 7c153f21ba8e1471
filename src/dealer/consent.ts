// The events by which a page may refuse what a player is about to do.

import type { Game } from '../game/game.js';
import type { Library } from '../storage/library.js';
import { saveFields, type SaveFields } from '../storage/save.js';
import { copyMove } from '../rules/position.js';
import type { DealerEvent } from './events.js';
import { nextMoveOfPlan } from './features/guide.js';
import { gameToHelp, isHinted } from './features/hints.js';
import { dayInProgress } from './features/library.js';
import { whyNot } from './features/play.js';
import { reviewCountsAsHint } from './features/review.js';
import type { NewGameOptions } from './request.js';
import { liveGame, type State } from './state.js';
import type { Action } from './update.js';

const sameCards = ({ suits, deal, position, relaxed, faceUp }: SaveFields): NewGameOptions =>
  position ? { position, relaxed } : { suits, deal, relaxed, faceUp };

/** What `newGame` would need to deal the game that an action asks for. Null if it only goes on with an earlier one. */
function newGameOptions(state: State, action: Action, library: Library): NewGameOptions | null {
  const { suits, difficulty, relaxed, faceUp } = state.settings;
  if (action.type === 'open-day') {
    const options = { suits, relaxed, faceUp, ...action.choices, deal: action.deal };
    return dayInProgress(library, options.deal, options.suits).length > 0 ? null : options;
  }
  if (action.type === 'open-game' && action.to === 'redeal') {
    const stored = library.list.all().find(({ copy }) => copy === action.copy);
    return stored ? sameCards(stored) : null;
  }
  if (action.type !== 'start') return null;
  const { request } = action;
  if (request.kind === 'deal') return { suits, difficulty, relaxed, faceUp, ...request.choices, deal: request.deal };
  // A restart is the same game, unless that was won.
  return state.game?.everWon ? sameCards(saveFields(state.game)) : null;
}

/** While the player waits for a hint, the page has already been asked about it. */
function wouldCountHint(state: State, game: Game | null): boolean {
  const { mode } = state;
  return game !== null && !isHinted(game) && (mode.name !== 'waiting' || mode.help === 'rescue');
}

/** The event that must come before a player's action, if any. */
export function eventBefore(state: State, action: Action, library: Library): DealerEvent | null {
  if (action.type === 'play' || action.type === 'play-plan-tick') {
    const [game, move] = [liveGame(state), action.type === 'play' ? action.move : nextMoveOfPlan(state)];
    return game && move && !whyNot(game, move)
      ? { type: 'spider-before-move', detail: { move: copyMove(move) } }
      : null;
  }
  if (
    action.type === 'hint' ||
    action.type === 'winning-move' ||
    (action.type === 'review' && reviewCountsAsHint(state))
  )
    return wouldCountHint(state, gameToHelp(state)) ? { type: 'spider-before-hint', detail: null } : null;
  const options = newGameOptions(state, action, library);
  return options && { type: 'spider-before-start', detail: { options } };
}
