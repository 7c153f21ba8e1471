import { emptyCount, faceDownCount, type Move, type Position } from '../rules/position.js';

/** One more than the position has, with no row dealt. */
export type PuzzleGoal = 'turn-card' | 'empty-column' | 'complete-run';

export const PUZZLE_THEMES = [
  'turn-card',
  'empty-column',
  'complete-run',
  'use-column',
  'free-column',
  'mixed-suits',
  'swap-tails',
  'split-run',
] as const;

export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

export interface Puzzle {
  /** Never reused for another puzzle. */
  id: string;
  position: Position;
  goal: PuzzleGoal;
  /** Its last move meets the goal, and no earlier one turns a card. */
  solution: Move[];
  /** An estimate, from how hard the solution is to find. */
  rating: number;
  /** Stable codes, listed in docs/puzzles.md. More may be added. */
  themes: string[];
}

export const GOAL_COUNTS: Record<PuzzleGoal, (position: Position) => number> = {
  'turn-card': (position) => -faceDownCount(position),
  'empty-column': emptyCount,
  'complete-run': ({ completed }) => completed,
};

export const meetsGoal = (goal: PuzzleGoal, start: Position, reached: Position): boolean =>
  GOAL_COUNTS[goal](reached) > GOAL_COUNTS[goal](start);
