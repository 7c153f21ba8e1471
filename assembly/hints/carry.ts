// For a player who tries to move cards of mixed suits as one: the single moves that would get them there.

import { readMove } from '../moves';
import { Plan, PLAN_BYTES, PLAN_COLUMNS } from './plans/plan';
import { listSteps, StepSet } from './search/generate';
import { Route, spellStep } from './search/spell';
import { carryStep, stepFrom, stepRank, stepTo, unpackStep } from './search/step';
import { Table, TABLE_BYTES } from './table';
import { openView, startTable, view } from './view';

const plan = changetype<Plan>(memory.data(PLAN_BYTES));
const table = changetype<Table>(memory.data(TABLE_BYTES));

/**
 * Replaces the move at `movesAddress()`, in the position at `positionAddress()`, with legal moves that come to the same.
 * Returns how many there are, which is 0 if there is too little room.
 */
export function spellCarry(): i32 {
  view.readPosition(false);
  openView(view, PLAN_COLUMNS);
  const step = unpackStep(startTable, readMove(0));
  // The list has only the first empty column, which stands for all.
  const listedTarget = startTable.at(stepTo(step)).isEmpty ? startTable.firstEmpty() : stepTo(step);
  if (!listSteps(startTable, StepSet.All).includes(carryStep(stepFrom(step), listedTarget, stepRank(step)))) return 0;
  table.copyFrom(startTable);
  plan.deals = false;
  plan.moves.length = 0;
  return spellStep(table, step, plan.moves, false) == Route.Finished ? plan.writeMoves() : 0;
}
