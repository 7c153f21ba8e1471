// The demo, built as `npm run build:site` builds it, in a temporary folder.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { build } from 'vite';
import { fromRoot } from '../../tools/build/bundle.ts';
import { serve } from './server.js';

/** Serves it under a sub-path, so that an address that assumes the root fails. */
export async function serveDemo() {
  const folder = mkdtempSync(join(tmpdir(), 'spider-site-'));
  await build({ configFile: fromRoot('demo/vite.config.ts'), logLevel: 'warn', build: { outDir: folder } });
  const site = await serve(folder, '/games/spider/');
  after(() => {
    site.close();
    rmSync(folder, { recursive: true });
  });
  return { site, folder };
}
