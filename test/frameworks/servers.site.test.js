// Production builds of server-rendered sites, with the packed package. Their frameworks come from the registry.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';
import { name, run, runNpm, version } from '../support/package.js';
import { Player, shows, textOf, until } from '../support/player.js';
import { serve } from '../support/server.js';
import { inBrowsers } from '../support/visitor.js';

process.env.NEXT_TELEMETRY_DISABLED = '1';

const folder = mkdtempSync(join(tmpdir(), 'spider-apps-'));
after(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
cpSync(fromRoot('test/frameworks/apps'), folder, { recursive: true });
runNpm(['pack', '--ignore-scripts', '--pack-destination', folder], fromRoot(''));
runNpm(['install', '--ignore-scripts', '--prefer-offline', '--no-audit', `./${name}-${version}.tgz`], folder);

/** Its build checks types. */
async function startNext() {
  const [next, cwd] = [join(folder, 'node_modules/next/dist/bin/next'), join(folder, 'next')];
  run(process.execPath, [next, 'build'], cwd);
  const server = spawn(process.execPath, [next, 'start', '--hostname', '127.0.0.1', '--port', '0'], { cwd });
  after(() => server.kill('SIGKILL'));
  let said = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (said += text));
  return until(() => said.includes('Ready') && said.match(/http:\/\/127\.0\.0\.1:\d+/)[0], 'Next to start');
}

async function startSvelteKit() {
  run(process.execPath, [join(folder, 'node_modules/vite/bin/vite.js'), 'build'], join(folder, 'sveltekit'));
  const site = await serve(join(folder, 'sveltekit/build'));
  after(() => site.close());
  return site.url;
}

const sites = { SvelteKit: await startSvelteKit(), Next: await startNext() };

await inBrowsers(
  'a server-rendered site',
  ({ visit }) => {
    for (const [framework, url] of Object.entries(sites))
      it(`in ${framework} deals only the game that it asks for, and hears it from its start`, async () => {
        assert.match(await (await fetch(url)).text(), /<spider-solitaire/);
        const page = await visit(url);
        await (await Player.at(page)).followHint();
        await page.click('button');
        await shows(page, 'output', 'start 4.2');
        assert.equal(await textOf(page, 'output'), 'start 4.1, player, start 4.2');
        assert.equal(await page.evaluate(() => localStorage.length), 0);
      });

    it('in Next plays from a server component, and after a link to a page with a language and a ref', async () => {
      const page = await visit(`${sites.Next}/server`);
      const first = await Player.at(page);
      const facts = ({ game, storageKey }) => [game.suits, game.deal, game.rules.faceUp, storageKey];
      assert.deepEqual(await first.ask(facts), [2, 1, true, 'app']);
      await first.followHint();
      await page.click('a');
      await page.waitForSelector('output::-p-text(start 4.1)');
      const second = await Player.at(page);
      assert.equal(await second.ask(({ shadowRoot }) => shadowRoot.querySelector('[part~=table]').lang), 'de');
      await second.followHint();
      await page.click('button::-p-text(Undo)');
      assert.equal((await second.state()).moveCount, 0);
    });
  },
  ['chromium'],
);
