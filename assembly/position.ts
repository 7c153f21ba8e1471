// The position that JavaScript hands over, as it lies in linear memory. src/engine/pack.ts writes it.
//
// There are eleven piles: ten columns, bottom card first, and then the stock, next card first.
// A pile is its number of cards, how many of those are face down, and then a byte a card.

export const COLUMNS = 10;
export const KING = 13;
export const STOCK = COLUMNS;

export const PILE_BYTES = 128;
const PILE_HEADER_BYTES = 2;
const PILES = memory.data((COLUMNS + 1) * PILE_BYTES);

export function positionAddress(): usize {
  return PILES;
}

export function pileSize(pile: i32): i32 {
  return load<u8>(PILES + pile * PILE_BYTES);
}

export function faceDownCount(pile: i32): i32 {
  return load<u8>(PILES + pile * PILE_BYTES, 1);
}

/** A card is `suit << 4 | rank`. Ranks use 13 of a suit's 16 codes, so `card + 1` is the next higher of its suit. */
export function cardAt(pile: i32, index: i32): i32 {
  assert(pile >= 0 && pile <= STOCK && index >= 0 && index < pileSize(pile));
  return load<u8>(PILES + pile * PILE_BYTES + index, PILE_HEADER_BYTES);
}

/** A set of cards is 64 bits. */
export function cardBit(card: i32): u64 {
  return (<u64>1) << card;
}

export function holdsWholeSuit(cards: u64): bool {
  // Adding one at each ace carries past the king only if all thirteen bits are set.
  const aces: u64 = 0x0002000200020002;
  return ((cards + aces) & (aces << KING)) != 0;
}

export function rankOf(card: i32): i32 {
  return card & 15;
}
