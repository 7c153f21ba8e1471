import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Plugin } from 'vite';

const FILE_NAME = 'service-worker.js';
/** Downloads and the picture of a link's preview are of no use to a player who is offline. */
const NOT_KEPT = /\.zip$|^preview\.png$/;

/** Writes the script at `source` into a built site, headed by the list of the site's files and a hash of them all. */
export function writeServiceWorker(site: string, source: string): void {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((file) => file !== FILE_NAME && !NOT_KEPT.test(file) && statSync(join(site, file)).isFile())
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
  // Pages go by their folders: some hosts redirect index.html, and a redirected answer cannot be replayed.
  const addresses = files.map((file) => `./${file.replaceAll(sep, '/').replace(/index\.html$/, '')}`);
  const release = JSON.stringify({ version: hash.digest('hex'), addresses });
  writeFileSync(join(site, FILE_NAME), `const RELEASE = ${release};\n${readFileSync(source, 'utf8')}`);
}

export const serviceWorker = (source: string): Plugin => ({
  name: 'service-worker',
  writeBundle: ({ dir }) => writeServiceWorker(dir!, source),
});
