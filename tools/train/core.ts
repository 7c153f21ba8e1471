// The trainer's WASM module: the player that ships, compiled together with ./assembly.

import { readFileSync } from 'node:fs';
import type * as Exports from '../../build/training-exports.js';

export type TrainingCore = typeof Exports;

export const loadTrainingCore = (file: string): TrainingCore =>
  new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file))).exports as unknown as TrainingCore;

export const samplesIn = (core: TrainingCore, count: number): Uint8Array =>
  new Uint8Array(core.memory.buffer, core.SAMPLES.value, count * core.SAMPLE_BYTES.value);
