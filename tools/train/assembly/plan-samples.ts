// The positions of a plan that the network is to learn the worth of.

import { Outlook } from '../../../assembly/hints/network/shape';
import { Outline } from '../../../assembly/hints/plans/outlines';
import { PLAN_COLUMNS } from '../../../assembly/hints/plans/plan';
import { stepTo, takeStep } from '../../../assembly/hints/search/step';
import { Table, TABLE_BYTES } from '../../../assembly/hints/table';
import { openView, startTable, View } from '../../../assembly/hints/view';
import { addSample, writePosition } from './samples';

const beforeFilling = changetype<Table>(memory.data(TABLE_BYTES));

export function addPlanSample(game: View, outline: Outline): void {
  openView(game, PLAN_COLUMNS);
  const steps = outline.steps;
  steps.takeOn(startTable, steps.length);
  const sample = addSample(outline.deals ? Outlook.Deal : Outlook.Beyond, startTable);
  if (outline.deals) return;
  game.readColumns(startTable);
  steps.takeOn(startTable, outline.length);
  writePosition(sample.turn, startTable);
}

/** The search is also steered by positions whose empty columns are yet to be filled, so the last of those is learned. */
export function addUnfilledSample(game: View, outline: Outline): void {
  openView(game, PLAN_COLUMNS);
  const steps = outline.steps;
  beforeFilling.copyFrom(startTable);
  for (let index = 0; index < steps.length; index++) {
    const fills = startTable.at(stepTo(steps.at(index))).isEmpty;
    takeStep(startTable, steps.at(index));
    if (!fills) beforeFilling.copyFrom(startTable);
  }
  if (beforeFilling.hash() != startTable.hash()) addSample(Outlook.Deal, beforeFilling);
}
