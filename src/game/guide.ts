// A plan that is being pointed out, and what to show at each of its moves.

import { movesOf, pathOf } from '../plans/plan.js';
import type { Stage } from '../plans/types.js';
import type { CardMove, Move, Position } from '../rules/position.js';
import type { TableHint } from './state.js';

/** Where a hint stands in its list. Indices count from 0. */
export interface HintRank {
  index: number;
  total: number;
  /** Of the first short plan in the list, or -1. */
  shortIndex: number;
  /** Its own chance of winning, and the first hint's. */
  chance: number;
  best: number;
}

export interface Guide extends Pick<TableHint, 'reason' | 'stages' | 'why'> {
  moves: Move[];
  /** The position before each move, and after the last unless that deals. */
  path: Position[];
  rank: HintRank | null;
  /** The move of mixed suits that the player tried, if the plan comes to the same. */
  carried?: CardMove;
}

/** One move of a plan, as the table points it out. */
export interface ShownHint {
  guide: Guide;
  /** `move` is number `step`, from 0, of the plan's `length`. */
  move: Move;
  step: number;
  length: number;
  /** The stage that `move` is part of, and the number of the move after its last. */
  stage: Stage;
  stageEnd: number;
  /**
   * One of the engine's reason codes. Or where the plan comes from: `winning-move` for the solver, `shown` for the
   * page's `showMove`, `carry` for a player's try at moving mixed suits.
   */
  reason: string;
  /** Only at the first move. */
  rank: HintRank | null;
}

/** Only the last of the plan's moves may deal a row. */
export function guideFor(
  start: Position,
  { reason, stages, why }: Pick<TableHint, 'reason' | 'stages' | 'why'>,
  rank?: HintRank,
): Guide {
  const moves = movesOf(stages);
  return { reason, stages, why, moves, path: pathOf(start, moves), rank: rank ?? null };
}

const shownHints = new WeakMap<Guide, ShownHint[]>();

/** It gives the same object each time, so the view can tell a new hint from an old one. */
export function hintAt(guide: Guide, step: number): ShownHint {
  const { reason, stages, moves, rank } = guide;
  let stageEnd = 0;
  const stage = stages.find((each) => (stageEnd += each.moves.length) > step)!;
  if (!shownHints.has(guide)) shownHints.set(guide, []);
  return (shownHints.get(guide)![step] ??= {
    guide,
    move: moves[step],
    step,
    length: moves.length,
    stage,
    stageEnd,
    reason,
    rank: step === 0 ? rank : null,
  });
}

/** An offer to move mixed suits points out all of them, and where they end. */
export const markedMoveOf = ({ guide, step, move }: ShownHint): Move => (step === 0 && guide.carried) || move;
