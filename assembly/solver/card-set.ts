// Sets of cards as 64 bits, a bit for each card's code: see `cardBit`.

import { KING } from '../position';

export const SUITS = 4;

export function suitOf(card: i32): i32 {
  return card >> 4;
}

/** The cards of these ranks, a bit for each rank, in all four suits. */
export function inEverySuit(ranks: i32): u64 {
  return <u64>ranks * 0x0001000100010001;
}

/** The king of each suit whose ace to queen are all in the set, which must hold no king. */
export function kingsOfWholeSuits(cards: u64): u64 {
  // Adding one at an ace carries as far as the king only if all twelve bits are set.
  return (cards + inEverySuit(1 << 1)) & inEverySuit(1 << KING);
}
