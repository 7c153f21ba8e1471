import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { fromRoot } from '../tools/build/bundle.js';
import { LANGUAGE_TAGS } from '../tools/build/languages.js';
import { serviceWorker } from '../tools/build/service-worker.js';

const PAGES = ['', 'embed/', 'examples/daily/', 'examples/lesson/', 'examples/react/'];
const SCRIPTS = ['spider-solitaire.js', ...LANGUAGE_TAGS.map((tag) => `languages/${tag}.js`)];

/** Serves the single file and the languages, for the embedding page's snippet and the examples with a script tag. */
const scripts: Plugin = {
  name: 'scripts',
  generateBundle() {
    for (const fileName of SCRIPTS)
      this.emitFile({ type: 'asset', fileName, source: readFileSync(fromRoot(`dist/${fileName}`)) });
  },
};

export default defineConfig({
  root: fromRoot('demo'),
  // Relative addresses let the site live under any path.
  base: './',
  appType: 'mpa',
  plugins: [scripts, serviceWorker(fromRoot('demo/service-worker.js'))],
  build: {
    outDir: fromRoot('build/site'),
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: PAGES.map((page) => fromRoot(`demo/${page}index.html`)) },
  },
});
