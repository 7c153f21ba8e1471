// Small screens, long words and large text: nothing is clipped, and no word is broken.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';
import { Player } from '../support/player.js';
import { LAST_MOVE } from '../support/positions.js';
import { serve } from '../support/server.js';
import { inBrowsers } from '../support/visitor.js';

const site = await serve(fromRoot('dist'));
after(() => site.close());

/** The words on show that run over two lines, or out of the box that they are in. */
function misfits({ shadowRoot }) {
  const walker = document.createTreeWalker(
    shadowRoot.querySelector('dialog[open]') ?? shadowRoot,
    NodeFilter.SHOW_TEXT,
  );
  const found = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (!text.data.trim() || text.parentElement.closest('.unseen, .bare, option')) continue;
    const box = text.parentElement.closest('button, label, .days > *, h2, .panel, .body, .table');
    const limits = [box, box.closest('.panel, .body, .table')].map((each) => each.getBoundingClientRect());
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, second] = range.getClientRects();
      const isOutside = first && limits.some(({ left, right }) => first.left < left - 1 || first.right > right + 1);
      if (second?.top > first?.top || isOutside) found.push(word);
    }
  }
  return found;
}

/** Wins, losses and a game under way, so that every figure and list has something to show. */
async function addHistory(game) {
  game.play({ type: 'deal' });
  const ending = (index) => (index % 3 ? `0 ${index} 4567000 1100 1250 0` : index);
  const results = Array.from(
    { length: 1200 },
    (_, index) => `g${index} 1 ${index + 1} 1 ${index + 1} ${ending(index + 1)}`,
  );
  await game.mergeData(JSON.stringify({ ...JSON.parse(game.exportData()), results }));
}

function suite({ visit }) {
  it('lists the keys on a phone only once one has been pressed', async () => {
    const url = site.page('<script src="spider-solitaire.js"></script><spider-solitaire></spider-solitaire>');
    const page = await visit(url, (blank) =>
      blank.setViewport({ width: 390, height: 700, hasTouch: true, isMobile: true }),
    );
    const player = await Player.at(page);
    const listsKeys = () => player.ask((game) => game.shadowRoot.querySelector('kbd').checkVisibility());
    await player.press('Menu', 'How to play');
    assert.equal(await listsKeys(), false);
    await player.press('Close');
    await page.keyboard.press('?');
    assert.equal(await listsKeys(), true);
  });

  for (const [lang, width, fontSize] of [
    ['en', 360, 32],
    ['de', 320, 16],
    ['ru', 320, 16],
  ])
    it(`fits ${width} px in "${lang}" with a default font of ${fontSize} px`, async () => {
      const markup = `<body style="margin: 0"><script src="spider-solitaire.js"></script><script src="languages/de.js"></script>
        <spider-solitaire lang="${lang}" deal="1" style="height: 100vh"></spider-solitaire>`;
      const page = await visit(site.page(markup), async (blank) => {
        await blank.setViewport({ width, height: 640 });
        await (await blank.createCDPSession()).send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
      });
      const player = await Player.at(page);
      const found = [];
      async function look(name, action, ...values) {
        await player.ask(action, ...values);
        await player.settle();
        found.push(...(await player.ask(misfits)).map((word) => `${name}: ${word}`));
      }
      await look('table', addHistory);
      await look('new', (game) => game.openDialog('new-game'));
      // The first two items, Restart and Review, lead to no dialog of their own.
      for (let item = 2; item < 9; item++) {
        await look('menu', (game) => game.openDialog('menu'));
        await look(
          `item ${item}`,
          (game, item) => game.shadowRoot.querySelectorAll('.items button')[item].click(),
          item,
        );
      }
      await page.keyboard.press('Escape');
      await look('hint', (game) => game.hint());
      await look('pause', (game) => game.pause());
      await player.ask((game, position) => game.load(position), LAST_MOVE);
      await look('win', (game) => game.play({ type: 'move', from: 1, to: 0, count: 2 }));
      assert.deepEqual(found, []);
    });
}

await inBrowsers('the game', suite, ['chromium']);
