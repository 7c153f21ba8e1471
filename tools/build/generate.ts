// Writes what src/ imports from build/: the compiled WASM with its types and constants, the bundled worker,
// the traditional deck's courts, and one message in every language.
// With --debug it also writes the debug build of the WASM. A step whose sources have not changed is skipped.

import { gzipAsync } from '@gfx/zopfli';
import { JUDGE_NETWORK, readNetwork, SEARCH_NETWORK } from '../network/file.js';
import { readShape } from '../network/shape.js';
import { assemble } from './assemble.js';
import { bundleScript } from './bundle.js';
import { constantsOf, type GeneratedModule } from './constants.js';
import { playAgainModule } from './languages.js';
import { step, write } from './step.js';
import { traditionalCourts } from './traditional-courts.js';

function writeModule(name: string, { code, declarations }: GeneratedModule): void {
  write(`${name}.js`, code);
  write(`${name}.d.ts`, declarations);
}

const stringModule = (name: string, text: string): GeneratedModule => ({
  code: `export const ${name} = ${JSON.stringify(text)};\n`,
  declarations: `export const ${name}: string;\n`,
});

/** Zopfli writes plain gzip, 4 kB smaller than zlib's. */
const wasmModule = async (wasm: Uint8Array): Promise<GeneratedModule> =>
  stringModule('CORE_WASM_GZIP', Buffer.from(await gzipAsync(wasm, {})).toString('base64'));

const WASM_SOURCES = ['assembly', 'asconfig.json', 'tools/network', 'weights'];

await step('core', WASM_SOURCES, async () => {
  const shape = await readShape();
  const embed = (name: string, folder: string): string =>
    `export const ${name} = memory.data<u8>([${readNetwork(folder, shape).packed}]);\n`;
  write('hint-weights.ts', embed('PACKED_SEARCH', SEARCH_NETWORK) + embed('PACKED_JUDGE', JUDGE_NETWORK));
  const { wasm, declarations } = await assemble('assembly/index.ts', 'release');
  write('core.wasm', wasm);
  write('core-exports.d.ts', declarations);
  writeModule('core-wasm', await wasmModule(wasm));
  writeModule('core-constants', constantsOf(wasm));
});

await step('worker', ['src/engine', 'src/rules', 'build/core-constants.js'], async () =>
  writeModule('worker-source', stringModule('WORKER_SOURCE', await bundleScript('src/engine/worker.ts'))),
);

await step('traditional-courts', [], async () => writeModule('traditional-courts', traditionalCourts()));

await step('play-again', ['src/languages/packs'], async () => writeModule('play-again', await playAgainModule()));

if (process.argv.includes('--debug'))
  await step('debug-core', WASM_SOURCES, async () => {
    const { wasm } = await assemble('assembly/debug.ts', 'debug');
    write('debug-core.wasm', wasm);
    writeModule('debug-core-wasm', await wasmModule(wasm));
  });
