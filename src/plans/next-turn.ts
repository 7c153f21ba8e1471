// What a player passes up by dealing.

import { legalMoves, play } from '../rules/moves.js';
import { faceDownCount, type CardMove, type Position } from '../rules/position.js';
import { keyIgnoringColumnOrder } from './plan.js';

/** A few milliseconds' worth. No column is empty before most deals, so few positions can be reached. */
const MAX_POSITIONS = 400;

const cardMoves = (position: Position): CardMove[] => legalMoves(position).filter((move) => move.type === 'move');

/** The column whose card the fewest moves would turn, or why there is none. All but `unknown` are proved. */
type NextTurn = number | 'no-move' | 'all-turned' | 'no-turn' | 'unknown';

function search(start: Position): NextTurn {
  if (cardMoves(start).length === 0) return 'no-move';
  if (faceDownCount(start) === 0) return 'all-turned';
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

const known = new WeakMap<Position, NextTurn>();

/** It sees no hidden card. The answer is kept, since a panel asks each time it is drawn. */
export function nextTurn(position: Position): NextTurn {
  if (!known.has(position)) known.set(position, search(position));
  return known.get(position)!;
}
