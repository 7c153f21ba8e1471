import { followsSuit } from '../../rules/cards.js';
import { play } from '../../rules/moves.js';
import type { Move, Position, Rules } from '../../rules/position.js';

/** Moves, with the position before each and after the last. It stops short of a dealt row, which nobody has seen. */
export interface Plan {
  moves: Move[];
  path: Position[];
}

export function planFrom(position: Position, moves: Move[], rules: Rules): Plan {
  const path = [position];
  for (const move of moves) if (move.type === 'move') path.push(play(path.at(-1)!, move, rules));
  return { moves, path };
}

const columnKeys = ({ columns }: Position): string[] => columns.map(({ down, up }) => down.length + up.join(''));

/** The same for two positions that look the same. */
export const lookOf = (position: Position): string => columnKeys(position).join();

/** The same for two positions that look the same but for the order of their columns. */
export const gistOf = (position: Position): string => columnKeys(position).sort().join();

/** Cards that lie on the next higher of their suit. */
export const linkCount = ({ columns }: Position): number =>
  columns.flatMap(({ up }) => up.filter((card, index) => index > 0 && followsSuit(card, up[index - 1]))).length;
