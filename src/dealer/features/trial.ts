// "Try again": the player makes one of the game's decisions anew, on a copy, and is told how it compares.

import type { ShownTrial } from '../../game/model.js';
import { isAboutAsGood } from '../../plans/odds.js';
import { play, refusal } from '../../rules/moves.js';
import { copyMove, type Move } from '../../rules/position.js';
import { inMode, refuse, withEngine } from '../changes.js';
import type { EngineLink } from '../engine-link.js';
import { task, type Send, type Service, type Updates } from '../feature.js';
import { canSearch, isTrialOver, type State } from '../state.js';
import { mistakeOnShow } from './review.js';

export type TrialAction =
  /** Starts on the decision that the review is at, or starts the trial afresh. */
  | { type: 'try-again' }
  | { type: 'trial-move'; move: Move }
  | { type: 'trial-undo' }
  | { type: 'trial-judged'; loss: number };

export const trialUpdates: Updates<TrialAction> = {
  'try-again'(state) {
    const mistake = mistakeOnShow(state);
    if (!mistake) return state;
    const path = [state.game!.positions[mistake.decision.from]];
    return withEngine(state, { name: 'trying', ...mistake, moves: [], path, loss: null });
  },

  'trial-move'(state, { move }) {
    const { mode, game } = state;
    if (mode.name !== 'trying' || isTrialOver(mode)) return state;
    const position = mode.path.at(-1)!;
    const code = refusal(position, move, game!.facts.rules);
    if (code) return refuse(state, { code });
    return inMode({ ...state, notice: null }, 'trying', ({ moves, path }) => ({
      moves: [...moves, copyMove(move)],
      path: [...path, play(position, move, game!.facts.rules)],
    }));
  },

  'trial-undo': (state) =>
    inMode({ ...state, notice: null }, 'trying', ({ moves, path }) =>
      moves.length ? { moves: moves.slice(0, -1), path: path.slice(0, -1), loss: null } : {},
    ),

  'trial-judged': (state, { loss }) => inMode(state, 'trying', () => ({ loss })),
};

export function trialOf({ mode }: State): ShownTrial | null {
  if (mode.name !== 'trying') return null;
  const { chance: best, loss: oldLoss } = mode.decision;
  const before = best - oldLoss;
  const now = Math.max(best - (mode.loss ?? 0), 0);
  // A small mistake is about as good as the best plan too, so a try must also be nearer to that than to the mistake.
  const isBest = isAboutAsGood(now, best) && now > (before + best) / 2;
  const standing = isBest ? 'best' : isAboutAsGood(before, now) ? 'same' : 'better';
  const stage = !isTrialOver(mode) ? 'open' : mode.loss === null ? 'judging' : standing;
  return { stage, canUndo: mode.moves.length > 0, now, before, best };
}

export function trialServices(engine: EngineLink, send: Send<TrialAction>): Service[] {
  const judge = task(
    (state) => {
      const { mode, game } = state;
      if (mode.name !== 'trying' || !isTrialOver(mode) || mode.loss !== null || !canSearch(state)) return null;
      return { start: mode.path[0], moves: mode.moves, relaxed: game!.facts.rules.relaxed };
    },
    ({ start, moves, relaxed }, signal) =>
      engine.search(
        signal,
        (started) => started.review(start, moves, { relaxed, signal }),
        ({ decisions: [{ loss }] }) => send({ type: 'trial-judged', loss }),
      ),
  );
  return [judge];
}
