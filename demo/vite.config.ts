import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { fromRoot } from '../tools/build/bundle.js';
import { serviceWorker } from '../tools/build/service-worker.js';

const PAGES = ['', 'embed/', 'examples/daily/', 'examples/lesson/', 'examples/react/'];
const SINGLE_FILE = 'spider-solitaire.js';

/** Serves the single file for the embedding page's snippet, and for the examples that use a script tag. */
const singleFile: Plugin = {
  name: 'single-file',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: SINGLE_FILE, source: readFileSync(fromRoot(`dist/${SINGLE_FILE}`)) });
  },
};

export default defineConfig({
  root: fromRoot('demo'),
  // Relative addresses let the site live under any path.
  base: './',
  appType: 'mpa',
  plugins: [singleFile, serviceWorker(fromRoot('demo/service-worker.js'))],
  build: {
    outDir: fromRoot('build/site'),
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: PAGES.map((page) => fromRoot(`demo/${page}index.html`)) },
  },
});
