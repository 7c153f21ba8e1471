// Random positions that no deal would give, for testing the engine.

import { RANKS, topRunLength } from '../../src/rules/cards.ts';
import { checkPosition } from '../../src/rules/validate.ts';
import { seededRandom } from '../../tools/players/random.ts';

/**
 * `suits` ("SSH") cut into short runs and scattered over `columns` columns, less `rows` rows of stock. `hidden` is the
 * chance that a column has face-down cards, and `joined` that a card stays on the one before it. The
 * nearer `cramped` is to 1, the fewer moves there are.
 */
export function scatter(seed, shape) {
  const { suits, rows = 0, columns = 10, hidden = 0.5, joined = 0.2, cramped = 0 } = shape;
  const random = seededRandom(seed);
  const pick = (count) => Math.floor(random() * count);
  const pieces = [];
  for (const suit of suits) {
    for (const rank of RANKS.toReversed()) {
      if (rank !== 'K' && rank !== 'A' && random() < joined) pieces.at(-1).push(rank + suit);
      else pieces.push([rank + suit]);
    }
  }
  const shuffled = Array.from({ length: pieces.length }, () => pieces.splice(pick(pieces.length), 1)[0]);
  // Even ranks first puts the odd ones on top, where few of them fit each other.
  const isOnTop = ([card]) => RANKS.indexOf(card[0]) % 2 === 0 && random() < cramped;
  const onTop = shuffled.filter(isOnTop);
  shuffled.sort((one, other) => onTop.includes(one) - onTop.includes(other));
  const stock = [];
  while (stock.length < 10 * rows) stock.push(shuffled.at(-1).length > 1 ? shuffled.at(-1).pop() : shuffled.pop()[0]);
  const piles = Array.from({ length: 10 }, () => []);
  shuffled.forEach((piece, index) => piles[index % columns].push(...piece));
  const layOut = (pile) => {
    const down = random() < hidden ? pick(pile.length) : 0;
    return { down: pile.slice(0, down), up: pile.slice(down) };
  };
  const position = { columns: piles.map(layOut), stock, completed: 8 - suits.length };
  const holdsWholeSuit = ({ up }) => up.some((_, index) => topRunLength(up.slice(0, index + 1)) === RANKS.length);
  return position.columns.some(holdsWholeSuit) ? scatter(pick(2 ** 31), shape) : checkPosition(position);
}
