// The positions of a plan that the network is to learn the worth of.

import { quickScore } from '../../../assembly/hints/draws';
import { Outlook } from '../../../assembly/hints/network/shape';
import { Outline } from '../../../assembly/hints/plans/outlines';
import { PLAN_COLUMNS } from '../../../assembly/hints/plans/plan';
import { bestGoal } from '../../../assembly/hints/search/reach';
import { stepTo, takeStep } from '../../../assembly/hints/search/step';
import { Table, TABLE_BYTES } from '../../../assembly/hints/table';
import { openView, startTable, View } from '../../../assembly/hints/view';
import { addSample, Sample, writePosition } from './samples';

const beforeFilling = changetype<Table>(memory.data(TABLE_BYTES));

export function addPlanSample(game: View, outline: Outline): Sample {
  openView(game, PLAN_COLUMNS);
  const steps = outline.steps;
  steps.takeOn(startTable, steps.length);
  const sample = addSample(outline.deals ? Outlook.Deal : Outlook.Beyond, startTable);
  if (outline.deals) return sample;
  game.readColumns(startTable);
  steps.takeOn(startTable, outline.length);
  writePosition(sample.turn, startTable);
  return sample;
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

/** The search spent its effort past the best plan's turned card. To be judged fairly, a rival needs as much. */
export function searchBeyond(sample: Sample, positions: i32): void {
  openView(sample.turn);
  if (startTable.turnedCount() == 0) return;
  quickScore(sample.turn, positions);
  writePosition(sample.position, bestGoal()!.table);
}
