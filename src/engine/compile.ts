import { instantiate } from '@assemblyscript/loader';
import { CORE_WASM_GZIP } from '../../build/core-wasm.js';
import { SpiderError } from '../rules/errors.js';
import type { Core } from './core.js';

export interface CompiledCore {
  module: WebAssembly.Module;
  /** An instance for the calling thread. It lists legal moves and spells out carries, and never searches. */
  core: Core;
}

/** The smallest module that uses SIMD: it declares one function type, which takes a v128. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

const OLDEST_BROWSERS = 'Chrome 91, Firefox 113, Safari 16.4 or later';

function missingFeature(): string | undefined {
  if (typeof WebAssembly !== 'object') return 'WebAssembly';
  if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE))) return 'WebAssembly SIMD';
  return typeof DecompressionStream === 'function' ? undefined : 'DecompressionStream';
}

/** The WASM is gzipped before it is made text, because base64 hides its patterns from a server's compression. */
function unpackWasm(): Promise<ArrayBuffer> {
  const text = atob(CORE_WASM_GZIP);
  const gzipped = new Uint8Array(text.length);
  // This runs as the first cards are drawn, and `Uint8Array.from` takes several times as long.
  for (let index = 0; index < text.length; index++) gzipped[index] = text.charCodeAt(index);
  return new Response(new Response(gzipped).body!.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** Our module is sound and the platform has its features, so only the page's policy or a lack of memory can stop it. */
function whyNotStarted(error: unknown): SpiderError {
  const isRefusal = error instanceof WebAssembly.CompileError || error instanceof EvalError;
  const [code, cause] = isRefusal
    ? ['wasm-forbidden', "a Content Security Policy must allow 'wasm-unsafe-eval' in script-src"]
    : ['wasm-out-of-memory', 'there is too little memory or address space for it'];
  return new SpiderError(code, `WebAssembly could not start (${cause}): ${error}`);
}

export async function compileCore(): Promise<CompiledCore> {
  const missing = missingFeature();
  if (missing)
    throw new SpiderError('wasm-unsupported', `The engine needs ${missing}, which is missing: use ${OLDEST_BROWSERS}`);
  try {
    const { module, exports } = await instantiate(await unpackWasm());
    return { module, core: exports as unknown as Core };
  } catch (error) {
    throw whyNotStarted(error);
  }
}
