// The engine's fair review of a game: for the timeline, and for the accuracy in the statistics.

import type { Game } from '../../game/game.js';
import type { GameReview } from '../../game/report.js';
import { playAll } from '../../rules/moves.js';
import { isWon } from '../../rules/position.js';
import type { Library } from '../../storage/library.js';
import { inTurn } from '../changes.js';
import type { EngineLink } from '../engine-link.js';
import { onAction, task, type Send, type Service, type Updates } from '../feature.js';
import { canSearch, reviewUnderWay, type State } from '../state.js';
import type { ResultAction } from './results.js';

/** A game that is given up sooner says little about the player. */
const FEWEST_DECISIONS = 5;

export type ReportAction =
  | { type: 'game-ended'; game: Game }
  | { type: 'report-progress'; game: Game; share: number }
  | { type: 'report-done'; game: Game; report: GameReview }
  | { type: 'coach-played'; coach: GameReview['coach'] };

const isSamePlay = (one: Game | null, other: Game): boolean => one?.position === other.position;

export const reportUpdates: Updates<ReportAction> = {
  'game-ended': (state, { game }) => ({ ...state, ungraded: game }),

  'report-progress': (state, { game, share }) =>
    isSamePlay(state.game, game) ? inTurn(state, { reportProgress: share }) : state,

  'report-done'(state, { game, report }) {
    const next = isSamePlay(state.ungraded, game) ? { ...state, ungraded: null } : state;
    return isSamePlay(state.game, game) ? inTurn(next, { report }) : next;
  },

  'coach-played': (state, { coach }) => inTurn(state, { report: { ...state.turn.report!, coach } }),
};

/** The game that the player is waiting for comes before one that has ended. */
function gameToReport(state: State): Game | null {
  if (!canSearch(state) || state.options.assist === 'none') return null;
  return reviewUnderWay(state) && !state.turn.report && state.game!.canUndo ? state.game : state.ungraded;
}

export function reportServices(library: () => Library, engine: EngineLink, send: Send<ReportAction>): Service[] {
  // The game is a new object whenever its clock is read, so the work goes by its position.
  let wanted: Game | null = null;
  const review = task(
    (state) => (wanted = gameToReport(state)) && { position: wanted.position },
    (_, signal) => {
      const game = wanted!;
      const { moves, positions, facts } = game;
      const onProgress = ({ done, total }: { done: number; total: number }): void =>
        send({ type: 'report-progress', game, share: done / total });
      engine.search(
        signal,
        (started) => started.review(positions[0], moves, { relaxed: facts.rules.relaxed, signal, onProgress }),
        (found) => send({ type: 'report-done', game, report: { ...found, moves, coach: null } }),
      );
    },
  );

  const playCoach = task(
    (state) => {
      const { game, turn } = state;
      const isWanted = canSearch(state) && reviewUnderWay(state) && turn.report?.coach === null;
      return isWanted ? { start: game!.positions[0], relaxed: game!.facts.rules.relaxed } : null;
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

  // Only the player's own play at a real deal says how accurate they are.
  const noteEnd = (game: Game): unknown =>
    game.facts.deal !== null && game.canUndo && !game.assisted && !game.foreign && send({ type: 'game-ended', game });

  const keepAccuracy = onAction<ReportAction | ResultAction>({
    'win-counted': (_, { game }) => noteEnd(game!),
    'loss-counted': ({ game }) => noteEnd(game),
    'report-done'({ game, report }, _, before) {
      if (isSamePlay(before.ungraded, game) && report.decisions.length >= FEWEST_DECISIONS)
        library().statistics.noteAccuracy(game, report.accuracy);
    },
  });

  return [review, playCoach, keepAccuracy];
}
