// A game's own moves on a timeline, and the coach's better plan at each mistake.

import type { Game } from '../../game/game.js';
import { guideFor } from '../../game/guide.js';
import { isHinted, withHint } from '../../game/hinted.js';
import type { ShownReview } from '../../game/model.js';
import { forkOf, mistakeAt, type Mistake } from '../../game/report.js';
import type { TableHint } from '../../game/state.js';
import type { Move } from '../../rules/position.js';
import { plainHint } from '../coach/guide.js';
import type { GameToOpen } from '../core/request.js';
import type { Ready } from '../core/state.js';
import { reviewIn, type BetterPlan, type ReviewStudy, type Study } from '../core/study.js';
import { alongPlan, branch, type StudyUpdates } from './line.js';
import { shownVerdict, whyNoSlip } from './slip.js';

export type ReviewAction =
  | { type: 'show-summary' }
  | { type: 'show-mistake'; index: number }
  | { type: 'show-better' }
  | { type: 'analyse'; copies: boolean };

/** A review of a game that may still go on is help, as a hint is. */
export const costsHint = (game: Game, isStuck: boolean): boolean => game.inProgress && !game.won && !isStuck;

export const newReview = (game: Game, isStuck: boolean, listed: GameToOpen | null): ReviewStudy => ({
  ...branch(game, game.cursor),
  kind: 'review',
  first: 0,
  // A won game ends on an empty table.
  cursor: game.won ? 0 : game.cursor,
  showsSummary: true,
  acting: null,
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

/** The solver's move, while the review is where the win slipped away. */
export const winningHint = ({ cursor, slip, showsSummary }: ReviewStudy): TableHint | undefined =>
  slip?.index === cursor && !showsSummary ? plainHint([slip.better], 'winning-move') : undefined;

const mistakeHere = ({ report, cursor, showsSummary }: ReviewStudy): Mistake | undefined =>
  report && !showsSummary ? mistakeAt(report, cursor) : undefined;

/** The mistake whose reason the panel gives. Where the win slipped away, it speaks of that instead. */
export const reasonOnShow = (review: ReviewStudy): Mistake | undefined =>
  winningHint(review) ? undefined : mistakeHere(review);

/** The player's own next move, where that was a mistake or lost the win. */
export const mistakenMove = (review: ReviewStudy): Move | null =>
  mistakeHere(review) || winningHint(review) ? review.moves[review.cursor] : null;

const atRest = (review: ReviewStudy, cursor: number): ReviewStudy => ({
  ...review,
  cursor,
  isRunning: false,
  acting: null,
  awaitsSlip: false,
  showsSummary: false,
});

/** The mistake that a study is about, and its review moved to where that leaves the better plan. */
export function mistakeOnShow(study: Study | null): { mistake: Mistake; review: ReviewStudy } | null {
  const review = reviewIn(study);
  if (study?.kind === 'trial') return { mistake: study.mistake, review: study.review };
  const mistake = review && mistakeHere(review);
  return mistake ? { mistake, review: atRest(review, forkOf(review.report!, mistake)) } : null;
}

export const hasBetterPlan = (study: Study | null): boolean =>
  mistakeOnShow(study) !== null || (study?.kind === 'review' && winningHint(study) !== undefined);

/** `hint` begins after `from` of the game's moves, and is shown from where the review stands. */
function betterPlan(review: ReviewStudy, from: number, hint: TableHint): BetterPlan {
  const guide = guideFor(review.positions[from], hint);
  const line = branch(review, review.cursor);
  // What would follow a winning move is the solver's secret.
  const shown = hint.reason === 'winning-move' ? line : alongPlan(line, guide, review.cursor - from);
  return { ...shown, kind: 'better-plan', guide, from, review };
}

export const analysisCostsHint = (study: Study | null): boolean =>
  study?.kind === 'review' && study.costsHint && !isHinted(study.game, study.positions[study.cursor]);

export const reviewUpdates: StudyUpdates<ReviewAction> = {
  analyse(study) {
    if (study.kind !== 'review' || !study.costsHint) return study;
    return { ...study, game: withHint(study.game, [], study.positions[study.cursor]) };
  },

  'show-summary': (study) => (study.kind === 'review' ? { ...atRest(study, study.cursor), showsSummary: true } : study),

  'show-mistake'(study, { index }) {
    const mistake = study.kind === 'review' && study.report && mistakeAt(study.report, index);
    if (!mistake) return study;
    const acting = index < mistake.to - 1 ? { first: index, last: mistake.to - 1 } : null;
    return { ...atRest(study, index), acting, isRunning: acting !== null };
  },

  'show-better'(study) {
    const winning = study.kind === 'review' && winningHint(study);
    if (winning) return betterPlan(atRest(study, study.cursor), study.cursor, winning);
    const shown = mistakeOnShow(study);
    return shown
      ? betterPlan(shown.review, shown.mistake.from, { ...shown.mistake.better, why: shown.mistake.why })
      : study;
  },
};

export function shownReview({ engine, options }: Ready, review: ReviewStudy): ShownReview {
  const { cursor, moves, isLost, showsSummary, report, progress, searching, slip } = review;
  const isWanted = !report && options.assist !== 'none';
  return {
    index: cursor,
    length: moves.length,
    isLost,
    showsSummary: showsSummary && options.assist !== 'none',
    report,
    progress: isWanted && engine === 'ok' ? progress : null,
    fault: isWanted && engine !== 'ok' ? (engine === 'unavailable' ? 'no-engine' : 'engine-not-loaded') : null,
    verdict: shownVerdict(review, engine === 'ok'),
    analysisCostsHint: analysisCostsHint(review),
    searching,
    slip,
    noSlip: whyNoSlip(review),
  };
}
