// `npm run release` builds, so it runs in a copy of the source, where other tests' dist/ is safe from it.
import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { fromRoot } from '../../tools/build/bundle.ts';
import { run, runNpm, version } from '../support/package.js';

const SITE_URL = 'https://example.com/games';
const NOT_SOURCE = ['.git', 'build', 'dist', 'node_modules', 'test'];

const folder = mkdtempSync(join(tmpdir(), 'spider-release-'));
after(() => rmSync(folder, { recursive: true }));
cpSync(fromRoot(''), folder, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(fromRoot(''), path)) });
symlinkSync(fromRoot('node_modules'), join(folder, 'node_modules'), 'junction');

const out = join(folder, 'build/release');
const built = (path) => readFileSync(join(folder, 'dist', path), 'utf8');

function release(changelog) {
  writeFileSync(join(folder, 'CHANGELOG.md'), changelog);
  runNpm(['run', 'release', '--', `v${version}`], folder);
}

/** The text of each file in a zip's one folder. */
function unzip(name) {
  const files = Object.entries(unzipSync(readFileSync(join(out, `${name}-${version}.zip`))));
  return Object.fromEntries(
    files.map(([path, bytes]) => [path.match(/^spider-solitaire\/(.*)/)[1], Buffer.from(bytes).toString()]),
  );
}

it('a tag that the changelog lacks makes nothing', () => {
  assert.throws(() => release('## Unreleased\n\n- New\n'), /CHANGELOG.md must start with/);
  assert.equal(existsSync(out), false);
});

describe('a release', () => {
  before(() => {
    process.env.SITE_URL = SITE_URL;
    release(`# Changelog\n\n## ${version}\n\n- New\n`);
  });

  it('is a tarball, three zips and its notes', () => {
    const files = ['V.tgz', 'V.zip', 'site-V.zip', 'wordpress-V.zip'];
    const named = files.map((file) => `spider-solitaire-${file.replace('V', version)}`);
    assert.deepEqual(readdirSync(out).sort(), ['notes.md', ...named]);
    assert.equal(readFileSync(join(out, 'notes.md'), 'utf8'), '- New\n');
    assert.match(run('tar', ['-tzf', named[0]], out), /^package\/dist\/types\/index\.d\.ts$/m);
  });

  it('has the same game in each zip, with the licence and the plugin’s version', () => {
    const [page, plugin, site] = ['', '-wordpress', '-site'].map((kind) => unzip(`spider-solitaire${kind}`));
    for (const file of ['spider-solitaire.js', 'frame.js', 'languages/de.js', 'decks/traditional.js'])
      for (const copy of [page[file], plugin[`game/${file}`], site[file]]) assert.ok(copy === built(file), file);
    assert.ok(page['frame.html'] && page.LICENSE && plugin.LICENSE);
    assert.ok(plugin['spider-solitaire.php'].includes(`Version: ${version}\n`));
  });

  it('has a site whose links unfold, by addresses that are all in it', () => {
    const site = unzip('spider-solitaire-site');
    const fileAt = (address) => site[address.replace(`${SITE_URL}/`, '').replace(/\?.*/, '')];
    for (const [path, html] of Object.entries(site).filter(([path]) => path.endsWith('.html'))) {
      const property = (name) => html.match(new RegExp(`"og:${name}" content="(.+?)"`))[1];
      assert.ok(property('title') && property('description') && fileAt(property('image')), path);
      if (path === 'frame.html') continue;
      assert.equal(`${property('url')}index.html`, `${SITE_URL}/${path}`);
      const answer = JSON.parse(fileAt(html.match(/json\+oembed" href="(.+?)"/)[1]));
      assert.deepEqual([answer.version, answer.type, answer.width, answer.height], ['1.0', 'rich', 800, 600]);
      assert.equal(fileAt(answer.html.match(/src="(.+?)"/)[1]), site['frame.html']);
    }
  });
});
