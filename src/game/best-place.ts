import { followsSuit, FULL_RUN, topRunLength } from '../rules/cards.js';
import { isLegal } from '../rules/moves.js';
import { COLUMN_COUNT, isEmpty, type CardMove, type Position } from '../rules/position.js';

/** In suit on the longest run; else out of suit on the shortest, which buries least; else an empty column. */
function merit({ columns }: Position, { from, to, count }: CardMove): number {
  if (isEmpty(columns[to])) return -FULL_RUN;
  const target = columns[to].up;
  return followsSuit(columns[from].up.at(-count)!, target.at(-1)!) ? topRunLength(target) : -topRunLength(target);
}

/** Where a tap sends a run. Equal places are taken from its right, so that tapping again goes round them. */
export function bestPlace(position: Position, from: number, count: number): CardMove | null {
  let best: CardMove | null = null;
  for (let distance = 1; distance < COLUMN_COUNT; distance++) {
    const move: CardMove = { type: 'move', from, to: (from + distance) % COLUMN_COUNT, count };
    if (!isLegal(position, move)) continue;
    if (!best || merit(position, move) > merit(position, best)) best = move;
  }
  return best;
}
