// In the middle of the code, the WASM and the weights would push it out of gzip's window and spoil its letter counts.
// At the end of the single file they pack over a kilobyte smaller.

import type { Plugin } from 'vite';
import { CORE_WASM_GZIP } from '../../build/core-wasm.js';
import { HINT_WEIGHTS } from '../../src/engine/hint-weights.js';
import { GLOBAL_NAME } from './bundle.js';

/** Modules that export one long string and nothing else. */
const MODULES = [
  { path: '/src/engine/hint-weights.ts', name: 'HINT_WEIGHTS', text: HINT_WEIGHTS },
  { path: '/build/core-wasm.js', name: 'CORE_WASM_GZIP', text: CORE_WASM_GZIP },
];

/** Makes each of those modules take its string from a list that `withLongTexts` supplies. */
export const leaveOutLongTexts = (): Plugin => ({
  name: 'leave-out-long-texts',
  enforce: 'pre',
  load(id) {
    const index = MODULES.findIndex(({ path }) => id.endsWith(path));
    return index < 0 ? null : `export const ${MODULES[index].name} = longTexts[${index}];`;
  },
});

export function withLongTexts(script: string): string {
  const texts = JSON.stringify(MODULES.map(({ text }) => text));
  return `var ${GLOBAL_NAME}=(longTexts=>{${script}return ${GLOBAL_NAME}})(${texts});\n`;
}
