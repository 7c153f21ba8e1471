import assert from 'node:assert/strict';
import { it } from 'node:test';
import { serveDemo } from '../support/site.js';
import { inBrowsers } from '../support/visitor.js';

const { site } = await serveDemo();

const shows = (page, tag, text) =>
  page.waitForFunction(
    (tag, text) => document.querySelector(tag)?.shadowRoot?.textContent.includes(text),
    {},
    tag,
    text,
  );

await inBrowsers('the analysis page', ({ visit }) => {
  it('takes typed cards at once, advises, and has them after a reload', async () => {
    const page = await visit(`${site.url}analysis/`);
    await shows(page, 'spider-analysis', 'Which card shows in column 1?');
    await page.keyboard.type('as4h3hjhah7has8hkh4s');
    await shows(page, 'spider-analysis', 'turns up a card');
    await page.keyboard.type('a');
    await page.reload();
    await shows(page, 'spider-analysis', 'Which card turned up');
    await shows(page, 'spider-study', 'Move 0 of 6');
  });

  it('keeps the game of each tab, and lists both in a later one', async () => {
    const first = await visit(`${site.url}analysis/`);
    const openTab = async () => {
      const page = await first.browserContext().newPage();
      await page.goto(first.url());
      return page;
    };
    const second = await openTab();
    for (const [page, keys] of [
      [first, 'as4h'],
      [second, 'ks'],
    ]) {
      await page.bringToFront();
      await shows(page, 'spider-analysis', 'Which card shows in column 1?');
      await page.keyboard.type(keys);
    }
    await first.bringToFront();
    await first.reload();
    await shows(first, 'spider-analysis', 'Which card shows in column 3?');
    const later = await openTab();
    await Promise.all([first.close(), second.close()]);
    await (await later.waitForSelector('spider-analysis >>> .tools button')).click();
    await later.waitForSelector('spider-analysis >>> .game');
    const cards = await later.$$eval('spider-analysis >>> .game .face', (all) => all.map((face) => face.ariaLabel));
    assert.deepEqual(cards, ['king of spades', 'ace of spades', '4 of hearts']);
  });

  it('hands a link to a position that reaches the home page to a board over the game', async () => {
    const page = await visit(`${site.url}#spider-analysis=1.SH..5.5_AS-4_4H-4_3H-5_JH-4_AH-4_7H-5_AS-4_8H-4_KH-5_4S`);
    const plan = await page.waitForFunction(
      () =>
        document
          .querySelector('spider-solitaire')
          .shadowRoot?.querySelector('spider-analysis')
          ?.shadowRoot.querySelector('.plan')?.textContent,
    );
    assert.match(await plan.jsonValue(), /\d+%/);
  });
});
