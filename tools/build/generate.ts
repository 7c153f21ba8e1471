// Writes what src/ imports from build/: the compiled WASM with its types and constants, the bundled worker,
// and the traditional deck's courts.
// With --debug it also writes the debug build of the WASM. A step whose sources have not changed is skipped.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { assemble } from './assemble.js';
import { bundleScript, fromRoot } from './bundle.js';
import { constantsOf, type GeneratedModule } from './constants.js';
import { traditionalCourts } from './traditional-courts.js';

const filesIn = (path: string): string[] =>
  statSync(fromRoot(path)).isFile()
    ? [path]
    : readdirSync(fromRoot(path))
        .sort()
        .flatMap((name) => filesIn(`${path}/${name}`));

const write = (file: string, contents: string | Uint8Array): void => writeFileSync(fromRoot(`build/${file}`), contents);

function writeModule(name: string, { code, declarations }: GeneratedModule): void {
  write(`${name}.js`, code);
  write(`${name}.d.ts`, declarations);
}

const stringModule = (name: string, text: string): GeneratedModule => ({
  code: `export const ${name} = ${JSON.stringify(text)};\n`,
  declarations: `export const ${name}: string;\n`,
});

const wasmModule = (wasm: Uint8Array): GeneratedModule =>
  stringModule('CORE_WASM_GZIP', gzipSync(wasm, { level: 9 }).toString('base64'));

async function step(name: string, sources: string[], run: () => Promise<void>): Promise<void> {
  const hash = createHash('sha256');
  for (const file of [...sources, 'tools/build', 'package-lock.json'].flatMap(filesIn))
    hash.update(readFileSync(fromRoot(file)));
  const [stamp, digest] = [fromRoot(`build/${name}.stamp`), hash.digest('hex')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await run();
  writeFileSync(stamp, digest);
}

const WASM_SOURCES = ['assembly', 'asconfig.json'];

mkdirSync(fromRoot('build'), { recursive: true });

await step('core', WASM_SOURCES, async () => {
  const { wasm, declarations } = await assemble('assembly/index.ts', 'release');
  write('core.wasm', wasm);
  write('core-exports.d.ts', declarations);
  writeModule('core-wasm', wasmModule(wasm));
  writeModule('core-constants', constantsOf(wasm));
});

await step('worker', ['src/engine', 'src/rules', 'build/core-constants.js'], async () =>
  writeModule('worker-source', stringModule('WORKER_SOURCE', await bundleScript('src/engine/worker.ts'))),
);

await step('traditional-courts', [], async () => writeModule('traditional-courts', traditionalCourts()));

if (process.argv.includes('--debug'))
  await step('debug-core', WASM_SOURCES, async () => {
    const { wasm } = await assemble('assembly/debug.ts', 'debug');
    write('debug-core.wasm', wasm);
    writeModule('debug-core-wasm', wasmModule(wasm));
  });
