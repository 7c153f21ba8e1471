import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { fromRoot } from '../tools/build/bundle.js';
import { linkPreviews } from '../tools/build/link-previews.js';
import { pageFiles } from '../tools/build/page-files.js';
import { serviceWorker } from '../tools/build/service-worker.js';
import { pageZip, pluginZip } from '../tools/release/archives.js';

const PAGES = ['', 'analysis/', 'embed/', 'examples/daily/', 'examples/lesson/', 'examples/react/'];

/** Serves the files that a page needs, for the embedding page's snippets and the examples, and as downloads. */
const gameFiles: Plugin = {
  name: 'game-files',
  generateBundle() {
    const emit = (fileName: string, source: Uint8Array): unknown => this.emitFile({ type: 'asset', fileName, source });
    for (const file of pageFiles()) emit(file, readFileSync(fromRoot(`dist/${file}`)));
    emit('spider-solitaire.zip', pageZip());
    emit('spider-solitaire-wordpress.zip', pluginZip());
  },
};

export default defineConfig({
  root: fromRoot('demo'),
  // Relative addresses let the site live under any path.
  base: './',
  appType: 'mpa',
  plugins: [gameFiles, linkPreviews(process.env.SITE_URL), serviceWorker(fromRoot('demo/service-worker.js'))],
  build: {
    outDir: fromRoot('build/site'),
    emptyOutDir: true,
    // The home page's pictures lie below the cards, which must not wait for them.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The React entry's 'use client' means nothing here.
      checks: { moduleLevelDirective: false },
      input: PAGES.map((page) => fromRoot(`demo/${page}index.html`)),
    },
  },
});
