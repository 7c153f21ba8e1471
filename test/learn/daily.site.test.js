import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import axe from 'axe-core';
import { fromRoot } from '../../tools/build/bundle.ts';
import { Player, until } from '../support/player.js';
import { serve } from '../support/server.js';
import { inBrowsers } from '../support/visitor.js';

const site = await serve(fromRoot('dist'));
after(() => site.close());

const TODAY = 20280302;
const OFFER = 'Today’s deal';

const pageWith = (attributes = '') =>
  site.page(`<body style="margin: 0"><script src="spider-solitaire.js"></script><script src="learn.js"></script>
    <main><h1 style="position: absolute">Spider</h1><spider-solitaire ${attributes} style="height: 100vh"></spider-solitaire></main>`);

const onDay = (day) => async (page) => {
  await page.setViewport({ width: 320, height: 568 });
  await page.evaluateOnNewDocument((day) => {
    const shift = new Date(2028, 2, day, 12) - Date.now();
    const { now } = Date;
    window.Date = class extends Date {
      static now = () => now() + shift;
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [now() + shift]));
      }
    };
  }, day);
};

async function seated(page) {
  const player = await Player.at(page);
  await page.evaluate(() =>
    customElements.whenDefined('spider-daily-win').then(() => new Promise(requestAnimationFrame)),
  );
  await player.settle();
  return player;
}

/** The same player, in a new tab. */
async function comeBack({ page }, url = pageWith(), day = 2) {
  const tab = await page.browserContext().newPage();
  await onDay(day)(tab);
  await tab.goto(url);
  return seated(tab);
}

const dailyWin = (player) =>
  player.ask(({ shadowRoot }) =>
    shadowRoot.querySelector('spider-daily-win')?.shadowRoot.textContent.replace(/\s+/g, ' '),
  );

async function faults({ page }) {
  await page.evaluate(axe.source);
  return (await page.evaluate(() => window.axe.run())).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

await inBrowsers(
  'coming back',
  ({ visit }) => {
    const arrive = async (attributes) => seated(await visit(pageWith(attributes), onDay(2)));

    it('a daily win shows the month, the streak and the review’s own word on the coach, at no cost in hints', async () => {
      const player = await arrive();
      for (const deal of [20280228, 20280229, TODAY]) await player.win({ deal, suits: 2 });
      assert.match(await dailyWin(player), /March 1 day won Days won in a row: 1 The coach is playing/);
      await player.win({ deal: 20280301, suits: 2 });
      await player.settle();
      const [coach] = await until(async () => /The coach (won|lost).*\w/.exec(await dailyWin(player)));
      assert.match(await dailyWin(player), /March 2 days won Days won in a row: 4/);
      assert.doesNotMatch(await player.message(), /Days won/);
      const { hintCount, assisted } = await player.state();
      assert.deepEqual([hintCount, assisted, await faults(player)], [0, false, []]);
      await player.press('Review');
      await until(async () => (await player.message()).includes(coach), coach);
    });

    it('a guest’s win and a numbered deal show no month, and a page without hints no coach', async () => {
      const player = await arrive('assist="none"');
      await player.win({ deal: 7 });
      assert.equal(await dailyWin(player), undefined);
      await player.win({ deal: TODAY });
      assert.match(await dailyWin(player), /in a row: 1 $/);
      const friend = await arrive();
      await friend.ask((game, save) => game.load(save), await player.ask((game) => game.save()));
      await friend.settle();
      assert.deepEqual([(await friend.state()).status, await dailyWin(friend)], ['won', undefined]);
    });

    it('offers today’s deal to a returning player, until it is won', async () => {
      const first = await arrive();
      assert.ok(!(await first.message()).includes(OFFER));
      await first.win({ deal: 7 });
      await first.page.reload();
      assert.ok((await (await seated(first.page)).message()).includes(OFFER), 'in the panel of a resumed win');

      const player = await comeBack(first);
      assert.deepEqual(await faults(player), []);
      await player.press(`${OFFER} Play`);
      await until(() => player.ask(({ game }, deal) => game.deal === deal, TODAY));
      assert.equal(await player.message(), '');
      await player.win();
      assert.equal(await (await comeBack(player)).message(), '');
    });

    it('keeps a closed offer away for that day, and gives the keys back to the cards', async () => {
      const first = await arrive();
      await first.win({ deal: 7 });
      const player = await comeBack(first);
      await (await player.page.$('spider-solitaire >>> .dock .bare')).press('Enter');
      await until(async () => (await player.message()) === '');
      assert.equal(await player.ask(({ shadowRoot }) => shadowRoot.activeElement?.matches('.spot')), true);
      assert.equal(await (await comeBack(player)).message(), '');
      assert.ok((await (await comeBack(player, pageWith(), 3)).message()).includes(OFFER));
    });

    it('offers nothing over a game that the page, a link or the player has chosen', async () => {
      const first = await arrive();
      await first.win({ deal: 7 });
      for (const url of [pageWith('deal="9"'), pageWith('locked'), pageWith('readonly'), `${pageWith()}#spider=1.2.9`])
        assert.equal(await (await comeBack(first, url)).message(), '', url);
      const player = await comeBack(first);
      assert.ok((await player.message()).includes(OFFER));
      await player.press('New', 'Start');
      await until(async () => (await player.message()) === '');
      await player.ask((game) => game.play({ type: 'deal' }));
      assert.equal(await (await comeBack(player)).message(), '');
    });

    it('suggests one more suit after three wins, in a panel that fits a small phone, and deals it', async () => {
      const player = await arrive();
      for (const deal of [1, 2]) await player.win({ deal });
      assert.doesNotMatch(await player.message(), /Try/);
      await player.win({ deal: TODAY });
      await player.settle();
      const overflow = (panel) => panel.scrollHeight - panel.clientHeight;
      assert.equal(await player.page.$eval('spider-solitaire >>> .win', overflow), 0);
      await player.press('Try 2 suits');
      await until(() =>
        player.ask(
          ({ game, state, settings }) => game.suits === 2 && settings.suits === 2 && state.status === 'playing',
        ),
      );
    });
  },
  ['chromium'],
);
