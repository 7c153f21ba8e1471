// A search picks the ending that its network most overrates. The judge is another network, whose errors are its own, and
// it scores the best endings again.

import { JUDGE_WEIGHTS, lookAt, lookAtGame, SEARCH_WEIGHTS, useWeights, valueOf } from './network/evaluate';
import { Outlook } from './network/shape';
import { Outline, outlineAt, outlineCount, shortOutline } from './plans/outlines';
import { PLAN_COLUMNS } from './plans/plan';
import { openView, startTable, View } from './view';

export const JUDGED_PLANS = 100;
const JUDGE_SHARE: f32 = 0.5;

function valueAfter(asked: View, outline: Outline, steps: i32, outlook: Outlook): f32 {
  // This also forgets what the other network made of each column.
  openView(asked, PLAN_COLUMNS);
  outline.steps.takeOn(startTable, steps);
  lookAtGame();
  lookAt(startTable);
  return valueOf(outlook);
}

function rescore(asked: View, outline: Outline): void {
  let value = valueAfter(asked, outline, outline.steps.length, outline.deals ? Outlook.Deal : Outlook.Beyond);
  if (!outline.deals) value += valueAfter(asked, outline, outline.length, Outlook.Turn);
  outline.score += JUDGE_SHARE * (value - outline.value);
}

/** Changes the score of every outline. The search's tree is lost, and `asked` is left open. */
export function judgeOutlines(asked: View): void {
  useWeights(JUDGE_WEIGHTS);
  for (let index = 0; index < outlineCount; index++) rescore(asked, outlineAt(index));
  if (shortOutline) rescore(asked, shortOutline!);
  useWeights(SEARCH_WEIGHTS);
  openView(asked, PLAN_COLUMNS);
}
