import type { Random } from '../players/random.js';
import { sampleBytes, type TrainingCore } from './core.js';
import type { Lesson } from './schedule.js';

const REPLAY_SAMPLES = 1_000_000;
const BATCH = 256;

/** The float weights, and the latest samples to draw batches from. */
export class Learner {
  samplesSeen = 0;
  readonly replay: Uint8Array;
  readonly sampleSize: number;

  constructor(private readonly core: TrainingCore) {
    this.sampleSize = core.SAMPLE_BYTES.value;
    this.replay = new Uint8Array(REPLAY_SAMPLES * this.sampleSize);
  }

  /** The weights, then their average, then the optimiser's moments. */
  get state(): Float32Array {
    const { memory, STATE, STATE_BYTES } = this.core;
    return new Float32Array(memory.buffer, STATE.value, STATE_BYTES.value / Float32Array.BYTES_PER_ELEMENT);
  }

  /** The averaged weights in the core's units, not yet rounded. */
  get weights(): Float32Array {
    const count = this.core.WEIGHT_COUNT.value;
    return this.state.subarray(count, count * 2).map((weight) => weight * this.core.UNIT.value);
  }

  randomise(random: Random): void {
    const { state, core } = this;
    const { TABLE_ROWS, SHARE_MATRIX, TOP_MATRIX, TOP_BIASES, OUTPUTS, WEIGHT_COUNT } = core;
    const layerEnds = [TABLE_ROWS, SHARE_MATRIX, TOP_MATRIX, TOP_BIASES, OUTPUTS, WEIGHT_COUNT];
    const ranges = [0.04, 0.02, 0.15, 0.25, 0, 0.3];
    for (let index = 0; index < WEIGHT_COUNT.value; index++)
      state[index] = (random() * 2 - 1) * ranges[layerEnds.findIndex((end) => index < end.value)];
    // The outlooks start alike, so that their errors are alike and plans of different kinds compare well.
    const topWidth = (WEIGHT_COUNT.value - OUTPUTS.value) / 3;
    const half = state.slice(OUTPUTS.value, OUTPUTS.value + topWidth).map((weight) => weight / 2);
    state.set([...half, ...half], OUTPUTS.value + topWidth);
    state.copyWithin(WEIGHT_COUNT.value, 0, WEIGHT_COUNT.value);
  }

  /** Returns how many samples there were. */
  remember(samples: Uint8Array): number {
    for (let at = 0; at < samples.length; at += this.sampleSize) {
      const slot = this.samplesSeen++ % REPLAY_SAMPLES;
      this.replay.set(samples.subarray(at, at + this.sampleSize), slot * this.sampleSize);
    }
    return samples.length / this.sampleSize;
  }

  /** Learns in proportion to the number of new samples, and returns the root mean square error that it met. */
  learn(newSamples: number, { rate, decay, averageSpan, reuse }: Lesson, random: Random): number {
    const batches = Math.ceil((newSamples * reuse) / BATCH);
    const stored = Math.min(this.samplesSeen, REPLAY_SAMPLES);
    // Early samples go stale quickly, as the player improves.
    const recent = Math.min(stored, Math.ceil(this.samplesSeen / 2));
    let squares = 0;
    for (let batch = 0; batch < batches; batch++) {
      for (let drawn = 0; drawn < BATCH; drawn++) {
        const at = ((this.samplesSeen - 1 - Math.floor(random() * recent)) % REPLAY_SAMPLES) * this.sampleSize;
        sampleBytes(this.core).set(this.replay.subarray(at, at + this.sampleSize));
        squares += this.core.learnSample() ** 2;
      }
      this.core.descend(rate, decay, Math.min(1, BATCH / (averageSpan * this.samplesSeen * reuse)));
    }
    return Math.sqrt(squares / (batches * BATCH));
  }
}
