// Where the unseen cards come from: a shuffled deck, which is a guess, or the position itself.

import { cardAt, pileSize, rankOf, STOCK } from '../position';
import { randomBelow } from './random';
import { CARD_CODES, DECK_SIZE, View } from './view';

const CARDS = memory.data(DECK_SIZE);
let size = 0;
let drawn = 0;

function cardInDeck(index: i32): i32 {
  assert(index >= 0 && index < size);
  return load<u8>(CARDS + index);
}

function swap(first: i32, second: i32): void {
  const card = cardInDeck(first);
  store<u8>(CARDS + first, cardInDeck(second));
  store<u8>(CARDS + second, card);
}

/** Fills the deck with a view's unseen cards, in a random order. */
export function shuffleDeck(source: View): void {
  size = drawn = 0;
  for (let card = 0; card < CARD_CODES; card++)
    for (let copies = source.unseenCopies(card); copies > 0; copies--) {
      store<u8>(CARDS + size++, card);
      swap(size - 1, randomBelow(size));
    }
}

/** Brings the first card of this rank to the top. */
export function cutToRank(rank: i32): void {
  let index = 0;
  while (rankOf(cardInDeck(index)) != rank) index++;
  swap(0, index);
}

/** A CardSource that gives the next card wherever it is wanted. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- AssemblyScript wants every parameter declared.
export function drawCard(pile: i32, index: i32): i32 {
  return cardInDeck(drawn++);
}

/** A CardSource that gives the cards as they really lie. The player is shown each only when it turns. */
export function trueCard(pile: i32, index: i32): i32 {
  return cardAt(pile, pile == STOCK ? pileSize(STOCK) - 1 - index : index);
}
