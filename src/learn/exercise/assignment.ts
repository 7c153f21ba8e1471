import type { Classroom } from '../classroom.js';
import type { Attempt, Score } from './attempt.js';
import type { Exercise } from './goal.js';

export interface AssignmentWords {
  caption: string;
  prompt?: string;
  /** The answer to a wrong try, if there is a better one than that the goal is missed. */
  wrong?: string;
  /** A button beside the caption. */
  tool?: unknown;
}

/** An exercise, with what a lesson, a puzzle or a past mistake makes of it. */
export interface Assignment {
  exercise: Exercise;
  /** The list that it belongs to. */
  list: 'lessons' | 'puzzles';
  /** Its moves are pointed out unasked. */
  isGuided?: boolean;
  onScore(score: Score, isSolved: boolean): void;
  describe(room: Classroom, attempt: Attempt): AssignmentWords;
  /** What is said and offered once the goal is met. The first button takes the focus. */
  conclude(room: Classroom, attempt: Attempt): { text: string; actions: unknown[] };
}
