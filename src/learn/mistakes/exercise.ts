// A mistake in one of the player's games, as an exercise: do what the better plan did, and the player's moves did not.

import { sharedMoveCount } from '../../plans/plan.js';
import type { Decision } from '../../plans/types.js';
import type { Move, Position } from '../../rules/position.js';
import { countedAfterAll, gainIn, movesToGoal, type Aim, type Exercise, type Goal } from '../exercise/goal.js';

const MAX_MOVES = 12;

/** The reasons that make a goal. The others count chances to move, which are no target to play for. */
const AIM_OF: Record<string, Aim | undefined> = {
  'runs-home': 'complete-run',
  'cards-turned': 'turn-card',
  'empty-columns': 'empty-column',
  'suit-joins': 'join',
};

/** `positions[n]` is the position after `n` of the game's `moves`. Null if the mistake makes no fair exercise. */
export function exerciseFor(positions: readonly Position[], moves: Move[], decision: Decision): Exercise | null {
  const { from, to, better, why = [] } = decision;
  const aims = why.flatMap(({ theme }) => AIM_OF[theme] ?? []);
  if (!better || aims.length === 0) return null;
  const shared = sharedMoveCount(better.plan.slice(0, -1), moves.slice(from, to - 1));
  const [position, plan] = [positions[from + shared], better.plan.slice(shared)];
  const end = countedAfterAll(position, plan);
  // The plan's ending is part of the goal, so that no answer gives up a turned card for a join.
  const gains = [...aims, 'turn-card', 'deal'].map((aim) => [aim, gainIn(aim as Aim, position, end)] as const);
  const goal: Goal = Object.fromEntries(gains.filter(([aim, gain]) => gain > 0 || aim === 'empty-column'));
  const solution = movesToGoal({ position, goal }, plan);
  const isNew = movesToGoal({ position, goal }, moves.slice(from + shared, to)) === null;
  const hasTarget = Object.values(goal).some((gain) => gain > 0);
  return solution && solution.length <= MAX_MOVES && isNew && hasTarget ? { position, goal, solution } : null;
}
