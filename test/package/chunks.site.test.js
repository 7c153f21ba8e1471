// The ES module's chunks, on a network that is slow or fails.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { build } from 'vite';
import { packedProject } from '../support/package.js';
import { Player, until } from '../support/player.js';
import { STUCK } from '../support/positions.js';
import { inBrowsers } from '../support/visitor.js';

const { folder, site } = await packedProject();

writeFileSync(
  join(folder, 'app.js'),
  `import { addLanguage } from 'spider-solitaire';
  window.errors = [];
  addEventListener('spider-error', ({ detail }) => errors.push(detail.code));
  addLanguage('ru', { hint: 'Совет' });`,
);
await build({
  root: folder,
  base: './',
  configFile: false,
  logLevel: 'silent',
  build: { rolldownOptions: { input: join(folder, 'app.js'), output: { entryFileNames: 'app.js' } } },
});

const pageIn = (lang) =>
  site.page(`<spider-solitaire lang="${lang}" deal="1"></spider-solitaire>
    <script type="module" src="/dist/app.js"></script>`);

/** Holds back the requests for a chunk, until the function that it returns lets them through or drops them. */
function hold(chunk) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.gate = (path) => !new RegExp(`/${chunk}\\d*-`).test(path) || released;
  return release;
}

const textIn = (page, selector) =>
  page.$eval('spider-solitaire', (game, selector) => game.shadowRoot.querySelector(selector)?.textContent, selector);
const says = (page, selector, text) => until(async () => (await textIn(page, selector))?.includes(text), text);

await inBrowsers('a bundled game', ({ visit, itInChromium }) => {
  /** A browser may count a chunk that is held back as part of the page's load. */
  async function visitWithoutWaiting(url) {
    const page = await visit('about:blank');
    await page.goto(url, { waitUntil: 'domcontentloaded' });
    return page;
  }

  it('opens a dialog at once while its contents are on their way, and fills it when they come', async () => {
    const release = hold('overlays');
    const page = await visitWithoutWaiting(pageIn('en'));
    const player = await Player.at(page);
    await player.ask((game) => game.focus());
    await page.keyboard.press('n');
    await says(page, 'dialog[open]', 'Loading…');
    await page.keyboard.press('d');
    await page.keyboard.press('Escape');
    await until(async () => !(await textIn(page, 'dialog[open]')));
    assert.equal((await player.state()).moveCount, 0);

    const opened = player.ask(async (game) => {
      game.openDialog('new-game');
      await game.updateComplete;
      const { activeElement } = game.shadowRoot;
      return [activeElement.textContent.trim(), getComputedStyle(game.shadowRoot.querySelector('.chip')).display];
    });
    await says(page, 'dialog[open]', 'Loading…');
    release(true);
    assert.deepEqual(await opened, ['Start', 'grid']);
  });

  it('shows courts before their figures have come, and then paints those in', async () => {
    const release = hold('standard-courts');
    const player = await Player.at(await visitWithoutWaiting(pageIn('en')));
    const court = () => player.ask((game) => game.shadowRoot.querySelector('[data-card="QS"] canvas').toDataURL());
    await player.ask((game, position) => game.load(position), STUCK.replace('QS QH | KS', 'KS QH | QS'));
    const plain = await court();
    release(true);
    await until(async () => (await court()).length > 2 * plain.length, 'the figure');
  });

  async function failOverlays() {
    hold('overlays')(false);
    const page = await visit(pageIn('en'));
    const player = await Player.at(page);
    await player.followHint();
    await player.ask((game) => game.hint());
    await says(page, '.dock', 'could not be loaded');
    await player.ask((game) => game.openDialog('settings'));
    await says(page, 'dialog[open]', 'could not be loaded');
    site.gate = null;
    return page;
  }

  it('plays on when a chunk fails, and has the game and its dialogs after a reload', async () => {
    const page = await failOverlays();
    assert.deepEqual(await page.evaluate(() => window.errors), ['load-failed']);
    await page.reload();
    const player = await Player.at(page);
    await player.press('Menu', 'Settings');
    await says(page, 'dialog[open]', 'Card back');
    assert.equal((await player.state()).moveCount, 1);
  });

  // Firefox remembers a failed import until the page is reloaded, so only Chromium can show a retry that succeeds.
  itInChromium('gets a chunk that failed when the network is back, having reported it once', async () => {
    const page = await failOverlays();
    await says(page, 'dialog[open]', 'Card back');
    assert.deepEqual(await page.evaluate(() => window.errors), ['load-failed']);
  });

  itInChromium('says that the engine did not arrive, and gives a hint once the network is back', async () => {
    hold('load')(false);
    const page = await visit(pageIn('en'));
    const player = await Player.at(page);
    await player.press('Hint');
    await says(page, '.dock', 'Hints could not be loaded');
    site.gate = null;
    assert.ok(await player.ask((game) => game.hint()));
    assert.deepEqual(new Set(await page.evaluate(() => window.errors)), new Set(['load-failed']));
  });

  it('needs no network for its dialogs once the cards are showing, and fetches no Russian', async () => {
    site.gate = null;
    site.requests.length = 0;
    const page = await visit(pageIn('en'));
    const player = await Player.at(page);
    await page.waitForFunction(() =>
      performance.getEntriesByType('resource').some(({ name }) => /overlays/.test(name)),
    );
    site.gate = () => false;
    await player.press('Menu', 'Statistics');
    await says(page, 'dialog[open]', 'Win rate');
    assert.ok(!site.requests.some((path) => path.includes('/ru-')));
  });

  it('shows no English while Russian is on its way, and keeps what the page reworded', async () => {
    site.requests.length = 0;
    const release = hold('ru');
    const page = await visitWithoutWaiting(pageIn('ru'));
    await until(() => site.requests.some((path) => path.includes('/ru-')));
    assert.equal(await textIn(page, '.table'), undefined);
    release(true);
    await Player.at(page);
    assert.match(await textIn(page, '.toolbar'), /Отменить.*Совет/s);
  });

  itInChromium('plays in English when Russian fails, until it comes', async () => {
    hold('ru')(false);
    const page = await visit(pageIn('ru'));
    await Player.at(page);
    assert.match(await textIn(page, '.toolbar'), /Undo/);
    site.gate = null;
    await says(page, '.toolbar', 'Отменить');
    assert.deepEqual(await page.evaluate(() => window.errors), ['load-failed']);
  });
});
