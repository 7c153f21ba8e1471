import { followsSuit, type Card } from '../rules/cards.js';
import { play } from '../rules/moves.js';
import { sameMove, type Move, type Position } from '../rules/position.js';

/** A person can take in a plan of up to this many moves. The hint search has the same limit. */
export const SHORT_PLAN = 8;

/** The budget for a proof that no plan is left, where a player waits for it. Those in games need under 2,000. */
export const QUICK_STUCK_POSITIONS = 20_000;

export const movesOf = (stages: { moves: Move[] }[]): Move[] => stages.flatMap(({ moves }) => moves);

/** The position before each move and after the last. It stops short of a dealt row, which nobody has seen. */
export function pathOf(position: Position, moves: Move[]): Position[] {
  const path = [position];
  for (const move of moves) if (move.type === 'move') path.push(play(path.at(-1)!, move));
  return path;
}

/** How many moves two plans begin with alike. */
export function sharedMoveCount(one: Move[], other: Move[]): number {
  const differs = one.findIndex((move, index) => index >= other.length || !sameMove(move, other[index]));
  return differs < 0 ? one.length : differs;
}

const columnKeys = ({ columns }: Position): string[] => columns.map(({ down, up }) => down.length + up.join(''));

/** The same for two positions that look the same. */
export const visibleKey = (position: Position): string => `${position.stock.length} ${columnKeys(position)}`;

export const keyIgnoringColumnOrder = (position: Position): string =>
  `${position.stock.length} ${columnKeys(position).sort()}`;

/** The cards that lie on the next higher of their suit. */
export const linkedCards = ({ columns }: Position): Card[] =>
  columns.flatMap(({ up }) => up.filter((card, index) => index > 0 && followsSuit(card, up[index - 1])));
