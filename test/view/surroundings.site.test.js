// What a browser may do to a table: lose its graphics, change its screen, and keep its nodes.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';
import { Player, until } from '../support/player.js';
import { serve } from '../support/server.js';
import { inBrowsers } from '../support/visitor.js';

const site = await serve(fromRoot('dist'));
after(() => site.close());

const PAGE = site.page('<script src="spider-solitaire.js"></script><spider-solitaire deal="1"></spider-solitaire>');

/** The width of each canvas, or 0 for one that is empty. */
const pictureWidths = ({ shadowRoot }) =>
  [...shadowRoot.querySelectorAll('canvas')].map((canvas) => {
    const { width, height } = canvas;
    return canvas.getContext('2d').getImageData(width / 2, height / 2, 1, 1).data[3] && width;
  });

function suite({ visit }) {
  async function openTable() {
    const page = await visit(PAGE);
    const player = await Player.at(page);
    await player.settle();
    return { page, player, devtools: await page.createCDPSession() };
  }

  it('has its cards painted again after the graphics context is lost', async () => {
    const { page, player } = await openTable();
    await player.press('Menu', 'How to play');
    const before = await player.ask(pictureWidths);
    await player.ask((game) => game.shadowRoot.addEventListener('contextrestored', () => (game.restored = true), true));
    await (await page.browser().target().createCDPSession()).send('Browser.crashGpuProcess');
    await until(() => player.ask((game) => game.restored), 'the context to be restored');
    assert.ok(before.length > 10 && !before.includes(0));
    await until(async () => String(await player.ask(pictureWidths)) === String(before), 'every picture');
  });

  it('stays sharp as the window goes from screen to screen', async () => {
    const { page, player } = await openTable();
    const [width] = await player.ask(pictureWidths);
    for (const deviceScaleFactor of [2, 3, 1]) {
      const { height } = page.viewport();
      // Chromium's emulation tells media queries of a new density only along with a new size. The game's stays the same.
      await page.setViewport({ ...page.viewport(), deviceScaleFactor, height: height + 1 });
      await until(async () => (await player.ask(pictureWidths))[0] === width * deviceScaleFactor, 'sharp cards');
    }
  });

  it('keeps no nodes of the dialogs that it has closed', async () => {
    const { page, player, devtools } = await openTable();
    async function nodesAfterVisits(count) {
      for (let visits = 0; visits < count; visits++) {
        await player.ask((game) => game.openDialog('settings'));
        await player.settle();
        await page.keyboard.press('Escape');
        await player.settle();
      }
      for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Memory.getDOMCounters')).nodes;
    }
    const first = await nodesAfterVisits(2);
    const growth = (await nodesAfterVisits(8)) - first;
    assert.ok(growth < 100, `${growth} more nodes`);
  });
}

await inBrowsers('a table', suite, ['chromium']);
