// A plan that is being pointed out, and what to show at each of its moves.

import { pathOf } from '../plans/plan.js';
import { reasonFor } from '../plans/reason.js';
import { onlyParks, stagesAfter } from '../plans/rest.js';
import type { Stage } from '../plans/types.js';
import type { Card } from '../rules/cards.js';
import type { Move, Position } from '../rules/position.js';
import type { TableHint } from './state.js';

/** Where a hint stands in its list. `index` counts from 0. */
export interface HintRank {
  index: number;
  total: number;
  isAboutAsGood: boolean;
}

/** One move of a plan, as the table points it out. */
export interface ShownHint {
  move: Move;
  /** The whole of the stage that `move` is part of. */
  stage: Stage;
  /** What is left of the plan, from `move` on. */
  stages: Stage[];
  /**
   * What the rest of the plan achieves, as one of the engine's reason codes. Or where the plan comes from:
   * `winning-move` for the solver, `shown` for the page's `showMove`, `carry` for a player's try at moving mixed suits.
   */
  reason: string;
  /** The column that the reason speaks of, where there is one. */
  column?: number;
  /** The highest card of `move`, if that is moved again before the plan ends. */
  parked?: Card;
  /** `move` is number `step`, from 0, of the plan's `length`. */
  step: number;
  length: number;
  rank: HintRank | null;
}

const FIXED_REASONS = ['winning-move', 'shown', 'carry'];

export interface Guide extends Pick<TableHint, 'reason' | 'stages'> {
  moves: Move[];
  /** The position before each move. */
  path: Position[];
  rank: HintRank | null;
}

/** Only the last of the plan's moves may deal a row. */
export function guideFor(
  start: Position,
  { reason, stages }: Pick<TableHint, 'reason' | 'stages'>,
  rank?: HintRank,
): Guide {
  const moves = stages.flatMap((stage) => stage.moves);
  return { reason, stages, moves, path: pathOf(start, moves), rank: rank ?? null };
}

const shownHints = new WeakMap<Guide, ShownHint[]>();

/** It gives the same object each time, so the view can tell a new hint from an old one. */
export function hintAt(guide: Guide, step: number): ShownHint {
  const { reason, stages, moves, path, rank } = guide;
  const rest = moves.slice(step);
  const [move, last] = [rest[0], rest.at(-1)!];
  const left = stagesAfter(stages, step);
  if (!shownHints.has(guide)) shownHints.set(guide, []);
  return (shownHints.get(guide)![step] ??= {
    move,
    stage: stages.at(-left.length)!,
    stages: left,
    ...(FIXED_REASONS.includes(reason) ? { reason } : reasonFor(path[step], rest)),
    ...(reason === 'carry' && last.type === 'move' && { column: last.to }),
    parked:
      move.type === 'move' && onlyParks(path[step], rest)
        ? path[step].columns[move.from].up.at(-move.count)
        : undefined,
    step,
    length: moves.length,
    rank: step === 0 ? rank : null,
  });
}

export const isStaged = ({ reason, length }: ShownHint): boolean => length > 1 && !FIXED_REASONS.includes(reason);

/** The column that the hint's title speaks of. A transfer lists where its cards come from first, and then where they go. */
export function titleColumn(hint: ShownHint): number | undefined {
  if (!isStaged(hint)) return hint.column;
  const { purpose, columns } = hint.stage;
  if (['tidy', 'fill-columns'].includes(purpose)) return undefined;
  return columns[purpose === 'turn-card' ? 0 : 1] ?? columns[0];
}
