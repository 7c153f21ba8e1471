// What the rest of a plan does, from some move on.

import type { CardMove, Position } from '../rules/position.js';
import type { Stage } from './types.js';

/** Some moves of a plan, with the position before each and after the last. */
export interface Stretch {
  moves: CardMove[];
  path: Position[];
}

/** Whether the face-up card at this height in a column is later moved off the card that it lies on. */
export function leavesAgain({ moves, path }: Stretch, column: number, height: number): boolean {
  for (const [index, { from, count }] of moves.entries()) {
    const { up } = path[index].columns[column];
    // It has gone home.
    if (up.length <= height) return false;
    if (from === column && up.length - count <= height) return up.length - count === height;
  }
  return false;
}

/** The indices of the first move and of all that it leads to: those that use a column which an earlier one has used. */
export function movesLedTo(moves: CardMove[]): number[] {
  const used = new Set([moves[0].from]);
  return moves.flatMap(({ from, to }, index) => {
    if (!used.has(from) && !used.has(to)) return [];
    used.add(from).add(to);
    return index;
  });
}

/** What is left of a plan's stages once some of its moves, but not all, have been made. */
export function stagesAfter(stages: Stage[], movesMade: number): Stage[] {
  const [first, ...rest] = stages;
  if (movesMade >= first.moves.length) return stagesAfter(rest, movesMade - first.moves.length);
  if (movesMade === 0) return stages;
  // What the stage does on its way may be done by now.
  const { purpose, moves, cards, columns } = first;
  return [
    { purpose, moves: moves.slice(movesMade), cards: purpose === 'uncover' ? [cards[0]] : cards, columns },
    ...rest,
  ];
}
