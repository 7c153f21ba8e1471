// The engine's fair review of a game: for the study, and for the accuracy in the statistics.

import type { Game } from '../../game/game.js';
import { ownAccuracy, withHint } from '../../game/hinted.js';
import type { GameReview } from '../../game/report.js';
import { playAll } from '../../rules/moves.js';
import { isWon, type Position } from '../../rules/position.js';
import type { EngineLink } from '../core/engine-link.js';
import { gameTask, soon, task, type Send, type Service } from '../core/feature.js';
import { canSearch, type State } from '../core/state.js';
import { inReview, reviewIn } from '../core/study.js';
import type { StudyUpdates } from './line.js';

export type ReportAction =
  | { type: 'report-progress'; game: Game; share: number }
  | { type: 'report-done'; game: Game; report: GameReview }
  | { type: 'coach-played'; coach: GameReview['coach'] };

/** A game is a new object whenever its clock is read, so it is known by its position. */
export const isSamePlay = (one: Game | null, other: Game): boolean => one?.position === other.position;

export const reportUpdates: StudyUpdates<ReportAction> = {
  'report-progress': (study, { game, share }) =>
    inReview(study, (review) => (isSamePlay(review.game, game) ? { progress: share } : {})),

  /** The hint is counted only now, so a review that fails or is closed at once is free. */
  'report-done': (study, { game, report }) =>
    inReview(study, (review) =>
      isSamePlay(review.game, game)
        ? {
            report: { ...report, accuracy: ownAccuracy(review.game, report.decisions) },
            game: review.costsHint ? withHint(review.game, []) : review.game,
          }
        : {},
    ),

  'coach-played': (study, { coach }) => inReview(study, ({ report }) => ({ report: report && { ...report, coach } })),
};

/** The game that the player is waiting for comes before one that has ended. */
function gameToReport(state: State): Game | null {
  if (!canSearch(state) || state.options.assist === 'none') return null;
  const review = state.isReady ? reviewIn(state.study) : null;
  return review && !review.report ? review.game : state.ungraded;
}

export function reportServices(engine: EngineLink, send: Send<ReportAction>): Service[] {
  /** By the game's last position, so that opening a review again is instant. */
  const reports = new WeakMap<Position, GameReview>();
  let wanted: Game | null = null;

  function report(game: Game, signal: AbortSignal): unknown {
    const { moves, positions, position, facts } = game;
    const finish = (found: GameReview): void => {
      reports.set(position, found);
      send({ type: 'report-done', game, report: found });
    };
    const known = reports.get(position);
    if (known) return soon(signal, () => finish(known));
    const onProgress = ({ done, total }: { done: number; total: number }): void =>
      send({ type: 'report-progress', game, share: done / total });
    return engine.search(
      signal,
      (started) => started.review(positions[0], moves, { relaxed: facts.rules.relaxed, signal, onProgress }),
      (found) => finish({ ...found, moves, coach: null }),
    );
  }

  const review = task(
    (state) => (wanted = gameToReport(state)) && { position: wanted.position },
    (_, signal) => wanted && report(wanted, signal),
  );

  const playCoach = gameTask(
    (state) => {
      const review = reviewIn(state.study);
      // The coach meets the true cards, so its win would tell a player who may go on that the deal can be won.
      if (!canSearch(state) || review?.report?.coach !== null || review.costsHint) return null;
      return { start: review.positions[0], relaxed: review.facts.rules.relaxed };
    },
    ({ start, relaxed }, signal) =>
      engine.search(
        signal,
        (started) => started.playByHints(start, { relaxed, signal }),
        (moves) => {
          const end = playAll(start, moves, { relaxed });
          send({ type: 'coach-played', coach: { won: isWon(end), moveCount: moves.length } });
        },
      ),
  );

  return [review, playCoach];
}
