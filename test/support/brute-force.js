import { legalMoves, play } from '../../src/rules/moves.ts';

/** With no stock, the order of the columns cannot matter. */
function keyOf({ columns, stock }) {
  const piles = columns.map(({ down, up }) => `${down.join('')}|${up.join('')}`);
  return stock.length + (stock.length > 0 ? piles : piles.sort()).join();
}

/**
 * The fewest moves to a position that `isGoal`, by trying every legal move on the plain rules. Infinity if there is no
 * way, and undefined if it takes more than `maxPositions` to tell.
 */
export function fewestMoves(start, isGoal, { rules, maxPositions }) {
  const seen = new Set([keyOf(start)]);
  let layer = [start];
  for (let moves = 0; layer.length > 0; moves++) {
    if (layer.some(isGoal)) return moves;
    const next = [];
    for (const position of layer) {
      for (const move of legalMoves(position, rules)) {
        const child = play(position, move, rules);
        const key = keyOf(child);
        if (!seen.has(key)) next.push(child);
        seen.add(key);
      }
      if (seen.size > maxPositions) return undefined;
    }
    layer = next;
  }
  return Infinity;
}
