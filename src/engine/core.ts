// The WASM module as TypeScript sees it. Its types and constants are generated from assembly/index.ts by the build.

import type * as Exports from '../../build/core-exports.js';

export { SearchStatus } from '../../build/core-constants.js';

/** The exports of one instance. A `boolean` result is really 0 or 1. */
export type Core = typeof Exports;

/** Only the debug build calls `abort`. It passes strings as addresses, with their length in bytes just before them. */
function importsFor(core: () => Core): WebAssembly.Imports {
  const abort = (_message: number, file: number, line: number): never => {
    const { buffer } = core().memory;
    const name = new Uint16Array(buffer, file, new DataView(buffer).getUint32(file - 4, true) / 2);
    throw new Error(`An assertion failed at ${String.fromCharCode(...name)}:${line}`);
  };
  return { env: { abort } };
}

/** A new instance, with memory of its own. */
export async function instantiateCore(module: WebAssembly.Module): Promise<Core> {
  const imports = importsFor(() => core);
  const core = (await WebAssembly.instantiate(module, imports)).exports as unknown as Core;
  return core;
}

/** For tools alone: before version 115, Chrome's main thread refuses this for a module of over 4 kB. */
export function instantiateCoreSync(module: WebAssembly.Module): Core {
  const imports = importsFor(() => core);
  const core = new WebAssembly.Instance(module, imports).exports as unknown as Core;
  return core;
}
