// Given to `--import`, this makes the engine in src/ load the debug build of its WASM, with asserts and bounds checks.

import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

export const resolve = (specifier, context, next) =>
  next(specifier.replace(/\/core-wasm\.js$/, '/debug-core-wasm.js'), context);

// Node loads this file a second time, in the thread that runs the hook.
if (isMainThread) register(import.meta.url);
