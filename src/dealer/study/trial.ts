// "Try again": the player makes one of the game's decisions anew, and is told how it compares.

import type { InnerEngine } from '../../engine/types.js';
import type { ShownTrial } from '../../game/model.js';
import type { Mistake } from '../../game/report.js';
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
  | { type: 'trial-judged'; judged: Trial['judged'] };

/** A trial ends where a hint's plan would: at a new card, or at a run home once the stock is gone. */
export function isTrialOver({ positions, first, cursor }: Trial): boolean {
  const [start, end] = [positions[first], positions[cursor]];
  return hiddenCount(end) < hiddenCount(start) || (end.stock.length === 0 && end.completed > start.completed);
}

export const trialUpdates: StudyUpdates<TrialAction> = {
  'try-again'(study) {
    const shown = mistakeOnShow(study);
    return shown ? { ...branch(shown.review, shown.review.cursor), kind: 'trial', ...shown, judged: null } : study;
  },

  'study-move'(study, { move }) {
    if (study.kind !== 'trial') return study;
    const { moves, positions, cursor, facts } = branch(study, study.cursor);
    return {
      ...study,
      moves: [...moves, copyMove(move)],
      positions: [...positions, play(positions[cursor], move, facts.rules)],
      cursor: cursor + 1,
      judged: null,
    };
  },

  'trial-judged': (study, { judged }) => (study.kind === 'trial' ? { ...study, judged } : study),
};

function standingOf(now: number, before: number, best: number): ShownTrial['stage'] {
  // A small mistake is about as good as the best plan too, so a try must also be nearer to that than to the mistake.
  if (isAboutAsGood(now, best) && now > (before + best) / 2) return 'best';
  if (!isAboutAsGood(before, now)) return 'better';
  return isAboutAsGood(now, before) ? 'same' : 'worse';
}

export function shownTrial(trial: Trial): ShownTrial {
  const { mistake, review, moves, cursor } = trial;
  const judged = isTrialOver(trial) ? trial.judged : null;
  const [best, before] = [mistake.chance, mistake.chance - mistake.loss];
  const now = judged?.chance ?? best;
  const stage = judged ? standingOf(now, before, best) : isTrialOver(trial) ? 'judging' : 'open';
  const why = stage === 'open' ? mistake.why : judged && stage !== 'best' ? judged.why : null;
  const last = judged ? moves[cursor - 1] : review.moves[mistake.to - 1];
  return { stage, now, before, best, why, dealt: last.type === 'deal' };
}

export function reasonInTrial(trial: Trial): Pick<Mistake, 'from' | 'why'> | null {
  const { why } = shownTrial(trial);
  return why && { from: trial.mistake.from, why };
}

/**
 * The try is judged as the game's own moves were: against the best plan, from the start of the decision. Two such
 * figures can differ by noise alone, so it is better or worse than those moves only by what a direct comparison finds.
 */
async function judge(engine: InnerEngine, trial: Trial, signal: AbortSignal): Promise<Trial['judged']> {
  const { from, to, better, chance: best, loss } = trial.mistake;
  const [start, options] = [trial.positions[from], { relaxed: trial.facts.rules.relaxed, signal }];
  const own = { plan: trial.review.moves.slice(from, to), chance: best - loss };
  const tried = { plan: trial.moves.slice(from), chance: best };
  tried.chance = Math.max(best - (await engine.review(start, tried.plan, options)).decisions[0].loss, 0);
  const standing = standingOf(tried.chance, own.chance, best);
  if (standing === 'better')
    tried.chance = Math.min(tried.chance, own.chance + (await engine.leadOver(start, tried, own.plan, options)));
  else if (standing === 'worse')
    tried.chance = Math.max(tried.chance, own.chance - (await engine.leadOver(start, own, tried.plan, options)));
  return { chance: tried.chance, why: engine.whyBetter(start, better, tried) };
}

export function trialServices(engine: EngineLink, send: Send<TrialAction>): Service[] {
  const judgeTrial = gameTask(
    (state) => {
      const { study } = state;
      return study?.kind === 'trial' && isTrialOver(study) && !study.judged && canSearch(state) ? { study } : null;
    },
    ({ study }, signal) =>
      engine.search(
        signal,
        (started) => judge(started, study, signal),
        (judged) => send({ type: 'trial-judged', judged }),
      ),
  );
  return [judgeTrial];
}
