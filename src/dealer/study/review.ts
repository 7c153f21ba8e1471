// A game's own moves on a timeline, and the coach's better plan at each mistake.

import type { Game } from '../../game/game.js';
import { guideFor } from '../../game/guide.js';
import type { ShownReview } from '../../game/model.js';
import { decisionAt } from '../../game/report.js';
import type { TableHint } from '../../game/state.js';
import type { Decision, Hint } from '../../plans/types.js';
import { plainHint } from '../coach/guide.js';
import type { GameToOpen } from '../core/request.js';
import type { Ready } from '../core/state.js';
import { reviewIn, type ReviewStudy, type Study } from '../core/study.js';
import { alongPlan, branch, type StudyUpdates } from './line.js';
import { shownVerdict } from './slip.js';

export type ReviewAction = { type: 'show-better' };

/** A review of a game that may still go on is help, as a hint is. */
export const costsHint = (game: Game, isStuck: boolean): boolean => game.inProgress && !game.won && !isStuck;

export const newReview = (game: Game, isStuck: boolean, listed: GameToOpen | null): ReviewStudy => ({
  ...branch(game, game.cursor),
  kind: 'review',
  first: 0,
  isFair: false,
  game,
  listed,
  isLost: game.givenUp || isStuck,
  costsHint: costsHint(game, isStuck),
  report: null,
  progress: 0,
  findings: null,
  searching: false,
  slip: null,
  awaitsSlip: false,
});

/** The better plan for the position on show: the solver's where the win slipped away, and the coach's at a mistake. */
export function betterHint({ cursor, slip, report }: ReviewStudy): TableHint | undefined {
  if (slip?.index === cursor) return plainHint([slip.better], 'winning-move');
  return report?.decisions.find(({ from }) => from === cursor)?.better;
}

/** The mistake that the review is within, and the review moved to where that begins. */
export function mistakeOnShow(
  study: Study | null,
): { decision: Decision & { better: Hint }; review: ReviewStudy } | null {
  const review = reviewIn(study);
  const decision = review?.report && decisionAt(review.report, review.cursor);
  if (!review || !decision?.better) return null;
  return {
    decision: { ...decision, better: decision.better },
    review: { ...review, cursor: decision.from, isRunning: false, awaitsSlip: false },
  };
}

export const reviewUpdates: StudyUpdates<ReviewAction> = {
  'show-better'(study) {
    const mistake = mistakeOnShow(study);
    if (!mistake) return study;
    const {
      review,
      decision: { from, better },
    } = mistake;
    const guide = guideFor(review.positions[from], better);
    return { ...alongPlan(branch(review, from), guide), kind: 'better-plan', guide, from, review };
  },
};

export function shownReview({ engine, options }: Ready, review: ReviewStudy): ShownReview {
  const { cursor, moves, isLost, report, progress, searching, slip } = review;
  const isWanted = !report && options.assist !== 'none';
  return {
    index: cursor,
    length: moves.length,
    isLost,
    report,
    progress: isWanted && engine === 'ok' ? progress : null,
    fault: isWanted && engine !== 'ok' ? (engine === 'unavailable' ? 'no-engine' : 'engine-not-loaded') : null,
    verdict: shownVerdict(review, engine === 'ok'),
    searching,
    slip,
  };
}
