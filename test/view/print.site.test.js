// Prints a page that holds the game, and looks at the paper.
import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { fromRoot } from '../../tools/build/bundle.ts';
import { Player } from '../support/player.js';
import { serve } from '../support/server.js';
import { inBrowsers } from '../support/visitor.js';

const site = await serve(fromRoot('dist'));
after(() => site.close());

const pageWith = (style) =>
  site.page(`<script src="spider-solitaire.js"></script><h1>Our game</h1>
    <spider-solitaire suits="4" deal="1" style="${style}"></spider-solitaire>`);

await inBrowsers(
  'a printed page',
  ({ visit }) => {
    for (const style of ['', 'height: 85vh'])
      it(`has the cards on it the first time, with the style "${style}"`, async () => {
        const page = await visit(pageWith(style));
        await (await Player.at(page)).settle();
        const pdf = Buffer.from(await page.pdf()).toString('latin1');
        assert.ok((pdf.match(/\/Subtype \/Image/g) ?? []).length >= 10, 'each face is a picture');
      });

    it('is the table alone while a dialog is open', async () => {
      const page = await visit(pageWith(''));
      const player = await Player.at(page);
      const print = async () => {
        await player.settle();
        const pdf = Buffer.from(await page.pdf()).toString('latin1');
        return [/\/Type \/Page\b/g, /\/Subtype \/Image/g].map((object) => pdf.match(object).length);
      };
      const pagesAndPictures = await print();
      await player.press('Menu', 'How to play');
      assert.deepEqual(await print(), pagesAndPictures);
    });

    it('has every card within a paper narrower than the screen', async () => {
      const page = await visit(pageWith('height: 85vh'));
      const player = await Player.at(page);
      await player.settle();
      await page.emulateMediaType('print');
      await page.setViewport({ width: 500, height: 400 });
      const outside = await player.ask((game) => {
        const paper = game.getBoundingClientRect();
        const cards = [...game.shadowRoot.querySelectorAll('[part="card"]')].map((card) =>
          card.getBoundingClientRect(),
        );
        return cards.filter(({ right, bottom }) => right > paper.right || bottom > paper.bottom).length;
      });
      assert.equal(outside, 0);
    });
  },
  ['chromium'],
);
