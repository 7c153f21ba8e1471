// Steps that have nothing to do with each other can be taken in any number of combinations, and a search that tries
// them all gets nowhere. So it first tries the few steps that follow on from the last one, and the rest only later.

import { Table } from '../table';
import { ALL_COLUMNS, listSteps, StepSet } from './generate';
import { isSwap, Step, stepFrom, StepList, stepRank, stepTo } from './step';
import { Node } from './tree';

/** In log-odds. A step that gains less than this is worth taking only for what it makes possible. */
const WORTHWHILE_GAIN: f32 = 0.03;

/** After a step that gained nothing by itself, the next should make use of it. */
function focusOf(node: Node): i32 {
  const parent = node.parent;
  if (!parent || node.turn == node || node.score >= parent.score + WORTHWHILE_GAIN) return ALL_COLUMNS;
  return (1 << stepFrom(node.step)) | (1 << stepTo(node.step));
}

/** Whether a step joins cards in suit, and parts only cards of different suits within a block. */
function isFreeJoin(table: Table, step: Step): bool {
  const source = table.at(stepFrom(step));
  const target = table.at(stepTo(step));
  const bit = 1 << stepRank(step);
  if (!(source.seams & bit)) return false;
  return isSwap(step) ? (target.runHeads & bit) != 0 : target.suit == source.suitAt(stepRank(step));
}

/** A node's likely steps, or the second time all of them. The list is overwritten by the next one. */
export function listNextSteps(node: Node, set: StepSet): StepList {
  if (node.hasStepsWaiting) {
    node.hasStepsWaiting = false;
    return listSteps(node.table, set);
  }
  const focus = focusOf(node);
  const steps = listSteps(node.table, set, focus);
  // A free join seldom does harm, so it is made before anything else is tried.
  let joins = 0;
  for (let index = 0; index < steps.length && node.parent; index++)
    if (isFreeJoin(node.table, steps.at(index))) steps.set(joins++, steps.at(index));
  node.hasStepsWaiting = focus != ALL_COLUMNS || (joins > 0 && joins < steps.length);
  if (joins > 0) steps.length = joins;
  return steps;
}
