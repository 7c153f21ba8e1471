// What the search is looking for, and under which rules.

import { DEAL, moveCount, moveFrom } from '../moves';
import { COLUMNS } from '../position';
import { SearchState } from './search-state';

export let relaxed = false;
/** Whether the goal is just to turn a card or send a run home, as when proving a position stuck, and not to win. */
export let anyProgressWillDo = false;

export function setGoal(isRelaxed: bool, anyProgress: bool): void {
  relaxed = isRelaxed;
  anyProgressWillDo = anyProgress;
}

export function isGoal(state: SearchState): bool {
  if (state.suitsLeft == 0) return true;
  if (!anyProgressWillDo || state.move == DEAL) return false;
  const parent = changetype<SearchState>(state.parent);
  const source = parent.column(moveFrom(state.move));
  return state.suitsLeft < parent.suitsLeft || (source.onHidden && moveCount(state.move) == source.length);
}

/** With stock left and too few cards to fill the columns, the game is lost. */
export function cannotDeal(state: SearchState): bool {
  return !relaxed && state.rowsLeft > 0 && state.tableCards < COLUMNS;
}
