// Positions for tests of the interface, as position text.

const RANKS = [...'A23456789TJQK'];

/** From `high` down to `low` in one suit: `run('9', '7', 'S')` is "9S 8S 7S". */
export function run(high, low, suit) {
  const ranks = RANKS.slice(RANKS.indexOf(low), RANKS.indexOf(high) + 1).reverse();
  return ranks.map((rank) => rank + suit).join(' ');
}

/**
 * A four-suit position with these face-up cards, '' for an empty column. Of the cards that are left, `rows` rows make
 * the stock and the rest lie face down under the columns.
 */
export function withFaceUp(columns, rows = 5) {
  const deck = [...'SHDCSHDC'].flatMap((suit) => RANKS.map((rank) => rank + suit));
  for (const card of columns.join(' ').match(/\S+/g)) deck.splice(deck.indexOf(card), 1);
  const stock = deck.splice(0, 10 * rows);
  const filled = columns.flatMap((cards, column) => (cards ? column : []));
  const under = (column) => deck.filter((_, index) => filled[index % filled.length] === column).join(' ');
  const lines = columns.map((cards, column) => (cards ? `${under(column)} | ${cards}` : '-'));
  return [...lines, `stock: ${stock.join(' ')}`].join('\n');
}

/** Column 0's run fits on columns 1 (in suit) and 2; column 3 is blocked; nothing takes the king in column 4. */
export const MIDDLE = ['9S 8S 7S', 'TS', 'TH', '5D 4C', 'KH', '8D', '2C', '2H', 'QC', 'AD'];

/** One move, column 1 to column 0, wins. */
export const LAST_MOVE = [run('K', '3', 'S'), '2S AS', ...Array(8).fill('-')].join('\n');

/** Two suits are left, all face up, and a few moves win. */
export const ENDGAME = [
  run('K', '7', 'S'),
  run('K', '5', 'H'),
  `${run('4', 'A', 'H')} 3S 2S AS`,
  run('6', '4', 'S'),
  ...Array(6).fill('-'),
].join('\n');

/** No move is legal, and the stock is empty. */
export const STUCK = [
  'QS QH | KS',
  'JS JH | KH',
  'TS TH | AS',
  '9S 9H | AH',
  '8S 8H | 3S',
  '6S 6H | 3H',
  '4S 4H | 5S',
  '2S | 5H',
  '2H | 7S',
  '7H',
].join('\n');

/** It has no plan, and too many shuffles for a quick proof of that. */
export const ENDLESS_SHUFFLES = `
  3H 2H AH KD QD 3D 2D AD / 7S 6S 5S 4H 3H / KH QH JH TH 9H 8C AD 5C 4C 3C 2C AC / JS TD 9D 8D KS QD JD TS / 7S 6S 5S
  KH QH JH TH 9C / AS 8H 2H 6H 7D | 2D AH 9S 8S 7C 6H 5H 4S 3D KC QC JC TC 9H 8H 7H 6C 5H 4H 3S 2S
  KS QS JS TD 9D 8D 7H 6D 5D 4D / 4S / KD QS JD TS 9S 8S 7D 6D 5D 4D 3S 2S AS`;

/** It can be won, but only by a route that is too long for the hint search. */
export const LONG_WAY = `
  6C QC 2C QH 2H 9H 9H TS KD KD JC / KH 4S 3S 3C 9D JS KC 3D AH 7D 4H / 2D 3H 9S AH AS 8S JC 4C 9S JD 6S
  JD 6D 3C 7H 5S TD AD 8D KS 4S 5D / JS 7H 4D TS 4D 5D QC 8S 6H QD / QD AC 5C AC 8D AD 9D JH KC 2D
  6C 3D 3S 5S QS 5C TH TC 7C 8C / 4H 6S 7S 4C TH KS QS 3H 8H 8H / 6D TD 8C KH 7D 5H 9C TC 2H QH
  5H 2S JH 7C 2C AS 6H 9C 7S 2S`;
