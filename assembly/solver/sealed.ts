// Proves that a position with stock can never empty a column or finish a run, because some cards are out of reach.
//
// At first the cards in reach are the stock and the top run of each column. A run can move if a card of the next rank
// is in reach, which brings the run under it into reach, and so on until no more are added. This lets one card take
// any number of others, so no real game reaches further.

import { cardAt, cardBit, COLUMNS, holdsWholeSuit, pileSize, rankOf, STOCK } from '../position';
import { inEverySuit } from './card-set';
import { SearchState } from './search-state';

export function isSealed(state: SearchState): bool {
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
        if (!(inReach & inEverySuit(1 << (rankOf(run.head) + 1)))) break;
      }
    }
  } while (inReach != before);
  return !holdsWholeSuit(inReach);
}
