import { RANKS, type Card } from './cards.js';
import { checkBoolean, checkInteger } from './errors.js';
import { COLUMN_COUNT, type Column, type Position } from './position.js';

export const MAX_DEAL = 2 ** 31 - 1;

export interface OpeningOptions {
  /** 1 to 4. */
  suits: number;
  /** 1 to 2147483647. */
  deal: number;
  /** Lay all 54 cards face up. */
  faceUp?: boolean;
}

const DECK_SUITS = ['SSSS', 'SSHH', 'CSHS', 'CSHD'];
const COLUMNS_OF_SIX = [0, 3, 6, 9];

/** The deck in dealing order. The cards behind a deal number are a promise: this must never change. */
function shuffledDeck(suits: number, deal: number): Card[] {
  const deck = [...DECK_SUITS[suits - 1].repeat(2)].flatMap((suit) => RANKS.map((rank) => (rank + suit) as Card));
  let seed = deal;
  for (let size = deck.length; size > 1; size--) {
    seed = (Math.imul(seed, 214013) + 2531011) & 0x7fffffff;
    const picked = (seed >> 16) % size;
    [deck[size - 1], deck[picked]] = [deck[picked], deck[size - 1]];
  }
  return deck.reverse();
}

/** The first position of a numbered deal. */
export function opening(options: OpeningOptions): Position {
  const stock = shuffledDeck(
    checkInteger('bad-suits', 'suits', options?.suits, 1, 4),
    checkInteger('bad-deal', 'deal', options.deal, 1, MAX_DEAL),
  );
  const faceUp = checkBoolean('bad-option', 'faceUp', options.faceUp ?? false);
  const wholeRow = [...Array(COLUMN_COUNT).keys()];
  const piles = wholeRow.map((): Card[] => []);
  for (const row of [wholeRow, wholeRow, wholeRow, wholeRow, COLUMNS_OF_SIX, wholeRow])
    for (const column of row) piles[column].push(stock.shift()!);
  const layOut = (pile: Card[]): Column =>
    faceUp ? { down: [], up: pile } : { down: pile.slice(0, -1), up: pile.slice(-1) };
  return { columns: piles.map(layOut), stock, completed: 0 };
}
