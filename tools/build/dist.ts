// Writes dist/, all but its types. Run tools/build/generate.ts first.

import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { WORKER_SOURCE } from '../../build/worker-source.js';
import { BASE_CONFIG, bundleScript, fromRoot, litFrom, TARGET } from './bundle.js';
import { writeLanguages } from './languages.js';
import { minifyTemplates } from './minify-templates.js';

const ENTRIES = {
  index: 'src/index.ts',
  engine: 'src/engine.ts',
  puzzles: 'src/puzzles.ts',
  react: 'src/frameworks/react.ts',
  cli: 'src/cli/main.ts',
};

/** The single file travels without the package, so it carries the notices that its licences ask for. */
const NOTICE =
  '/*! spider-solitaire, MIT. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause; @assemblyscript/loader, Apache-2.0; and @exodus/bytes, (c) Exodus Movement, MIT. */\n';

const DECK_NOTICE = '/*! spider-solitaire, MIT. Courts by Adrian Kennard, https://www.me.uk/cards/, CC0. */\n';

const ADD_ON_NOTICES = {
  analysis: '/*! spider-solitaire, MIT. */\n',
  learn: '/*! spider-solitaire, MIT. Includes glicko2-lite, (c) Kenan Yildirim, MIT. */\n',
};

await build({
  ...BASE_CONFIG,
  plugins: [minifyTemplates()],
  build: {
    target: TARGET,
    minify: false,
    lib: { entry: ENTRIES, formats: ['es'] },
    rolldownOptions: {
      external: [/^lit($|\/)/, '@lit/react', 'react', '@assemblyscript/loader', /^node:/],
      // An entry keeps its 'use client'.
      checks: { moduleLevelDirective: false },
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
});
chmodSync(fromRoot('dist/cli.js'), 0o755);
writeFileSync(fromRoot('dist/spider-solitaire.worker.js'), WORKER_SOURCE);

// It imports and exports nothing, so the one file serves as a classic script and as a module.
mkdirSync(fromRoot('dist/decks'));
writeFileSync(fromRoot('dist/decks/traditional.js'), DECK_NOTICE + (await bundleScript('src/decks/traditional.ts')));
await writeLanguages();

for (const [name, notice] of Object.entries(ADD_ON_NOTICES)) {
  const code = await bundleScript(`src/${name}/index.ts`, [minifyTemplates(), litFrom('src/add-on/parts.ts')]);
  writeFileSync(fromRoot(`dist/${name}.js`), notice + code);
}

copyFileSync(fromRoot('src/frame/frame.html'), fromRoot('dist/frame.html'));
writeFileSync(fromRoot('dist/frame.js'), await bundleScript('src/frame/main.ts'));

const script = NOTICE + (await bundleScript(ENTRIES.index, [minifyTemplates()]));
writeFileSync(fromRoot('dist/spider-solitaire.js'), script);
console.error(`dist/spider-solitaire.js: ${(gzipSync(script).length / 1000).toFixed(1)} kB gzipped`);
