// The release WASM on the calling thread, for tools that need to look inside it.

import { readFileSync } from 'node:fs';
import { instantiateCoreSync, type Core } from '../../src/engine/core.js';
import { packPosition } from '../../src/engine/pack.js';
import { solveJob, type SolveRequest } from '../../src/engine/solve-job.js';
import type { Solution } from '../../src/engine/types.js';
import type { Position } from '../../src/rules/position.js';
import { fromRoot } from '../build/bundle.js';

const module = new WebAssembly.Module(readFileSync(fromRoot('build/core.wasm')));

export const newCore = (): Core => instantiateCoreSync(module);

export function solveOn(core: Core, position: Position, options: Omit<SolveRequest, 'position'>): Solution {
  const job = solveJob({ core, isLate: () => false }, { ...options, position: packPosition(position) });
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
