// A sample is a plan that self-play chose, as the positions that the network judged it by.

import { lookAt, Outlook, valueOf } from '../../../assembly/hints/network';
import { Node } from '../../../assembly/hints/tree';
import { stepTo } from '../../../assembly/hints/steps';
import { COLUMNS_AT, COLUMNS_BYTES, VIEW, writeColumns } from '../../../assembly/hints/view';

@unmanaged
export class Sample {
  /** The chance of winning that the network should learn. Self-play fills it in when the game is over. */
  target: f32;
  /** A deal has one position, and a turn has two. */
  turns: bool;

  /** The view's bytes before its columns. */
  @inline get counts(): usize {
    return changetype<usize>(this) + offsetof<Sample>();
  }

  @inline columns(part: i32): usize {
    return this.counts + COLUMNS_AT + part * COLUMNS_BYTES;
  }
}

export const SAMPLE_BYTES = (<i32>(offsetof<Sample>() + COLUMNS_AT + 2 * COLUMNS_BYTES + 3)) & ~3;
export const SAMPLE = memory.data(SAMPLE_BYTES, 4);

/** Writes a node of the last search into SAMPLE. */
export function writeSample(node: Node): void {
  const sample = changetype<Sample>(SAMPLE);
  memory.fill(SAMPLE, 0, SAMPLE_BYTES);
  memory.copy(sample.counts, VIEW, COLUMNS_AT);
  writeColumns(node.table, sample.columns(0));
  sample.turns = node.turn != null;
  if (sample.turns) writeColumns(node.turn!.table, sample.columns(1));
}

/** Where a plan to deal began to fill empty columns. The search is ordered by such positions, so they are learned too. */
export function beforeFilling(node: Node): Node {
  while (node.parent && node.parent!.table.at(stepTo(node.step)).isEmpty) node = node.parent!;
  return node;
}

/** A plan's log-odds by the network alone: its score without the cost of its moves. */
export function judgePlan(goal: Node): f32 {
  if (!goal.turn) return goal.value;
  lookAt(goal.turn!.table);
  return goal.value + valueOf(Outlook.Turn);
}
