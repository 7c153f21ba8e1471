// The events by which a page may refuse what a player is about to do.

import { isHinted } from '../game/hinted.js';
import { copyMove } from '../rules/position.js';
import type { Library } from '../storage/library.js';
import { saveFields, type SaveFields } from '../storage/save.js';
import { stuckReason } from './coach/checks.js';
import { nextMoveOfPlan } from './coach/guide.js';
import type { DealerEvent } from './core/event-types.js';
import type { NewGameOptions } from './core/request.js';
import type { Ready, State } from './core/state.js';
import { reviewIn } from './core/study.js';
import { dayChoices, dayInProgress, gameInLine } from './library/games.js';
import { whyNot } from './play/moves.js';
import { analysisCostsHint, costsHint } from './study/review.js';
import type { Action } from './update.js';

const sameCards = ({ suits, deal, position, relaxed, faceUp }: SaveFields): NewGameOptions =>
  position ? { position, relaxed } : { suits, deal, relaxed, faceUp };

/** What `newGame` would need to deal the game that an action asks for. Null if it only goes on with an earlier one. */
function newGameOptions(state: State, action: Action, library: Library): NewGameOptions | null {
  const { suits, difficulty, relaxed, faceUp } = state.settings;
  if (action.type === 'open-day') {
    return dayInProgress(library, action, state).length > 0
      ? null
      : { ...dayChoices(action, state), deal: action.deal };
  }
  if (action.type === 'open-game' && action.to === 'redeal') {
    const stored = library.lines.get(action.line);
    return stored ? sameCards(stored) : null;
  }
  if (action.type !== 'start') return null;
  const { request } = action;
  if (request.kind === 'deal') return { suits, difficulty, relaxed, faceUp, ...request.choices, deal: request.deal };
  // A restart is the same game, unless that was won.
  return state.game?.everWon ? sameCards(saveFields(state.game)) : null;
}

/** Of one of the library's lines, or else of the game on the table. */
export function reviewCostsHint(state: Ready, library: Library, line?: string): boolean {
  const { game } = state;
  const listed = line === undefined ? game : gameInLine(library, line, state)?.game;
  if (listed?.facts.id === game.facts.id && listed.cursor === game.cursor)
    return costsHint(game, stuckReason(state) !== null) && !isHinted(game);
  return listed !== undefined && costsHint(listed, false) && !isHinted(listed);
}

function wouldCountHint(state: Ready, action: Action, library: Library): boolean {
  const { game, mode } = state;
  if (action.type === 'review') return reviewCostsHint(state, library);
  if (action.type === 'review-game') return reviewCostsHint(state, library, action.line);
  if (action.type === 'analyse') return !reviewIn(state.study)?.listed && analysisCostsHint(state.study);
  // While the player waits for a hint, the page has already been asked about it.
  const wasAsked = mode.name === 'waiting' && mode.help !== 'rescue';
  return (action.type === 'hint' || action.type === 'winning-move') && !isHinted(game) && !wasAsked;
}

/** The event that must come before a player's action, if any. */
export function eventBefore(state: State, action: Action, library: Library): DealerEvent | null {
  const options = newGameOptions(state, action, library);
  if (options) return { type: 'spider-before-start', detail: { options } };
  if (!state.isReady) return null;
  if (wouldCountHint(state, action, library)) return { type: 'spider-before-hint', detail: null };
  const move = action.type === 'play' ? action.move : action.type === 'play-plan-tick' && nextMoveOfPlan(state);
  return move && !whyNot(state.game, move) ? { type: 'spider-before-move', detail: { move: copyMove(move) } } : null;
}
