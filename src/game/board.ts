import { FULL_RUN, RANKS, suitOf, type Card } from '../rules/cards.js';
import type { Move, Position } from '../rules/position.js';
import type { Board, BoardCard } from './model.js';

/** Numbers the cards of an opening by where they lie, and notes the face of each. */
function numberCards(start: Position): { faces: Card[]; columns: number[][]; stock: number[]; home: number[][] } {
  const faces: Card[] = [];
  const number = (cards: Card[]): number[] => cards.map((card) => faces.push(card) - 1);
  // A custom position does not say which suits went home before it; a visible one stands in for them.
  const suit = suitOf(start.columns.flatMap(({ up }) => up)[0] ?? 'KS');
  const run = RANKS.map((rank): Card => `${rank}${suit}`).reverse();
  return {
    faces,
    columns: start.columns.map(({ down, up }) => number([...down, ...up])),
    stock: number(start.stock),
    home: Array.from({ length: start.completed }, () => number(run)),
  };
}

/**
 * Follows every card through `moves`, where `positions[n]` is the position after `n` of them. Cards that are face down
 * in `secrets` stay so, which lets a preview play a move without showing the card that it would turn.
 */
export function boardAfter(
  gameId: string,
  positions: readonly Position[],
  moves: Move[],
  secrets = positions[moves.length],
): Board {
  const { faces, columns, stock, home } = numberCards(positions[0]);
  moves.forEach((move, index) => {
    if (move.type === 'deal') for (const column of columns) column.push(stock.shift()!);
    else columns[move.to].push(...columns[move.from].splice(-move.count));
    if (positions[index + 1].completed === home.length) return;
    positions[index + 1].columns.forEach(({ down, up }, column) => {
      if (columns[column].length > down.length + up.length) home.push(columns[column].splice(-FULL_RUN));
    });
  });
  const faceUp = (id: number): BoardCard => ({ id, card: faces[id] });
  const faceDown = (id: number): BoardCard => ({ id, card: null });
  return {
    gameId,
    columns: columns.map((ids, column) =>
      ids.map((id, height) => (height < secrets.columns[column].down.length ? faceDown(id) : faceUp(id))),
    ),
    stock: stock.map(faceDown),
    home: home.map((ids) => ids.map(faceUp)),
  };
}
