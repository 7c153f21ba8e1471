import { STUCK } from './positions.js';

const columns = STUCK.split('\n').map((line) => line.replace('|', '').trim().split(/\s+/));
const lastRow = columns.map((cards) => cards.at(-1));
const under = columns.map((cards) => cards.slice(0, -1));
// The last column would be empty without its card.
under[9].push(under[0].pop());

/** Dealing the one row in the stock leaves no legal move. */
export const ONE_FROM_STUCK = [...under.map((cards) => cards.join(' ')), `stock: ${lastRow.join(' ')}`].join('\n');
