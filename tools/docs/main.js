// `npm run docs` writes custom-elements.json and the reference in docs/api.md. With --check it fails if they are stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { fromRoot } from '../build/bundle.ts';
import { createManifest } from './manifest.js';
import { fillReference } from './reference.js';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

const read = (file) => (existsSync(fromRoot(file)) ? readFileSync(fromRoot(file), 'utf8') : '');

const manifest = createManifest();
const files = {
  'custom-elements.json': JSON.stringify(manifest),
  'docs/api.md': fillReference(read('docs/api.md'), manifest),
};

for (const [file, content] of Object.entries(files)) {
  const filepath = fromRoot(file);
  const formatted = await format(content, { ...(await resolveConfig(filepath)), filepath });
  if (!check) writeFileSync(filepath, formatted);
  else if (formatted !== read(file)) {
    console.error(`${file} is out of date: run "npm run docs".`);
    process.exitCode = 1;
  }
}
