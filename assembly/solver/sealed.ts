// Proves that a position with stock can never empty a column or finish a run, because some cards are out of reach.
//
// The cards in reach are the stock and the top runs, and then the run under any run that has a card of the next rank
// in reach, until no more are added. That lets one card take any number of others, so no real game reaches further.

import { cardAt, cardBit, COLUMNS, holdsWholeSuit, pileSize, rankOf, STOCK } from '../position';
import { State } from './state';

/** The card of this rank in each suit. */
function cardsOfRank(rank: i32): u64 {
  const first: u64 = 0x0001000100010001;
  return first << rank;
}

export function isSealed(state: State): bool {
  let inReach: u64 = 0;
  for (let index = pileSize(STOCK) - <i32>state.rowsLeft * COLUMNS; index < pileSize(STOCK); index++)
    inReach |= cardBit(cardAt(STOCK, index));
  let before: u64;
  do {
    before = inReach;
    for (let index = 0; index < COLUMNS; index++) {
      for (let run = state.column(index); ; run = run.below) {
        if (run.isFloor) return false;
        inReach |= run.cards;
        if (!(inReach & cardsOfRank(rankOf(run.head) + 1))) break;
      }
    }
  } while (inReach != before);
  return !holdsWholeSuit(inReach);
}
