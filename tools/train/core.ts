// The trainer's WASM module: the core's hint search, compiled together with ./assembly.

import { readFileSync } from 'node:fs';
import type { Goal, HintCore } from '../../src/engine/hints/core.js';
import { fromRoot } from '../build/bundle.js';

type Constant =
  | 'SAMPLE'
  | 'SAMPLE_BYTES'
  | 'STATE'
  | 'STATE_BYTES'
  | 'TABLE_ROWS'
  | 'SHARE_MATRIX'
  | 'TOP_MATRIX'
  | 'TOP_BIASES'
  | 'OUTPUTS'
  | 'COLUMN_WIDTH'
  | 'TABLE_WIDTH'
  | 'UNIT'
  | 'WEIGHT_COUNT';

export interface TrainingCore extends HintCore, Record<Constant, WebAssembly.Global> {
  writeSample(goal: Goal): void;
  beforeFilling(goal: Goal): Goal;
  judgePlan(goal: Goal): number;
  judgeSample(): number;
  learnSample(): number;
  descend(rate: number, decay: number, averageRate: number): void;
}

export async function compileTrainingCore(outFile: string): Promise<void> {
  const asc = await import('assemblyscript/asc');
  const options = ['--baseDir', fromRoot('tools/train'), '--target', 'release', '--outFile', outFile];
  const { error } = await asc.main(options, { stderr: process.stderr });
  if (error) throw error;
}

export const loadTrainingCore = (file: string): TrainingCore =>
  new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file))).exports as unknown as TrainingCore;

export const sampleBytes = (core: TrainingCore): Uint8Array =>
  new Uint8Array(core.memory.buffer, core.SAMPLE.value, core.SAMPLE_BYTES.value);
