import { boardAfter } from '../game/board.js';
import type { Game } from '../game/game.js';
import type { Board, ShownHint, TableModel } from '../game/model.js';
import { score } from '../game/score.js';
import type { Settings } from '../game/settings.js';
import type { GameFacts, GameState } from '../game/state.js';
import { isLegal } from '../rules/moves.js';
import { COLUMN_COUNT, isWon, type Move, type Position } from '../rules/position.js';
import type { Dealer } from './dealer.js';

const BARE_TABLE: Position = {
  columns: Array.from({ length: COLUMN_COUNT }, () => ({ down: [], up: [] })),
  stock: [],
  completed: 0,
};

/** Before the first game, the facts of no game in particular. */
export function factsOf({ game, settings: { suits, relaxed, faceUp } }: Dealer): GameFacts {
  return game?.facts ?? { id: '', suits, deal: null, rules: { relaxed, faceUp } };
}

export function stateOf({ game, starter, lookout, autoplay, settings, paused }: Dealer): GameState {
  const laidOut = game !== null && !starter.loading;
  const autoplaying = autoplay.progress !== null;
  return {
    position: game?.position ?? BARE_TABLE,
    status: !laidOut ? 'loading' : game.won ? 'won' : 'playing',
    stuck: laidOut && lookout.stuck !== null,
    score: game ? score(game, settings.scoring) : 0,
    moveCount: game?.cursor ?? 0,
    elapsedMs: game?.elapsedMs ?? 0,
    canUndo: laidOut && game.canUndo,
    canRedo: laidOut && game.canRedo,
    canDeal: laidOut && isLegal(game.position, { type: 'deal' }, game.facts.rules),
    canFinish: laidOut && lookout.finishable && settings.finish !== 'off' && !autoplaying,
    autoplaying,
    paused,
    assisted: game?.assisted ?? false,
  };
}

/** Time alone does not make two states differ. */
export const statesDiffer = (a: GameState, b: GameState): boolean =>
  (Object.keys(a) as (keyof GameState)[]).some((field) => field !== 'elapsedMs' && a[field] !== b[field]);

const boards = new WeakMap<Position, Board>();

/** The cards on show, and the move that led to them: the game's own, a past position, or a plan acted out. */
function shownCards({ review, hints }: Dealer, game: Game): { board: Board; lastMove: Move | null } {
  const index = review.current?.index ?? game.cursor;
  const { preview } = hints;
  const position = preview?.positions.at(-1) ?? game.positions[index];
  if (!boards.has(position)) {
    const positions = game.positions.slice(0, index + 1).concat(preview?.positions ?? []);
    const moves = game.moves.slice(0, index).concat(preview?.moves ?? []);
    boards.set(position, boardAfter(positions, moves, game.positions[index]));
  }
  const lastMove = preview?.moves.at(-1) ?? game.steps[index - 1]?.move ?? null;
  return { board: boards.get(position)!, lastMove: isWon(position) ? null : lastMove };
}

/** In a review, the move that would have kept the win, at the position where it slipped away. */
function shownHint({ review: { current }, hints }: Dealer): ShownHint | null {
  if (!current) return hints.shown;
  const { slip, index } = current;
  if (slip?.index !== index) return null;
  return { move: slip.better, plan: [slip.better], reason: 'winning-move', index: 0, total: 1 };
}

export function modelOf(dealer: Dealer): TableModel {
  const { game, state, options, hints, review, lookout, outbox, menu } = dealer;
  const { assist, toolbar, readonly } = options;
  const playable = state.status === 'playing' && !state.paused && !readonly && !hints.preview && !review.current;
  return {
    game: factsOf(dealer),
    state,
    ...(game ? shownCards(dealer, game) : { board: null, lastMove: null }),
    playable: playable ? state.position : null,
    clockRunning: dealer.clock.running,
    stuckReason: state.stuck ? lookout.stuck : null,
    hint: shownHint(dealer),
    previewStep: hints.preview?.moves.length ?? null,
    thinking: dealer.coach.thinking,
    winLight: lookout.light,
    autoplay: dealer.autoplay.progress,
    review: review.current,
    statistics: dealer.persistence.profile.statistics,
    notice: outbox.notice,
    happenings: outbox.happenings,
    question: menu.question,
    links: menu.links,
    settings: dealer.settings,
    fixedSettings: Object.keys(options.fixed) as (keyof Settings)[],
    assist,
    toolbar,
    readonly,
    cardImages: options.cardImages ?? null,
  };
}
