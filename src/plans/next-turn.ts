// What a player passes up by dealing.

import { legalMoves, play } from '../rules/moves.js';
import { faceDownCount, type CardMove, type Position } from '../rules/position.js';
import { keyIgnoringColumnOrder } from './plan.js';

/** A few milliseconds' worth. No column is empty before most deals, so few positions can be reached. */
const MAX_POSITIONS = 400;

const cardMoves = (position: Position): CardMove[] => legalMoves(position).filter((move) => move.type === 'move');

/** The column whose card the fewest moves would turn. `no-move` and `no-turn` are proved. It sees no hidden card. */
export function nextTurn(start: Position): number | 'no-move' | 'no-turn' | 'unknown' {
  if (cardMoves(start).length === 0) return 'no-move';
  if (faceDownCount(start) === 0) return 'unknown';
  const reached = new Map([[keyIgnoringColumnOrder(start), start]]);
  for (const position of reached.values()) {
    if (reached.size > MAX_POSITIONS) return 'unknown';
    for (const move of cardMoves(position)) {
      const next = play(position, move);
      const turned = next.columns.findIndex(({ down }, column) => down.length < position.columns[column].down.length);
      if (turned >= 0) return turned;
      const key = keyIgnoringColumnOrder(next);
      if (!reached.has(key)) reached.set(key, next);
    }
  }
  return 'no-turn';
}
