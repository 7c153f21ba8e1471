import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, it } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';
import { writeServiceWorker } from '../../tools/build/service-worker.ts';
import { serveDemo } from '../support/site.js';
import { Player, until } from '../support/player.js';
import { inBrowsers } from '../support/visitor.js';

const { site, folder } = await serveDemo();

const cacheNames = (page) => page.evaluate(() => caches.keys());

await inBrowsers('the installed demo', ({ visit, name, itInChromium }) => {
  beforeEach(() => Object.assign(site, { down: false, headers: {} }));

  async function visitAndInstall(path = '') {
    const page = await visit(site.url + path);
    await until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'));
    return page;
  }

  itInChromium('can be installed', async () => {
    const devtools = await (await visitAndInstall()).createCDPSession();
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // Each test has a private window, which is never offered an installation.
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
      [],
    );
    const { url, data, errors } = await devtools.send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    const { icons, start_url: start } = JSON.parse(data);
    assert.equal(new URL(start, url).href, site.url);
    for (const { src } of icons) assert.ok((await fetch(new URL(src, url))).ok, src);
  });

  it('resumes its game with the server gone, and opens links and pages that it has never shown', async () => {
    const page = await visitAndInstall();
    await (await Player.at(page)).ask((game) => game.newGame({ deal: 9 }).then(() => game.play({ type: 'deal' })));
    site.down = true;
    await page.reload();
    assert.deepEqual(await (await Player.at(page)).ask(({ game, state }) => [game.deal, state.moveCount]), [9, 1]);

    await page.click('nav ::-p-text(Puzzles)');
    await page.waitForSelector('spider-solitaire >>> dialog.added[open]');

    await page.goto(`${site.url}examples/lesson/`);
    await Player.at(page);
    await page.goto(`${site.url}index.html?from=mail#spider=1.4.1`);
    await (await Player.at(page)).followHint();
  });

  itInChromium('works offline for a visitor who has only seen an example', async () => {
    const page = await visitAndInstall('examples/daily/');
    site.down = true;
    await page.reload();
    await (await Player.at(page)).followHint();
  });

  it('shows a new release at once, whatever max-age says, keeps it for offline, and drops only its own old one', async () => {
    site.headers = { 'cache-control': 'max-age=600' };
    const page = await visitAndInstall();
    const [oldRelease] = await cacheNames(page);
    await page.evaluate(() => caches.open('a neighbour'));
    appendFileSync(join(folder, 'index.html'), `<p id="new-in-${name}"></p>`);
    writeServiceWorker(folder, fromRoot('demo/service-worker.js'));

    // A reload would check with the server by itself, but a visit does not.
    await page.goto('about:blank');
    await page.goto(site.url);
    assert.ok(await page.$(`#new-in-${name}`));
    await until(async () => !(await cacheNames(page)).includes(oldRelease), 'the old release to go');
    assert.ok((await cacheNames(page)).includes('a neighbour'));
    site.down = true;
    await page.reload();
    assert.ok(await page.$(`#new-in-${name}`));
    await Player.at(page);
  });
});
