import type { GameFacts, GameState, MoveSource, StuckReason, TableHint } from '../../game/state.js';
import type { Move } from '../../rules/position.js';
import type { NewGameOptions } from './request.js';

/** What changed the state. More causes may be added. */
export type ChangeCause =
  'loading' | 'start' | 'move' | 'undo' | 'redo' | 'rescue' | 'autoplay' | 'assist' | 'analysis' | 'settings' | 'pause';

/** The `detail` of each event. */
export interface EventDetails {
  'spider-change': { state: GameState; cause: ChangeCause };
  'spider-before-start': { options: NewGameOptions };
  'spider-start': { game: GameFacts; resumed: boolean };
  'spider-before-move': { move: Move };
  'spider-move': { move: Move; source: MoveSource };
  'spider-before-hint': null;
  'spider-hint': { hint: TableHint };
  'spider-win': {
    game: GameFacts;
    score: number;
    moveCount: number;
    elapsedMs: number;
    undoCount: number;
    hintCount: number;
    assisted: boolean;
  };
  'spider-give-up': { game: GameFacts; moveCount: number; elapsedMs: number };
  'spider-stuck': { reason: StuckReason };
  'spider-data': null;
  'spider-error': { code: string; message: string };
}

export type DealerEvent = {
  [Type in keyof EventDetails]: { type: Type; detail: EventDetails[Type] };
}[keyof EventDetails];
