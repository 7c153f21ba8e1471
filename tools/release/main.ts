// `npm run release [-- TAG]`: checks the changelog, builds, and writes the files of a release to build/release.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fromRoot } from '../build/bundle.js';
import { pageZip, pluginZip, siteZip, VERSION } from './archives.js';
import { releaseNotes, type ReleaseNotes } from './changelog.js';

const OUT = fromRoot('build/release');

/** Runs the npm that started this. On Windows the command itself is a batch file, which needs a shell. */
function npm(...args: string[]): void {
  execFileSync(process.execPath, [process.env.npm_execpath!, ...args], {
    cwd: fromRoot(''),
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

function checkedNotes(): ReleaseNotes {
  try {
    return releaseNotes(readFileSync(fromRoot('CHANGELOG.md'), 'utf8'), VERSION, process.argv[2]);
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}

const notes = checkedNotes();
rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });

// Packing runs `prepare`, which builds dist/.
npm('pack', '--loglevel=warn', '--ignore-scripts=false', '--pack-destination', OUT);
npm('exec', '--no', '--', 'vite', 'build', 'demo');
writeFileSync(`${OUT}/spider-solitaire-${VERSION}.zip`, pageZip());
writeFileSync(`${OUT}/spider-solitaire-wordpress-${VERSION}.zip`, pluginZip());
writeFileSync(`${OUT}/spider-solitaire-site-${VERSION}.zip`, siteZip(fromRoot('build/site')));
writeFileSync(`${OUT}/notes.md`, `${notes.text}\n`);

for (const file of readdirSync(OUT)) console.log(`build/release/${file}`);
if (!notes.isRelease) console.log(`These hold the changelog's unreleased changes, so they are not release ${VERSION}.`);
