import type { Shape } from '../network/shape.js';
import type { Random } from '../players/random.js';
import { samplesIn, type TrainingCore } from './core.js';
import type { Lesson } from './schedule.js';

const REPLAY_SAMPLES = 2_000_000;
const BATCH = 256;
/** A run's first samples are too few and too alike to be learned from at the full rate. */
const WARM_UP_SAMPLES = 300_000;

export function randomWeights(shape: Shape, random: Random): Float32Array {
  const { TABLE_ROWS, SHARE_MATRIX, TOP_MATRIX, TOP_BIASES, OUTPUTS, WEIGHT_COUNT, TOP_WIDTH } = shape;
  const layerEnds = [TABLE_ROWS, SHARE_MATRIX, TOP_MATRIX, TOP_BIASES, OUTPUTS, WEIGHT_COUNT];
  const ranges = [0.04, 0.02, 0.1, 0.2, 0, 0.3];
  const weights = Float32Array.from(
    { length: WEIGHT_COUNT },
    (_, index) => (random() * 2 - 1) * ranges[layerEnds.findIndex((end) => index < end)],
  );
  // Turn and Beyond start as halves of Deal, so that plans of both kinds err alike and compare well.
  const half = weights.slice(OUTPUTS, OUTPUTS + TOP_WIDTH).map((weight) => weight / 2);
  weights.set([...half, ...half], OUTPUTS + TOP_WIDTH);
  return weights;
}

/** The float weights, and the latest samples to draw batches from. */
export class Learner {
  private samplesSeen = 0;
  private readonly replay: Uint8Array;
  private readonly sampleBytes: number;
  private readonly weightCount: number;

  constructor(
    private readonly core: TrainingCore,
    weights: Float32Array,
  ) {
    this.sampleBytes = core.SAMPLE_BYTES.value;
    this.replay = new Uint8Array(REPLAY_SAMPLES * this.sampleBytes);
    this.weightCount = weights.length;
    this.state.set(weights);
    this.state.set(weights, weights.length);
  }

  /** The weights, and then their running average. */
  private get state(): Float32Array {
    return new Float32Array(this.core.memory.buffer, this.core.STATE.value, this.weightCount * 2);
  }

  get averageWeights(): Float32Array {
    return this.state.slice(this.weightCount);
  }

  /** Returns how many samples there were. */
  remember(samples: Uint8Array): number {
    const { sampleBytes } = this;
    for (let at = 0; at < samples.length; at += sampleBytes)
      this.replay.set(samples.subarray(at, at + sampleBytes), (this.samplesSeen++ % REPLAY_SAMPLES) * sampleBytes);
    return samples.length / sampleBytes;
  }

  /** Learns in proportion to the number of new samples. Returns the root mean square error in the chance of winning. */
  learn(newSamples: number, { rate, decay, averageSpan, reuse }: Lesson, random: Random): number {
    const { core, sampleBytes } = this;
    const stored = Math.min(this.samplesSeen, REPLAY_SAMPLES);
    const warmth = Math.min(stored / WARM_UP_SAMPLES, 1);
    let [squares, count] = [0, 0];
    for (let batches = Math.ceil((newSamples * reuse * warmth) / BATCH); batches > 0; batches--) {
      for (let drawn = 0; drawn < BATCH; drawn++) {
        const at = Math.floor(random() * stored) * sampleBytes;
        samplesIn(core, 1).set(this.replay.subarray(at, at + sampleBytes));
        const error = core.learnSample();
        if (Number.isNaN(error)) continue;
        squares += error ** 2;
        count++;
      }
      core.descend(rate * warmth, decay, 1 / averageSpan);
    }
    return Math.sqrt(squares / count);
  }
}
