import type { Difference, Stage } from '../plans/types.js';
import type { Move, Position } from '../rules/position.js';

/** What is fixed when a game is dealt. */
export interface GameFacts {
  /** Tells this game from every other, also from another of the same deal. It survives restart, save and reload. */
  id: string;
  suits: number;
  /** Null for a custom position. */
  deal: number | null;
  rules: { relaxed: boolean; faceUp: boolean };
}

export interface GameState {
  position: Position;
  status: 'loading' | 'playing' | 'won';
  /** Proved: no series of moves turns a card, deals or sends a run home. */
  stuck: boolean;
  /** Always 0 with `scoring="none"`. */
  score: number;
  /** The moves and dealt rows that lead to `position`. */
  moveCount: number;
  /** The positions in which a hint was shown. Following its plan adds none. It survives undo and restart. */
  hintCount: number;
  elapsedMs: number;
  canUndo: boolean;
  canRedo: boolean;
  canDeal: boolean;
  canFinish: boolean;
  autoplaying: boolean;
  /** The clock stands, the cards are covered and the player cannot move. */
  paused: boolean;
  /** Something has peeked at hidden cards. It survives undo and restart. */
  assisted: boolean;
}

/** A hint as the element gives it: one of the engine's, or with the reason `winning-move` a whole winning line. */
export interface TableHint {
  move: Move;
  /** Starts with `move`. */
  plan: Move[];
  reason: string;
  /** The column that the reason speaks of, where there is one. */
  column?: number;
  /** From 0 to 1: of winning by following the hints. A hint that peeks has none. */
  chance?: number;
  /** Their moves, joined, are `plan`. */
  stages: Stage[];
  /** On a later hint that is worse: how it falls short of the first. */
  why?: Difference[];
}

export type MoveSource = 'player' | 'api' | 'solver';

export type StuckReason =
  /** No move is legal. */
  | 'no-moves'
  /** Moves are legal, but none leads anywhere. */
  | 'no-progress'
  /** Stock remains, but too few cards are left to fill the columns for a deal. */
  | 'too-few-cards';

export interface SuitStatistics {
  played: number;
  /** Wins without a peek. Only these make streaks and records, unless the coach played some of their moves. */
  won: number;
  assistedWins: number;
  /** Wins with no hint, no undo and no peek. */
  cleanWins: number;
  currentStreak: number;
  bestStreak: number;
  bestTimeMs: number | null;
  /** By Windows scoring. */
  bestScore: number | null;
  fewestMoves: number | null;
  /** From 0 to 1: the mean accuracy of the decisions made without a hint, over the latest ten games that ended, or null. */
  accuracy: number | null;
}

/** By suit count, 1 to 4. */
export type Statistics = Record<number, SuitStatistics>;
