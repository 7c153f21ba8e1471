// Whether a plan is worth showing after a better one.

import { stepFrom, stepRank, stepTo } from '../search/step';
import { Table, TABLE_BYTES } from '../table';
import { startTable } from '../view';
import { Plan } from './plan';

const DEAL = -1;
const table = changetype<Table>(memory.data(TABLE_BYTES));

/** Names a plan's move by its column, its card and the card that it goes on, so that all empty columns are alike. */
function moveKey(plan: Plan, index: i32): i32 {
  if (index == plan.moves.length) return DEAL;
  table.copyFrom(startTable);
  plan.moves.takeOn(table, index);
  const move = plan.moves.at(index);
  const target = table.at(stepTo(move));
  return stepFrom(move) | (table.at(stepFrom(move)).cardAt(stepRank(move)) << 8) | (target.suit << 16);
}

function lastMoveKey(plan: Plan): i32 {
  return moveKey(plan, plan.moves.length - i32(!plan.deals));
}

/**
 * It is not, if it begins with one of the better plan's moves or ends in the same position. If both end with the same
 * move, it must also join more cards in suit.
 */
export function isAlternative(plan: Plan, better: Plan): bool {
  const opening = moveKey(plan, 0);
  if (opening == DEAL) return better.moves.length > 0;
  for (let index = 0; index < better.moves.length; index++) if (moveKey(better, index) == opening) return false;
  const endsAlike = lastMoveKey(plan) == lastMoveKey(better);
  better.findEnd(table);
  const betterEnd = table.hash();
  const betterLinks = table.linkCount();
  plan.findEnd(table);
  return endsAlike ? table.linkCount() > betterLinks : table.hash() != betterEnd;
}
