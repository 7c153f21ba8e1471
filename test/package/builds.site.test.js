// The packed package, in the tools that sites are built with.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';
import webpack from 'webpack';
import { checkTypes, GAME, packedProject, run, runTool } from '../support/package.js';
import { Player, until } from '../support/player.js';
import { inBrowsers } from '../support/visitor.js';

const FRAMEWORKS = ['react', 'react-dom', '@types/react', '@types/react-dom', 'vue'];
const { folder, tarball, installed, site } = await packedProject(FRAMEWORKS);

describe('the packed package', () => {
  it('passes publint', () => runTool('publint', ['run', tarball, '--strict']));

  // The two classic scripts are for script tags, and have no types to get wrong.
  it('passes attw', () =>
    runTool('attw', [
      tarball,
      '--profile',
      'esm-only',
      '--entrypoints',
      '.',
      'engine',
      'analysis',
      'learn',
      'puzzles',
      'decks/traditional',
      'languages/de',
      'react',
      'vue',
    ]));

  it('holds its manifest and its licence', () => {
    const { customElements } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    for (const file of [customElements, 'LICENSE']) assert.ok(existsSync(join(installed, file)), file);
  });

  it('has types that need no other types, and a language template that fits them', () => checkTypes(folder));

  it('types props and events in React and Vue', () => runTool('vue-tsc', ['-p', 'tsconfig.frameworks.json'], folder));

  it('solves in Node, and lets it end', () => assert.equal(run('node', ['referee.js'], folder), 'function 8\n'));

  it('is imported during server rendering', () => {
    const tag = '<spider-solitaire suits="4" storage-key="app"></spider-solitaire>';
    assert.equal(run('node', ['server.js'], folder), `${tag}\n${tag}\nundefined undefined\n`);
  });
});

/** A production build with no settings for our sake but Vue's own for custom elements. Returns the page's address. */
async function buildWithVite(entry, markup) {
  const page = `${entry}.html`;
  writeFileSync(join(folder, page), `<!doctype html>${markup}<script type="module" src="./${entry}"></script>`);
  const warnings = [];
  await build({
    root: folder,
    base: './',
    configFile: false,
    logLevel: 'silent',
    plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'spider-solitaire' } } })],
    build: {
      outDir: 'vite',
      rolldownOptions: { input: join(folder, page), onwarn: (warning) => warnings.push(warning) },
    },
  });
  // 'use client' is for Next, and means nothing here.
  assert.deepEqual(
    warnings.filter(({ code }) => code !== 'MODULE_LEVEL_DIRECTIVE'),
    [],
  );
  return `${site.url}vite/${page}`;
}

async function buildWithWebpack(entry, markup) {
  const output = { path: join(folder, 'webpack') };
  const config = { mode: 'production', context: folder, entry: `./${entry}`, output, performance: false };
  const { errors, warnings } = (await promisify(webpack)(config)).toJson('errors-warnings');
  assert.deepEqual([...errors, ...warnings], []);
  return site.page(`${markup}<script src="/webpack/main.js"></script>`);
}

await inBrowsers(
  'a production build',
  ({ visit }) => {
    for (const [tool, buildWith] of Object.entries({ Vite: buildWithVite, webpack: buildWithWebpack }))
      it(`by ${tool} plays in German, and shares one worker between the element and the engine`, async () => {
        const page = await visit(await buildWith('plain-app.js', `<div lang="de">${GAME}</div>`));
        const player = await Player.at(page);
        await player.followHint();
        // The webpack page names no charset, which must cost no more than its umlauts.
        await player.press('Men', 'Einstellungen');
        assert.equal((await page.evaluate(() => window.solve())).status, 'solved');
        assert.equal(page.workers().length, 1);
      });

    for (const [framework, entry] of Object.entries({ React: 'react-app.tsx', Vue: 'vue-app.js' }))
      it(`of a ${framework} app passes props down and events up`, async () => {
        const page = await visit(await buildWithVite(entry, '<main></main>'));
        const player = await Player.at(page);
        const facts = ({ game, storageKey }) => [game.suits, game.deal, game.rules.faceUp, storageKey];
        assert.deepEqual(await player.ask(facts), [4, 1, false, 'app']);
        await player.followHint();
        await until(() => page.$eval('output', ({ value }) => value === '1'));
        await page.click('button');
        await until(() => player.ask(({ game }) => game.deal === 2));
        assert.deepEqual(await player.ask(facts), [4, 2, true, 'app']);
      });
  },
  ['chromium'],
);
