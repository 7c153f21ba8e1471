// dist/frame.html on a plain file server, inside a page of another site.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { fromRoot } from '../../tools/build/bundle.ts';
import { OVER_THE_PAGE, Player, textOf, until } from '../support/player.js';
import { LAST_MOVE, STUCK } from '../support/positions.js';
import { serve } from '../support/server.js';
import { inBrowsers } from '../support/visitor.js';

const [files, blog] = [await serve(fromRoot('dist'), '/games/'), await serve(fromRoot('dist'))];
after(() => [files, blog].forEach((site) => site.close()));

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const [element] = JSON.parse(read('custom-elements.json')).modules[0].declarations;
const [, SMALLEST_POLICY] = read('docs/embedding.md').match(/^Content-Security-Policy: (.*)$/m);

const FRAME = `${files.url}frame.html`;
const SANDBOX = 'sandbox="allow-scripts"';
const WINNING_MOVE = { type: 'move', from: 1, to: 0, count: 2 };
const LISTENER = `<script>window.heard = []; onmessage = ({ data }) => heard.push(data)</script>`;

const atPosition = (text) => `start-position=${encodeURIComponent(text)}`;
const problemsIn = (frame) =>
  frame.$$eval('#problems:not([hidden]) > div > div', (all) => all.map((each) => each.textContent));

/** The language and the colour of the felt. */
function looks({ shadowRoot }) {
  const table = shadowRoot.querySelector('[part~=table]');
  return [table.lang, getComputedStyle(table).backgroundColor];
}

await inBrowsers('the frame', ({ visit, itInChromium }) => {
  afterEach(() => Object.assign(files, { headers: {}, gate: null }));

  async function embed(query, attributes = '') {
    const markup = `${LISTENER}<iframe ${attributes} src="${FRAME}?${query}" style="${OVER_THE_PAGE}"></iframe>`;
    const page = await visit(blog.page(markup));
    const frame = await (await page.$('iframe')).contentFrame();
    const heard = (type) =>
      until(() => page.evaluate((type) => window.heard.find((each) => each.type === type), type), type);
    return { page, frame, heard, player: await Player.at(frame) };
  }

  for (const [where, attributes] of Object.entries({ 'across origins': '', 'in a sandbox': SANDBOX }))
    it(`plays ${where}, fills its frame, and takes its options, colours and language from its address`, async () => {
      const query =
        'suits=4&deal=7&face-up&assist=hints&deck=traditional&card-back=red&lang=de-AT&--spider-table=%23102030';
      const { frame, player, heard } = await embed(query, attributes);
      const facts = ({ game, assist, deck, cardBack }) => [
        game.suits,
        game.deal,
        game.rules.faceUp,
        assist,
        deck,
        cardBack,
      ];
      assert.deepEqual(await player.ask(facts), [4, 7, true, 'hints', 'traditional', 'red']);
      assert.deepEqual(await player.ask(looks), ['de', 'rgb(16, 32, 48)']);
      const sizes = (game) => [game.offsetWidth, game.offsetHeight, document.documentElement.scrollHeight];
      assert.deepEqual(await player.ask(sizes), [1000, 740, 740]);
      await player.followHint();
      assert.equal((await heard('spider-start')).detail.game.deal, 7);
      assert.deepEqual(await problemsIn(frame), []);
    });

  it('tells its parent of a start, a win, a game given up and a dead end, of nothing else, and obeys no message', async () => {
    const { page, player, heard } = await embed(atPosition(LAST_MOVE), SANDBOX);
    await page.evaluate(() => frames[0].postMessage({ type: 'newGame', detail: { deal: 5 } }, '*'));
    await player.drag(WINNING_MOVE);
    const { detail } = await heard('spider-win');
    assert.deepEqual([detail.game.deal, detail.moveCount, detail.assisted], [null, 1, false]);
    await player.ask((game) => game.newGame({ deal: 3, suits: 4 }).then(() => game.play({ type: 'deal' })));
    await player.ask((game, position) => game.newGame({ position }), STUCK);
    assert.equal((await heard('spider-give-up')).detail.game.deal, 3);
    assert.ok((await heard('spider-stuck')).detail.reason);
    assert.equal(await page.evaluate(() => new Set(window.heard.map(({ type }) => type)).size), 4);
  });

  it('resumes its game after a reload of the page around it', async () => {
    const { page, player } = await embed('suits=2');
    await player.ask((game) => game.play({ type: 'deal' }));
    await page.reload();
    const returned = await Player.at(await (await page.$('iframe')).contentFrame());
    assert.equal((await returned.state()).moveCount, 1);
  });

  it('names each bad value as text, asks for nothing that the address names, and still plays', async () => {
    const elsewhere = `${blog.url}elsewhere`;
    const bad = {
      suits: '9',
      deal: '<img src=x onerror=alert(1)>',
      relaxed: 'maybe',
      lang: '../frame',
      '--spider-table': `var(--unset, url(${elsewhere}))`,
      '--spider-card-back': `url(${elsewhere})`,
      '--spider-font': 'serif; color: red',
      '--spider-card-back-image': `url(${elsewhere})`,
      'card-images': `${elsewhere}/{card}.png`,
      'worker-url': elsewhere,
      'share-url': elsewhere,
      link: `${elsewhere}#spider=1.4.1`,
    };
    const { frame, player } = await embed(`${new URLSearchParams(bad)}&onclick=alert(1)&utm_source=mail`);
    const problems = await problemsIn(frame);
    assert.deepEqual(problems.map((problem) => problem.split(' ')[0]).sort(), Object.keys(bad).sort());
    assert.ok(problems.some((problem) => problem.includes(bad.deal)));
    assert.deepEqual(await player.ask((game) => [game.style.length, game.onclick, game.game.suits]), [0, null, 1]);
    await frame.click('#problems button');
    assert.deepEqual(await problemsIn(frame), []);
    await player.ask((game) => game.newGame({ deal: 1 }));
    await player.followHint();
    assert.ok(!blog.requests.some((path) => path.includes('elsewhere')));
  });

  itInChromium('reads an address as people type it', async () => {
    const typed = [
      '--spider-table=#102030&suits=2&relaxed=1&face-up=0&lang=PT_br',
      '--spider-table=102030&amp;Suits=2&amp;relaxed=yes&amp;face-up=false&amp;lang=pt&amp;deal=#?secret=abc',
      '--spider-table=rgb(16 32 48)&suits= 2&relaxed&face-up=No&lang=pt#top',
    ];
    for (const query of typed) {
      const page = await visit(`${FRAME}?${query}`);
      const player = await Player.at(page);
      assert.deepEqual(await player.ask(({ game }) => [game.suits, game.rules]), [2, { relaxed: true, faceUp: false }]);
      assert.deepEqual([await player.ask(looks), await problemsIn(page)], [['pt', 'rgb(16, 32, 48)'], []]);
    }
  });

  itInChromium('knows every attribute and custom property of the element, and warns of any other name', async () => {
    const names = [...element.attributes, ...element.cssProperties].map(({ name }) => name);
    const warnings = [];
    const listen = (page) => page.on('console', (message) => warnings.push(message.text()));
    await Player.at(await visit(`${FRAME}?${[...names, 'suit'].map((name) => `${name}=1`).join('&')}`, listen));
    assert.deepEqual(
      warnings.filter((text) => text.includes('no option')),
      ['Spider solitaire: the frame has no option "suit"'],
    );
  });

  it('shares a link that opens the same game with the same look, from a sandbox', async () => {
    const { player } = await embed('suits=2&deal=5&lang=fr&--spider-table=102030', SANDBOX);
    await player.followHint();
    await player.ask((game) => game.openDialog('share'));
    const link = await until(() => player.ask((game) => game.shadowRoot.querySelectorAll('dialog input')[1]?.value));
    const page = await visit(link);
    const friend = await Player.at(page);
    await until(async () => (await friend.state()).moveCount === 1);
    assert.deepEqual((await friend.state()).position, (await player.state()).position);
    assert.deepEqual(await friend.ask(looks), ['fr', 'rgb(16, 32, 48)']);
    assert.deepEqual(await friend.ask(({ deal }) => deal), null);
    await page.evaluate(() => (location.hash = 'spider=1.4.77'));
    await until(() => friend.ask(({ game }) => game.deal === 77));
  });

  itInChromium('shows a linked game where the player may not move', async () => {
    const { player } = await embed('readonly&toolbar=none#spider=1.4.77');
    assert.deepEqual(await player.ask(({ game, readonly }) => [game.deal, readonly]), [77, true]);
  });

  itInChromium('speaks the browser’s language, and offers a winner with no toolbar another game in it', async () => {
    const inJapanese = (page) =>
      page.evaluateOnNewDocument(() => Object.defineProperty(navigator, 'languages', { value: ['ko', 'ja-JP'] }));
    const page = await visit(`${FRAME}?toolbar=none&${atPosition(LAST_MOVE)}`, inJapanese);
    const player = await Player.at(page);
    await player.drag(WINNING_MOVE);
    assert.equal(await textOf(page, '[slot=win]'), 'もう一度');
    await player.settle();
    await page.locator('[slot=win]').click();
    await until(async () => (await player.state()).status === 'playing');
  });

  itInChromium('offers a stuck player with no toolbar another game', async () => {
    const page = await visit(`${FRAME}?toolbar=none&${atPosition(STUCK)}`);
    const player = await Player.at(page);
    const id = await player.ask(({ game }) => game.id);
    await page.locator('#again').click();
    await until(async () => (await player.ask(({ game }) => game.id)) !== id);
  });

  itInChromium('names a file that is missing', async () => {
    files.gate = (path) => !path.includes('languages/');
    const { frame, player } = await embed('lang=de');
    assert.deepEqual([await problemsIn(frame), (await player.ask(looks))[0]], [['languages/de.js did not load'], 'en']);
    files.gate = (path) => !path.includes('spider-solitaire.js');
    assert.deepEqual(await problemsIn(await visit(FRAME)), ['spider-solitaire.js did not load']);
  });

  it('plays from file://, and under the manual’s smallest policy', async () => {
    files.headers = { 'content-security-policy': SMALLEST_POLICY };
    for (const address of [pathToFileURL(fromRoot('dist/frame.html')).href, FRAME]) {
      const player = await Player.at(await visit(`${address}?deal=1&lang=es&--spider-table=102030`));
      await player.followHint();
      assert.deepEqual(await player.ask(looks), ['es', 'rgb(16, 32, 48)']);
      assert.equal(await player.ask((game) => game.offsetHeight), 740);
    }
  });

  itInChromium('passes axe, with a problem on show', async () => {
    const page = await visit(`${FRAME}?suits=9`);
    await (await Player.at(page)).settle();
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ rules: { 'page-has-heading-one': { enabled: false } } }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
});
