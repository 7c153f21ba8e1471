import { DEAL, moveCount, moveFrom, moveTo, packMove, readMove, writeMove } from '../../moves';
import { Route, spellStep } from '../search/spell';
import { carryStep, STEP_LIST_BYTES, stepFrom, StepList, stepRank, stepTo, takeStep } from '../search/step';
import { Table, TABLE_BYTES } from '../table';
import { startTable } from '../view';
import { withoutNeedlessSteps } from './defer';
import { Outline } from './outlines';

/** Room in an open view to rearrange and spell out the longest plan. */
export const PLAN_COLUMNS = 6000;

const table = changetype<Table>(memory.data(TABLE_BYTES));

/** Single moves from the start of the open view, up to the first that shows a new card. */
@unmanaged
export class Plan {
  /** A row is dealt after the moves. */
  deals: bool;
  chance: f32;

  @inline get moves(): StepList {
    return changetype<StepList>(changetype<usize>(this) + offsetof<Plan>());
  }

  /** Sets `end` to where the moves lead. */
  findEnd(end: Table): void {
    end.copyFrom(startTable);
    this.moves.takeOn(end, this.moves.length);
  }

  /** Becomes the `count` moves at `movesAddress()`. */
  readMoves(count: i32): void {
    table.copyFrom(startTable);
    this.deals = readMove(count - 1) == DEAL;
    this.moves.length = 0;
    for (let index = 0; index < count - i32(this.deals); index++) {
      const move = readMove(index);
      this.moves.push(carryStep(moveFrom(move), moveTo(move), table.at(moveFrom(move)).low + moveCount(move) - 1));
      takeStep(table, this.moves.at(index));
    }
  }

  /** Leaves the moves, and any deal, at `movesAddress()`. Returns how many there are. */
  writeMoves(): i32 {
    table.copyFrom(startTable);
    for (let index = 0; index < this.moves.length; index++) {
      const move = this.moves.at(index);
      writeMove(index, packMove(stepFrom(move), stepTo(move), stepRank(move) - table.at(stepFrom(move)).low + 1));
      takeStep(table, move);
    }
    writeMove(this.moves.length, DEAL);
    return this.moves.length + i32(this.deals);
  }
}

export const PLAN_BYTES = <i32>offsetof<Plan>() + STEP_LIST_BYTES;

function spellSteps(plan: Plan, steps: StepList, count: i32): Route {
  table.copyFrom(startTable);
  plan.moves.length = 0;
  let route = Route.Finished;
  for (let index = 0; index < count && route == Route.Finished; index++)
    route = spellStep(table, steps.at(index), plan.moves);
  return route;
}

/** Makes `plan` the moves of an outline, less any tidying that can wait until its card has turned. */
export function spellPlan(plan: Plan, outline: Outline): void {
  plan.deals = false;
  if (!outline.deals) {
    const steps = withoutNeedlessSteps(outline.steps, outline.length);
    if (spellSteps(plan, steps, steps.length) <= Route.Turned) return;
  }
  const route = spellSteps(plan, outline.steps, outline.length);
  assert(route != Route.Barred);
  plan.deals = outline.deals && route == Route.Finished;
}
