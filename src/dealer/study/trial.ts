// "Try again": the player makes one of the game's decisions anew, and is told how it compares.

import type { ShownTrial } from '../../game/model.js';
import { isAboutAsGood } from '../../plans/odds.js';
import { play } from '../../rules/moves.js';
import { copyMove, hiddenCount, type Move } from '../../rules/position.js';
import type { EngineLink } from '../core/engine-link.js';
import { gameTask, type Send, type Service } from '../core/feature.js';
import { canSearch } from '../core/state.js';
import type { Trial } from '../core/study.js';
import { branch, type StudyUpdates } from './line.js';
import { mistakeOnShow } from './review.js';

export type TrialAction =
  /** Starts on the decision that the review is at, or starts the trial afresh. */
  | { type: 'try-again' }
  /** A move that is known to be legal. */
  | { type: 'study-move'; move: Move }
  | { type: 'trial-judged'; loss: number };

/** A trial ends where a hint's plan would: at a new card, or at a run home once the stock is gone. */
export function isTrialOver({ positions, first, cursor }: Trial): boolean {
  const [start, end] = [positions[first], positions[cursor]];
  return hiddenCount(end) < hiddenCount(start) || (end.stock.length === 0 && end.completed > start.completed);
}

export const trialUpdates: StudyUpdates<TrialAction> = {
  'try-again'(study) {
    const mistake = mistakeOnShow(study);
    return mistake
      ? { ...branch(mistake.review, mistake.decision.from), kind: 'trial', ...mistake, loss: null }
      : study;
  },

  'study-move'(study, { move }) {
    if (study.kind !== 'trial') return study;
    const { moves, positions, cursor, facts } = branch(study, study.cursor);
    return {
      ...study,
      moves: [...moves, copyMove(move)],
      positions: [...positions, play(positions[cursor], move, facts.rules)],
      cursor: cursor + 1,
      loss: null,
    };
  },

  'trial-judged': (study, { loss }) => (study.kind === 'trial' ? { ...study, loss } : study),
};

export function shownTrial(trial: Trial): ShownTrial {
  const { chance: best, loss: oldLoss } = trial.decision;
  const before = best - oldLoss;
  const now = Math.max(best - (trial.loss ?? 0), 0);
  // A small mistake is about as good as the best plan too, so a try must also be nearer to that than to the mistake.
  const isBest = isAboutAsGood(now, best) && now > (before + best) / 2;
  const standing = isBest ? 'best' : isAboutAsGood(before, now) ? 'same' : 'better';
  const stage = !isTrialOver(trial) ? 'open' : trial.loss === null ? 'judging' : standing;
  return { stage, now, before, best };
}

export function trialServices(engine: EngineLink, send: Send<TrialAction>): Service[] {
  const judge = gameTask(
    (state) => {
      const { study } = state;
      return study?.kind === 'trial' && isTrialOver(study) && study.loss === null && canSearch(state)
        ? { study }
        : null;
    },
    ({ study: { positions, moves, first, facts } }, signal) =>
      engine.search(
        signal,
        (started) => started.review(positions[first], moves.slice(first), { relaxed: facts.rules.relaxed, signal }),
        ({ decisions: [{ loss }] }) => send({ type: 'trial-judged', loss }),
      ),
  );
  return [judge];
}
