import { play } from '../rules/moves.js';
import { hiddenCount, type Move, type Position, type Rules } from '../rules/position.js';
import { stagesOf } from './stages.js';
import type { Stage } from './types.js';

/** The stages of a line of any length. It is read as one plan after another, each ending at a new card or a run home. */
export function stagesOfLine(start: Position, line: Move[], rules: Rules): Stage[] {
  const stages: Stage[] = [];
  let plan: Move[][] = [];
  let [planStart, position] = [start, start];
  line.forEach((move, index) => {
    plan.push([move]);
    position = play(position, move, rules);
    const goesOn = hiddenCount(position) === hiddenCount(planStart) && position.completed === planStart.completed;
    if (goesOn && index < line.length - 1) return;
    stages.push(...stagesOf(planStart, plan));
    [plan, planStart] = [[], position];
  });
  return stages;
}
