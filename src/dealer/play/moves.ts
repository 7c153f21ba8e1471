// Moves, undo, redo and pause.

import { moveEffects } from '../../game/effects.js';
import { MAX_MOVES, type Game } from '../../game/game.js';
import type { Notice } from '../../game/model.js';
import type { MoveSource } from '../../game/state.js';
import { refusal } from '../../rules/moves.js';
import { sameMove, type Move } from '../../rules/position.js';
import { happen, inTurn, refuse, showPosition, stop } from '../core/changes.js';
import type { Updates } from '../core/feature.js';
import type { Ready } from '../core/state.js';

export type MoveAction =
  | { type: 'play'; move: Move; source: MoveSource }
  | { type: 'refuse'; notice: Notice }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'pause-game' }
  | { type: 'resume-game' };

/** Why a move cannot be played, or null if it can. */
export function whyNot(game: Pick<Game, 'cursor' | 'position' | 'facts'>, move: Move): Notice | null {
  if (game.cursor >= MAX_MOVES) return { code: 'move-limit', count: MAX_MOVES };
  const code = refusal(game.position, move, game.facts.rules);
  return code && { code };
}

const noteWin = (state: Ready): Ready => (state.game.won ? happen(state, { type: 'win' }) : state);

/** Whether a fair hint that the player has seen gives this move. */
function followsHint({ game, mode, turn }: Ready, move: Move): boolean {
  const isFair = mode.name === 'guided' && mode.hint.chance !== undefined;
  if (isFair && sameMove(mode.guide.moves[game.cursor - mode.from], move)) return true;
  return turn.hintsShown && turn.hints!.list.some((hint) => sameMove(hint.move, move));
}

/** Plays a move that is known to be legal. */
export function commit(state: Ready, given: Move, source: MoveSource, joined = false): Ready {
  const before = state.game;
  // Moving mixed suits for the player is no advice.
  const isCoached = source === 'solver' && state.mode.name === 'guided' && state.mode.hint.reason !== 'carry';
  const game = before.play(given, joined).with({ coached: before.coached || isCoached });
  const { move } = game.steps.at(-1)!;
  const tooFew = refusal(game.position, { type: 'deal' }, game.facts.rules) === 'too-few-cards';

  let next = showPosition(state, game);
  next = inTurn(next, { mayFinish: true, hintsFollowed: followsHint(state, move) ? state.turn.hintsFollowed + 1 : 0 });
  next = happen(next, { type: 'move', move, source, ...moveEffects(before.position, move, game.position) });
  return noteWin(tooFew ? { ...next, notice: { code: 'too-few-cards' } } : next);
}

/** Goes back one step, or to the position after `to` moves, at the price of one undo. */
export const goBack = (state: Ready, to?: number): Ready =>
  happen(showPosition(state, state.game.undo(to)), { type: 'undo' });

export const moveUpdates: Updates<MoveAction> = {
  play(state, { move, source }) {
    if (state.game.won) return state;
    const notice = whyNot(state.game, move);
    return notice ? refuse(state, notice) : commit(state, move, source);
  },

  refuse: (state, { notice }) => refuse(state, notice),

  undo: (state) => (state.game.canUndo ? goBack(state) : state),

  redo(state) {
    const { game } = state;
    return game.canRedo ? noteWin(happen(showPosition(state, game.redo()), { type: 'redo' })) : state;
  },

  /** A hint and the solver's play outlast a pause. A search that the player is waiting for does not. */
  'pause-game': (state) =>
    state.game.won ? state : { ...(state.mode.name === 'waiting' ? stop(state) : state), paused: true, notice: null },

  'resume-game': (state) => ({ ...state, paused: false }),
};
