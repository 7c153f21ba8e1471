// The only places where a study and the game meet: opening one, the help that it gives, and Play from here.

import { moveEffects } from '../../game/effects.js';
import { stuckReason } from '../coach/checks.js';
import { guided, movesMade } from '../coach/guide.js';
import { happen, inMode, retryEngine, startLoading, stop } from '../core/changes.js';
import type { Updates } from '../core/feature.js';
import type { GameToOpen } from '../core/request.js';
import type { Ready, State } from '../core/state.js';
import { reviewIn, type ReviewStudy } from '../core/study.js';
import { goBack } from '../play/moves.js';
import { alongPlan, branch } from './line.js';
import { newReview, winningHint } from './review.js';

export type DoorAction =
  /** Of one of the library's games, or else of the game on the table. */
  { type: 'review'; listed?: GameToOpen } | { type: 'preview' } | { type: 'play-from-here' } | { type: 'retry-engine' };

export function openReview(state: Ready, listed?: GameToOpen): Ready & { study: ReviewStudy } {
  const study = listed
    ? newReview(listed.game, false, listed)
    : newReview(state.game, stuckReason(state) !== null, null);
  return { ...retryEngine(stop(state)), study };
}

/** The game goes back to the position on show, with the winning move pointed out if that is where it was missed. */
function playFromReview(state: Ready, review: ReviewStudy): State {
  const { listed, game, cursor } = review;
  const [hint, isAtEnd] = [winningHint(review), cursor === game.cursor];
  if (listed)
    return startLoading(state, {
      kind: 'game',
      arrival: { ...listed, game: isAtEnd ? game : game.undo(cursor), hint },
    });
  const back = isAtEnd ? state : goBack(state, cursor);
  return hint ? { ...back, mode: guided(back.game, hint) } : back;
}

export const doorUpdates: Updates<DoorAction, Ready, State> = {
  review: (state, { listed }) => ({ ...openReview(state, listed), notice: null }),

  preview(state) {
    const { game, mode } = state;
    if (mode.name !== 'guided') return state;
    const { guide, from } = mode;
    const line = alongPlan(branch(game, game.cursor), guide, movesMade(state, mode));
    return { ...state, mode: { ...mode, playing: null }, study: { ...line, kind: 'preview', guide, from } };
  },

  'play-from-here'(state) {
    const { study } = state;
    const closed = { ...state, study: null };
    if (study?.kind === 'review') return playFromReview(closed, study);
    if (study?.kind !== 'preview') return state;
    const playing = { first: study.first - study.from, end: study.cursor - study.from };
    return inMode(closed, 'guided', () => ({ playing }));
  },

  'retry-engine': retryEngine,
};

/** What holds for a study after any action. */
export function followStudy(state: Ready, before: State): Ready {
  const { study, game } = state;
  if (!study || !before.isReady) return state;

  // The page has called a method, whose effect on the game must be seen.
  const hasGameChanged =
    game.position !== before.game.position || state.mode !== before.mode || state.paused !== before.paused;
  if (study === before.study) return hasGameChanged ? { ...state, study: null } : state;

  const review = reviewIn(study);
  if (review && !review.listed && review.game !== reviewIn(before.study)?.game)
    return { ...state, game: game.withHelpOf(review.game) };

  // The player's own move in a study is heard and spoken as one in the game is, but for the cards that stay unseen.
  const { kind, moves, positions, cursor, first } = study;
  if (kind !== 'trial' || cursor === first || moves === before.study?.moves) return state;
  const move = moves[cursor - 1];
  const effects = { ...moveEffects(positions[cursor - 1], move, positions[cursor]), turned: [] };
  return move.type === 'deal' ? state : happen({ ...state, notice: null }, { type: 'move', move, ...effects });
}
