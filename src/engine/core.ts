// The WASM module as TypeScript sees it. Its types and constants are generated from assembly/index.ts by the build.

import type * as Exports from '../../build/core-exports.js';

export { SearchStatus } from '../../build/core-constants.js';

/** The exports of one instance. A `boolean` result is really 0 or 1. */
export type Core = typeof Exports;

/** A new instance, with memory of its own. */
export function instantiateCore(module: WebAssembly.Module): Core {
  // Only the debug build calls this. It passes strings as addresses, with their length in bytes just before them.
  const abort = (_message: number, file: number, line: number): never => {
    const { buffer } = core.memory;
    const name = new Uint16Array(buffer, file, new DataView(buffer).getUint32(file - 4, true) / 2);
    throw new Error(`An assertion failed at ${String.fromCharCode(...name)}:${line}`);
  };
  const core = new WebAssembly.Instance(module, { env: { abort } }).exports as unknown as Core;
  return core;
}
