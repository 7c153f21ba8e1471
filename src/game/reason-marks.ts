// Which cards a reason speaks of. They are known by their ids, so the marks stay on them as they move.

import type { Difference } from '../plans/types.js';
import type { Board, BoardCard, ReasonMarks } from './model.js';

function cardsOf({ columns: piles }: Board, { theme, columns, heights }: Difference): BoardCard[] {
  return columns.flatMap((column, index) => {
    const pile = piles[column];
    const downCount = pile.filter(({ card }) => !card).length;
    if (heights.length > 0) return pile[downCount + heights[index]];
    return theme === 'cards-turned' ? pile[downCount - 1] : pile;
  });
}

/** `board` is where both plans begin. */
export const reasonMarks = (board: Board, why: Difference[]): ReasonMarks => ({
  cards: why.flatMap((difference) => cardsOf(board, difference)).map(({ id }) => id),
  columns: why.flatMap(({ cards, columns }) => (cards.length > 0 ? [] : columns)),
});
