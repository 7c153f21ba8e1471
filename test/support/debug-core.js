import { readFileSync } from 'node:fs';
import { instantiateCoreSync } from '../../src/engine/core.ts';

const module = new WebAssembly.Module(readFileSync(new URL('../../build/debug-core.wasm', import.meta.url)));

/** An instance of the debug build, with the exports of assembly/debug.ts. */
export const newDebugCore = () => instantiateCoreSync(module);
