import type { Shape } from '../network/shape.js';
import type { Random } from '../players/random.js';
import { samplesIn, type TrainingCore } from './core.js';
import type { Fit, Lesson } from './schedule.js';

/** Those of about 125,000 games, or more without gains, in 3 GB. */
const KEPT_SAMPLES = 8_000_000;
/** While games are played, only this many of the latest are learned from. */
const RECENT_SAMPLES = 2_000_000;
const BATCH = 256;
/** A run's first samples are too few and too alike to be learned from at the full rate. */
const WARM_UP_SAMPLES = 300_000;
const WARM_UP_BATCHES = 500;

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
    this.replay = new Uint8Array(KEPT_SAMPLES * this.sampleBytes);
    this.weightCount = weights.length;
    this.startFrom(weights);
  }

  private startFrom(weights: Float32Array): void {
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
      this.replay.set(samples.subarray(at, at + sampleBytes), (this.samplesSeen++ % KEPT_SAMPLES) * sampleBytes);
    return samples.length / sampleBytes;
  }

  /** Adds the gradient of a batch, drawn from the `latest` samples. Returns its errors in the chance of winning. */
  private drawBatch(latest: number, random: Random): number[] {
    const { core, sampleBytes } = this;
    const errors = Array.from({ length: BATCH }, () => {
      const at = ((this.samplesSeen - 1 - Math.floor(random() * latest)) % KEPT_SAMPLES) * sampleBytes;
      samplesIn(core, 1).set(this.replay.subarray(at, at + sampleBytes));
      return core.learnSample();
    });
    return errors.filter((error) => !Number.isNaN(error));
  }

  /** Learns in proportion to the number of new samples. Returns the root mean square error in the chance of winning. */
  learn(newSamples: number, { rate, decay, averageSpan, reuse }: Lesson, random: Random): number {
    const recent = Math.min(this.samplesSeen, RECENT_SAMPLES);
    const warmth = Math.min(recent / WARM_UP_SAMPLES, 1);
    let [squares, count] = [0, 0];
    for (let batches = Math.ceil((newSamples * reuse * warmth) / BATCH); batches > 0; batches--) {
      const errors = this.drawBatch(recent, random);
      squares += errors.reduce((sum, error) => sum + error ** 2, 0);
      count += errors.length;
      this.core.descend(rate * warmth, decay, 1 / averageSpan);
    }
    return Math.sqrt(squares / count);
  }

  /** Fits the average weights to all the samples that are kept. `averageWeights` is then the result. */
  fit({ passes, rate, decay, averagedShare }: Fit, random: Random): void {
    const kept = Math.min(this.samplesSeen, KEPT_SAMPLES);
    const batches = Math.ceil((kept * passes) / BATCH);
    const unaveraged = Math.floor(batches * (1 - averagedShare));
    this.startFrom(this.averageWeights);
    for (let batch = 1; batch <= batches; batch++) {
      this.drawBatch(kept, random);
      this.core.descend(rate * Math.min(batch / WARM_UP_BATCHES, 1), decay, 1 / Math.max(batch - unaveraged, 1));
    }
  }
}
