// How much better the cards that came were than those that might have come. On average that is nothing, so a label is
// as true without it, and has half the variance.

import { chanceOf } from '../../../assembly/hints/chance';
import { quickScore, scoreAfterDraw, weightOfDraw } from '../../../assembly/hints/draws';
import { Outline } from '../../../assembly/hints/plans/outlines';
import { Plan, PLAN_BYTES, PLAN_COLUMNS, spellPlan } from '../../../assembly/hints/plans/plan';
import { Table, TABLE_BYTES } from '../../../assembly/hints/table';
import { openView, View, VIEW_BYTES } from '../../../assembly/hints/view';
import { KING } from '../../../assembly/position';

/** The size of the search that follows each draw. */
const CARD_POSITIONS = 60;
const ROW_POSITIONS = 200;
/** One for each rank, where a card turns. */
const DRAWS = KING;

const plan = changetype<Plan>(memory.data(PLAN_BYTES));
const table = changetype<Table>(memory.data(TABLE_BYTES));
const end = changetype<View>(memory.data(VIEW_BYTES));

/** The luck of playing `outline` in `before` and coming to `after`, as a change in the chance of winning. */
export function luckOf(before: View, outline: Outline, after: View, seed: i32): f32 {
  openView(before, PLAN_COLUMNS);
  spellPlan(plan, outline);
  plan.findEnd(table);
  if (!plan.deals && table.turnedCount() == 0) return 0;
  end.copyFrom(before);
  end.writeColumns(table);
  const positions = plan.deals ? ROW_POSITIONS : CARD_POSITIONS;
  const firstDraw = (seed >> 8) * DRAWS;
  let sum: f32 = 0;
  let weights: f32 = 0;
  for (let draw = firstDraw; draw < firstDraw + DRAWS; draw++) {
    const weight = weightOfDraw(end, plan.deals, draw);
    if (weight > 0) sum += weight * chanceOf(scoreAfterDraw(end, plan.deals, draw, positions));
    weights += weight;
  }
  return chanceOf(quickScore(after, positions)) - sum / weights;
}
