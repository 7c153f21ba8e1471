import type { GameFacts, GameState, MoveSource, StuckReason } from '../game/state.js';
import type { Move } from '../rules/position.js';

/** What changed the state. More causes may be added. */
export type ChangeCause =
  'loading' | 'start' | 'move' | 'undo' | 'redo' | 'rescue' | 'autoplay' | 'assist' | 'analysis' | 'settings';

/** A hint as the element gives it: one of the engine's, or with the reason `winning-move` a whole winning line. */
export interface Hint {
  move: Move;
  /** Starts with `move`. */
  plan: Move[];
  reason: string;
  /** The column that the reason speaks of, where there is one. */
  column?: number;
}

/** The `detail` of each event. */
export interface EventDetails {
  'spider-change': { state: GameState; cause: ChangeCause };
  'spider-start': { game: GameFacts; resumed: boolean };
  'spider-before-move': { move: Move };
  'spider-move': { move: Move; source: MoveSource };
  'spider-hint': { hint: Hint };
  'spider-win': {
    game: GameFacts;
    score: number;
    moveCount: number;
    elapsedMs: number;
    undoCount: number;
    assisted: boolean;
  };
  'spider-stuck': { reason: StuckReason };
  'spider-error': { code: string; message: string };
}
