// The release WASM on the calling thread, for tools that need to look inside it.

import { readFileSync } from 'node:fs';
import { instantiateCoreSync, type Core } from '../../src/engine/core.js';
import type { Job, JobContext } from '../../src/engine/job.js';
import { packPosition } from '../../src/engine/pack.js';
import { solveJob, type SolveRequest } from '../../src/engine/solve-job.js';
import type { Solution } from '../../src/engine/types.js';
import type { Position } from '../../src/rules/position.js';
import { fromRoot } from '../build/bundle.js';

const module = new WebAssembly.Module(readFileSync(fromRoot('build/core.wasm')));

export const newCore = (): Core => instantiateCoreSync(module);

/** Runs one of the worker's jobs to its end. */
export function runOn<Request, Result>(
  core: Core,
  start: (context: JobContext, request: Request) => Job<Result>,
  request: Request,
): Result {
  const job = start({ core, isLate: () => false }, request);
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

export const solveOn = (core: Core, position: Position, options: Omit<SolveRequest, 'position'>): Solution =>
  runOn(core, solveJob, { ...options, position: packPosition(position) });
