import { pathOf, sharedMoveCount } from '../../plans/plan.js';
import { reasonFor } from '../../plans/reason.js';
import { stagesOf } from '../../plans/stages.js';
import { isEmpty, sameMove, type Move, type Position } from '../../rules/position.js';
import type { Hint } from '../types.js';

/** Any empty column is as good as another. This has a plan choose them as the player did, for as long as it agrees. */
export function alignedWith(start: Position, hint: Hint, played: Move[]): Hint {
  const shared = sharedMoveCount(hint.plan, played);
  const [own, theirs] = [hint.plan[shared], played[shared]];
  if (own?.type !== 'move' || theirs?.type !== 'move' || !sameMove({ ...own, to: theirs.to }, theirs)) return hint;
  const { columns } = pathOf(start, hint.plan)[shared];
  if (!isEmpty(columns[own.to]) || !isEmpty(columns[theirs.to]) || hint.reason === 'win') return hint;

  const swap = (column: number): number => (column === own.to ? theirs.to : column === theirs.to ? own.to : column);
  const plan = hint.plan.map((move, index) =>
    index < shared || move.type === 'deal' ? move : { ...move, from: swap(move.from), to: swap(move.to) },
  );
  const rest = [...plan];
  const stages = stagesOf(
    start,
    hint.stages.map(({ moves }) => rest.splice(0, moves.length)),
  );
  return alignedWith(start, { move: plan[0], plan, ...reasonFor(start, plan), chance: hint.chance, stages }, played);
}
