// What a lesson's position, a puzzle or a past mistake asks for. All of it can be counted on the cards that show.

import { linkedCards } from '../../plans/plan.js';
import { GOAL_COUNTS, type PuzzleGoal } from '../../puzzles/puzzle.js';
import { FULL_RUN } from '../../rules/cards.js';
import { play } from '../../rules/moves.js';
import { COLUMN_COUNT, type Move, type Position } from '../../rules/position.js';

export type Aim = PuzzleGoal | 'join' | 'deal';

/** By how much each count must have risen, all at the same moment. */
export type Goal = Partial<Record<Aim, number>>;

export interface Exercise {
  position: Position;
  goal: Goal;
  solution: Move[];
}

/** In the order in which a player would do them. */
const COUNTS: Record<Aim, (position: Position) => number> = {
  join: (position) => linkedCards(position).length + (FULL_RUN - 1) * position.completed,
  'complete-run': GOAL_COUNTS['complete-run'],
  'turn-card': GOAL_COUNTS['turn-card'],
  'empty-column': GOAL_COUNTS['empty-column'],
  deal: ({ stock }) => -stock.length / COLUMN_COUNT,
};

export const AIMS = Object.keys(COUNTS) as Aim[];

export const gainIn = (aim: Aim, start: Position, reached: Position): number =>
  COUNTS[aim](reached) - COUNTS[aim](start);

/** The position that counts after a move. A dealt row leaves the stock but is left out, since its cards are luck. */
export const countedAfter = (position: Position, move: Move): Position =>
  move.type === 'deal' ? { ...position, stock: position.stock.slice(COLUMN_COUNT) } : play(position, move);

export const countedAfterAll = (start: Position, moves: Move[]): Position => moves.reduce(countedAfter, start);

export type GoalStatus = 'open' | 'met' | 'missed';

/** A goal that asks for a turned card or a deal is settled as soon as that comes, with whatever else is done by then. */
export function statusOf({ position, goal }: Omit<Exercise, 'solution'>, reached: Position): GoalStatus {
  const isMet = (aim: Aim): boolean => gainIn(aim, position, reached) >= goal[aim]!;
  if (AIMS.every((aim) => goal[aim] === undefined || isMet(aim))) return 'met';
  return isMet('turn-card') || isMet('deal') ? 'missed' : 'open';
}

/** The moves up to the first that meets the goal, or null if they do not meet it. Throws at an illegal one. */
export function movesToGoal(exercise: Omit<Exercise, 'solution'>, moves: Move[]): Move[] | null {
  let reached = exercise.position;
  for (const [index, move] of moves.entries()) {
    reached = countedAfter(reached, move);
    const status = statusOf(exercise, reached);
    if (status !== 'open') return status === 'met' ? moves.slice(0, index + 1) : null;
  }
  return null;
}
