// What self-play hands to the learner: positions, each with the answer that the network should give.

import { lookAt, lookAtGame, valueOf } from '../../../assembly/hints/network/evaluate';
import { Outlook } from '../../../assembly/hints/network/shape';
import { Table } from '../../../assembly/hints/table';
import { openView, startTable, view, View, VIEW_BYTES } from '../../../assembly/hints/view';

@unmanaged
export class Sample {
  /** For a plan, the chance of winning. For a gain, log-odds. */
  target: f32;
  outlook: Outlook;

  @inline get position(): View {
    return changetype<View>(changetype<usize>(this) + offsetof<Sample>());
  }

  /** Only with the Beyond outlook: where the plan turned its card. */
  @inline get turn(): View {
    return changetype<View>(changetype<usize>(this.position) + VIEW_BYTES);
  }

  get isGain(): bool {
    return this.outlook == Outlook.GainBeforeTurn || this.outlook == Outlook.GainAfterTurn;
  }
}

export const SAMPLE_BYTES = (<i32>offsetof<Sample>() + 2 * VIEW_BYTES + 3) & ~3;
const MAX_SAMPLES = 8192;
export const SAMPLES = memory.data(MAX_SAMPLES * SAMPLE_BYTES, 4);

let count = 0;

export function sampleCount(): i32 {
  return count;
}

export function clearSamples(): void {
  count = 0;
}

export function sampleAt(index: i32): Sample {
  assert(index >= 0 && index < MAX_SAMPLES);
  return changetype<Sample>(SAMPLES + index * SAMPLE_BYTES);
}

export function writePosition(to: View, table: Table): void {
  to.copyFrom(view);
  to.writeColumns(table);
}

/** Adds a position of the open view. */
export function addSample(outlook: Outlook, table: Table): Sample {
  const sample = sampleAt(count++);
  memory.fill(changetype<usize>(sample), 0, SAMPLE_BYTES);
  sample.outlook = outlook;
  writePosition(sample.position, table);
  return sample;
}

function valueInPlay(position: View, outlook: Outlook): f32 {
  openView(position);
  lookAtGame();
  lookAt(startTable);
  return valueOf(outlook);
}

/** What the integer weights answer for the first sample. A test holds this close to `valueOfSample`. */
export function valueOfSampleInPlay(): f32 {
  const sample = sampleAt(0);
  const answer = valueInPlay(sample.position, sample.outlook);
  return sample.outlook == Outlook.Beyond ? answer + valueInPlay(sample.turn, Outlook.Turn) : answer;
}
