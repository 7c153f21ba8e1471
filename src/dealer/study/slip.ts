// "Where was the win lost?": the solver, which peeks, looks back through a review.

import type { ShownReview, Verdict } from '../../game/model.js';
import { hiddenCount } from '../../rules/position.js';
import { solverTask } from '../coach/solver.js';
import type { EngineLink } from '../core/engine-link.js';
import { gameTask, soon, type Send, type Service } from '../core/feature.js';
import { BRIEF, Findings, THOROUGH, type Answer, type Search } from '../core/findings.js';
import { canSearch, type Ready } from '../core/state.js';
import { inReview, reviewIn, type ReviewStudy } from '../core/study.js';
import type { StudyUpdates } from './line.js';

/** While the player scrubs, only a position that they rest on is searched. */
const SCRUB_REST_MS = 150;

export type SlipAction = { type: 'find-slip' } | { type: 'review-solved'; answer: Answer } | { type: 'mark-slip' };

export const mayFindSlip = ({ study, engine }: Ready): boolean =>
  study?.kind === 'review' && !study.findings && !study.game.won && engine !== 'unavailable';

/** A win later in the game, or a proved loss earlier, settles a position without a search of its own. */
export function shownVerdict({ findings, slip, cursor, positions }: ReviewStudy, hasEngine: boolean): Verdict | null {
  if (!findings) return null;
  if (cursor <= (slip?.index ?? -1) || findings.verdict(positions.at(-1)!) === 'winnable') return 'winnable';
  const verdict = slip?.proved ? 'lost' : findings.verdict(positions[cursor]);
  return verdict === 'checking' && !hasEngine ? 'unknown' : verdict;
}

export function whyNoSlip({ findings, searching, slip, positions }: ReviewStudy): ShownReview['noSlip'] {
  if (!findings || searching || slip) return null;
  if (findings.verdict(positions.at(-1)!) === 'winnable') return 'still-winnable';
  return findings.verdict(positions[0]) === 'lost' ? 'never-winnable' : 'no-win-found';
}

/** Before it is said that no win was found at all, the opening gets a full search. */
function openingSearch({ positions }: ReviewStudy, findings: Findings): Search | null {
  const isOpen = findings.lastWinnable(positions) < 0 && !findings.isSettled(positions[0], THOROUGH);
  return isOpen ? { position: positions[0], budget: THOROUGH } : null;
}

function wantedSearch({ study }: Ready): Search | null {
  const review = reviewIn(study);
  if (!review?.findings) return null;
  if (review.searching) return review.findings.nextProbe(review.positions) ?? openingSearch(review, review.findings);
  if (review.isRunning || shownVerdict(review, true) !== 'checking') return null;
  return { position: review.positions[review.cursor], budget: BRIEF, delayMs: SCRUB_REST_MS };
}

function findSlip({ positions, moves }: ReviewStudy, findings: Findings): ShownReview['slip'] {
  const index = findings.lastWinnable(positions);
  if (index < 0 || index === moves.length) return null;
  const proved = findings.verdict(positions[index + 1]) === 'lost';
  return { index, played: moves[index], better: findings.line(positions[index])[0], proved };
}

export const slipUpdates: StudyUpdates<SlipAction> = {
  'find-slip': (study) =>
    inReview(study, () => ({
      findings: Findings.NONE,
      searching: true,
      awaitsSlip: true,
      isRunning: false,
      acting: null,
    })),

  'review-solved': (study, { answer }) =>
    inReview(study, ({ findings, game }) => ({
      findings: findings?.withAnswer(answer) ?? null,
      game: game.peeked || hiddenCount(game.position) === 0 ? game : game.with({ peeked: true }),
    })),

  'mark-slip': (study) =>
    inReview(study, (review) => {
      const slip = review.findings && findSlip(review, review.findings);
      return { searching: false, slip, ...(slip && review.awaitsSlip && { cursor: slip.index, showsSummary: false }) };
    }),
};

export function slipServices(engine: EngineLink, send: Send<SlipAction>): Service[] {
  const markSlip = gameTask(
    (state) => (reviewIn(state.study)?.searching && !(canSearch(state) && wantedSearch(state)) ? {} : null),
    (_, signal) => soon(signal, () => send({ type: 'mark-slip' })),
  );
  return [solverTask(engine, wantedSearch, (answer) => send({ type: 'review-solved', answer })), markSlip];
}
