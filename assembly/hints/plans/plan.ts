import { DEAL, readMove, writeMove } from '../../moves';
import { Route, spellStep } from '../search/spell';
import { packStep, STEP_LIST_BYTES, StepList, takeStep, unpackStep } from '../search/step';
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
      this.moves.push(unpackStep(table, readMove(index)));
      takeStep(table, this.moves.at(index));
    }
  }

  /** Leaves the moves, and any deal, at `movesAddress()`. Returns how many there are. */
  writeMoves(): i32 {
    table.copyFrom(startTable);
    for (let index = 0; index < this.moves.length; index++) {
      writeMove(index, packStep(table, this.moves.at(index)));
      takeStep(table, this.moves.at(index));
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

/** Makes `plan` the moves of an outline. */
export function spellWholePlan(plan: Plan, outline: Outline): void {
  const route = spellSteps(plan, outline.steps, outline.length);
  assert(route != Route.Barred);
  plan.deals = outline.deals && route == Route.Finished;
}

/** The same, less any tidying that can wait until the plan's card has turned. */
export function spellPlan(plan: Plan, outline: Outline): void {
  plan.deals = false;
  const steps = withoutNeedlessSteps(outline.steps, outline.length);
  if (outline.deals || spellSteps(plan, steps, steps.length) > Route.Turned) spellWholePlan(plan, outline);
}
