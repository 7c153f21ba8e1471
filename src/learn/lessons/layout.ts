// A lesson gives only the cards that show. This makes a whole position of them.

import { parseCards } from '../../puzzles/format.js';
import { without } from '../../rules/deck.js';
import { opening } from '../../rules/opening.js';
import type { Position } from '../../rules/position.js';
import { cardsInPlay } from '../../rules/validate.js';

/** Five rows, which leaves three or four cards face down in a column. */
const STOCK_SIZE = 50;

/** `text` has a word for each column: `?` if it has face-down cards and then its face-up ones, or `-` if it is empty. */
export function layOut(suits: number, text: string): Position {
  const words = text.split(' ');
  const shown = words.map(parseCards);
  const hidden = without(cardsInPlay(opening({ suits, deal: 1 })), shown.flat());
  const stock = hidden.splice(0, STOCK_SIZE);
  const covering = words.flatMap((word, column) => (word.startsWith('?') ? column : []));
  const columns = shown.map((up, column) => ({
    down: hidden.filter((_, index) => covering[index % covering.length] === column),
    up,
  }));
  return { columns, stock, completed: 0 };
}
