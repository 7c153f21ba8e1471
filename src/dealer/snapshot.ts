// The state as the page sees it.

import { score } from '../game/score.js';
import type { GameFacts, GameState } from '../game/state.js';
import { isLegal } from '../rules/moves.js';
import { COLUMN_COUNT, type Position } from '../rules/position.js';
import { canFinish, stuckReason } from './coach/checks.js';
import { currentGame, type State } from './core/state.js';

const BARE_TABLE: Position = {
  columns: Array.from({ length: COLUMN_COUNT }, () => ({ down: [], up: [] })),
  stock: [],
  completed: 0,
};

/** Before the first game, the facts of no game in particular. */
export function factsOf(state: State): GameFacts {
  const { suits, relaxed, faceUp } = state.settings;
  return state.game?.facts ?? { id: '', suits, deal: null, rules: { relaxed, faceUp } };
}

export function snapshotOf(state: State): GameState {
  const { game } = state;
  const current = currentGame(state);
  return {
    position: game?.position ?? BARE_TABLE,
    status: !current ? 'loading' : current.won ? 'won' : 'playing',
    stuck: stuckReason(state) !== null,
    score: game ? score(game, state.settings.scoring) : 0,
    moveCount: game?.cursor ?? 0,
    hintCount: game?.hintCount ?? 0,
    elapsedMs: game?.elapsedMs ?? 0,
    canUndo: current?.canUndo ?? false,
    canRedo: current?.canRedo ?? false,
    canDeal: current !== null && isLegal(current.position, { type: 'deal' }, current.facts.rules),
    canFinish: canFinish(state),
    autoplaying: state.isReady && state.mode.name === 'autoplaying',
    paused: state.isReady && state.paused,
    assisted: game?.assisted ?? false,
  };
}
