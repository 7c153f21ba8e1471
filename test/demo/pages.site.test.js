import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import axe from 'axe-core';
import { loadEngine } from '../../dist/engine.js';
import { version } from '../support/package.js';
import { LAST_MOVE } from '../support/positions.js';
import { serveDemo } from '../support/site.js';
import { Player, shows, textOf, until } from '../support/player.js';
import { inBrowsers } from '../support/visitor.js';

const { site } = await serveDemo();

const PAGES = ['', 'analysis/', 'embed/', 'examples/daily/', 'examples/lesson/', 'examples/react/'];
const PHONE = { width: 360, height: 640 };
const WINNING_MOVE = { type: 'move', from: 1, to: 0, count: 2 };

const press = (page, name) => page.click(`button::-p-text(${name})`);

const setColour = (page, name, value) =>
  page.$eval(
    `[name=${name}]`,
    (input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input', { bubbles: true })),
    value,
  );

function homePage({ visit, itInChromium }) {
  it('fills a phone’s screen, under one line of links, with a deal that can be won', async () => {
    const player = await Player.at(await visit(site.url, (page) => page.setViewport(PHONE)));
    const { x, y, width, height } = await player.element.boundingBox();
    assert.deepEqual([x, y < 36, width, Math.round(y + height)], [0, true, PHONE.width, PHONE.height]);
    await player.page.setViewport({ width: PHONE.height, height: PHONE.width });
    assert.equal((await player.element.boundingBox()).height, PHONE.width, 'sideways, the cards have it all');
    assert.equal(await player.ask((game) => game.difficulty), 'winnable');
    const engine = await loadEngine();
    assert.equal((await engine.solve((await player.state()).position)).status, 'solved');
    engine.dispose();
  });

  itInChromium('keeps the second half of a double tap off the graph that the first has brought up', async () => {
    const page = await visit(`${site.url}#spider=1.2.1`, (each) => each.setViewport({ ...PHONE, hasTouch: true }));
    const player = await Player.at(page);
    await player.ask((game) => [1, 2, 3, 4].forEach(() => game.play({ type: 'deal' })));
    await player.press('Menu', 'Review');
    await until(async () => (await player.message()).includes('Worst decisions'));
    const slider = await page.$('>>> input[type=range]');
    const { x, y, width } = await slider.boundingBox();
    const devtools = await page.createCDPSession();
    const start = Date.now() / 1000;
    // Times are given with the touches, so that two make a double tap however slow the machine.
    const valueAfterTap = async (seconds, above = 0) => {
      const touch = { x: x + width * 0.95, y: y + 10 - above };
      const timestamp = start + seconds;
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [touch], timestamp });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      await player.settle();
      return slider.evaluate(({ value }) => value);
    };
    const first = await valueAfterTap(0, 22);
    assert.notEqual(first, '4');
    assert.deepEqual([await valueAfterTap(0.2), await valueAfterTap(2)], [first, '4']);
  });

  it('gives the game the keys at once, and scrolls by one notch of the wheel', async () => {
    const page = await visit(site.url);
    const player = await Player.at(page);
    const hasRing = () => player.ask((game) => game.shadowRoot.activeElement.matches(':focus-visible'));
    assert.equal(await hasRing(), false);
    await page.keyboard.press('d');
    assert.equal((await player.state()).moveCount, 1);
    await page.keyboard.press('ArrowRight');
    assert.equal(await hasRing(), true);
    await page.mouse.move(500, 400);
    await page.mouse.wheel({ deltaY: 100 });
    await until(() => page.evaluate(() => scrollY === 100));
    // Snapping back would begin once the scroll has come to rest.
    await sleep(600);
    assert.equal(await page.evaluate(() => scrollY), 100);
  });

  it('shows no cards until a chosen traditional deck has come', async () => {
    const page = await visit(site.url, (each) =>
      each.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker),
    );
    await (await Player.at(page)).ask((game) => void (game.settings = { deck: 'traditional' }));
    let release;
    const released = new Promise((resolve) => (release = resolve));
    site.gate = (path) => !path.includes('traditional') || released;
    await page.reload({ waitUntil: 'domcontentloaded' });
    const player = await Player.at(page);
    const opacity = () => player.ask((game) => getComputedStyle(game).opacity);
    const whileWaiting = await opacity();
    site.gate = null;
    release(true);
    assert.equal(whileWaiting, '0');
    await until(async () => (await opacity()) === '1');
  });

  it('speaks the browser’s language from the first frame, and then the one that the visitor chooses', async () => {
    function watchFrames() {
      Object.defineProperty(navigator, 'language', { value: 'fr-CA' });
      window.seen = new Set();
      requestAnimationFrame(function look() {
        const game = document.querySelector('spider-solitaire');
        const table = game?.shadowRoot?.querySelector('[part=table]');
        if (table && game.style.opacity !== '0') window.seen.add(table.lang);
        requestAnimationFrame(look);
      });
    }
    const page = await visit(site.url, (page) => page.evaluateOnNewDocument(watchFrames));
    const seen = () => until(() => page.evaluate(() => [...window.seen].join()));
    await (await Player.at(page)).press('Menu', 'Réglages');
    assert.equal(await seen(), 'fr');
    await shows(page, 'nav', 'Leçons');
    await until(async () => (await page.$$('spider-solitaire >>> option')).length === 8);
    await (await page.$('spider-solitaire >>> select')).select('ja');
    await shows(page, 'nav', 'デイリー');
    await page.reload();
    assert.equal(await seen(), 'ja');
  });

  it('opens a link to a whole game, and a link pasted into the same tab, and keeps the player’s own', async () => {
    const page = await visit(site.url);
    const player = await Player.at(page);
    await player.ask((game) => game.newGame({ suits: 2, deal: 5 }).then(() => game.play({ type: 'deal' })));
    const own = await player.state();
    await player.press('Menu', 'Share');
    await page.waitForSelector('spider-solitaire >>> dialog input');
    const link = await player.ask((game) => game.shadowRoot.querySelectorAll('dialog input')[1].value);

    await page.evaluate(() => (location.hash = 'spider=1.4.77'));
    await until(() => player.ask(({ game }) => game.suits === 4 && game.deal === 77));
    await page.evaluate(() => history.back());
    await until(() => player.ask(({ game, state }) => game.deal === 5 && state.moveCount === 1));

    const friend = await Player.at(await visit(link));
    await until(async () => (await friend.state()).moveCount === 1);
    assert.deepEqual((await friend.state()).position, own.position);
  });

  it('drops a link from the address once the player starts a game of their own, and asks to keep that', async () => {
    const page = await visit(`${site.url}#spider=1.1.7`);
    let player = await Player.at(page);
    await page.evaluate(() => (navigator.storage.persist = () => (window.askedToKeep = true)));
    await player.press('New', 'Start');
    await until(() => player.ask(({ game }) => game.deal !== 7));
    const id = await player.ask((game) => game.play({ type: 'deal' }) && game.game.id);
    assert.equal(await page.evaluate(() => window.askedToKeep), true);
    await page.reload();
    player = await Player.at(page);
    assert.deepEqual([page.url(), await player.ask(({ game }) => game.id)], [site.url, id]);
    await page.evaluate(() => (location.hash = 'spider=1.1.7.'));
    await until(() => player.ask(({ game }) => game.deal === 7));
  });

  it('opens today’s deal from its link, with the game in progress put aside, and the win reaches the calendar', async () => {
    const page = await visit(site.url);
    const player = await Player.at(page);
    const today = await page.evaluate(() => Number(new Date().toLocaleDateString('sv').replaceAll('-', '')));
    const shown = (deal, moves) =>
      until(() =>
        player.ask(({ game, state }, deal, moves) => game.deal === deal && state.moveCount === moves, deal, moves),
      );
    await player.ask((game) => game.newGame({ deal: 5 }).then(() => game.play({ type: 'deal' })));
    await page.click('.doors ::-p-text(Daily deal)');
    await shown(today, 0);
    assert.equal(await page.evaluate(() => scrollY), 0);
    assert.match(await player.message(), /Today’s deal.*1 suit/s);
    await page.keyboard.press('d');
    await until(async () => !(await player.message()).includes('Today'));

    await page.evaluate(() => (location.hash = 'spider=1.4.77'));
    await shown(77, 0);
    await page.click('nav ::-p-text(Daily deal)');
    await shown(today, 1);
    await player.press('Undo');
    await player.win();
    assert.deepEqual(await player.ask(({ games }) => games.map(({ game, status }) => [game.deal, status])), [
      [today, 'won'],
      [5, 'playing'],
    ]);
    await player.press('Menu', 'Daily deals');
    await page.waitForSelector('spider-solitaire >>> button.today.won');
  });

  it('opens the lessons and the puzzles in the game, as often as their links are pressed', async () => {
    const page = await visit(site.url);
    const player = await Player.at(page);
    for (const name of ['Lessons', 'Lessons', 'Puzzles']) {
      await page.click(`nav ::-p-text(${name})`);
      await page.waitForSelector('spider-solitaire >>> dialog.added[open]');
      await player.press('Close');
      await page.waitForSelector('spider-solitaire >>> dialog[open]', { hidden: true });
    }
  });

  it('shows the cards without waiting for learn.js', async () => {
    site.gate = (path) => !path.includes('learn');
    const player = await Player.at(await visit(site.url)).finally(() => (site.gate = null));
    assert.equal((await player.state()).status, 'playing');
  });

  for (const language of ['en', 'de'])
    it(`fits 320 px in "${language}" with a default font of 32 px`, async () => {
      const page = await visit(site.url, async (blank) => {
        await blank.setViewport({ width: 320, height: 568 });
        await blank.evaluateOnNewDocument((value) => Object.defineProperty(navigator, 'language', { value }), language);
        await (await blank.createCDPSession()).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
      });
      await shows(page, 'nav', { en: 'Lessons', de: 'Lektionen' }[language]);
      const sizes = (root) => [getComputedStyle(root).fontSize, root.scrollWidth];
      assert.deepEqual(await page.$eval('html', sizes), ['32px', 320]);
    });

  it('counts every game when two tabs start twenty each at once', async () => {
    const first = await visit(site.url);
    const second = await first.browserContext().newPage();
    await second.goto(site.url);
    const players = [await Player.at(first), await Player.at(second)];
    const startTwenty = async (game) => {
      for (let count = 0; count < 20; count++)
        (await game.newGame({ difficulty: 'any' })) && game.play({ type: 'deal' });
    };
    await Promise.all(players.map((player) => player.ask(startTwenty)));
    for (const player of players) await until(() => player.ask((game) => game.statistics[1].played === 40));
  });
}

function embeddingPage({ visit }) {
  it('gives a snippet that makes the game which the options showed', async () => {
    const page = await visit(`${site.url}embed/`);
    const preview = await Player.at(page);
    await preview.ask((game) => game.play({ type: 'deal' }));
    await page.select('[name=suits]', '4');
    await page.click('[name=face-up]');
    await page.type('[name=deal]', '7\n');
    await page.select('[name=lang]', 'de');
    await setColour(page, '--spider-table', '#102030');
    await until(() => preview.ask(({ game }) => game.deal === 7));

    const pasted = await Player.at(await visit(site.page(await textOf(page, '#snippet'))));
    const looks = ({ game, shadowRoot }) => {
      const table = shadowRoot.querySelector('[part~=table]');
      return [game.suits, game.deal, game.rules.faceUp, table.lang, getComputedStyle(table).backgroundColor];
    };
    for (const player of [preview, pasted])
      assert.deepEqual(await player.ask(looks), [4, 7, true, 'de', 'rgb(16, 32, 48)']);

    await page.click('[value=react]');
    await shows(page, '#snippet', "'--spider-table': '#102030'");
    await press(page, 'Copy');
    await until(() => textOf(page, '#copied'));
    await press(page, 'Reset');
    await shows(page, '#snippet', '<SpiderGame></SpiderGame>');
  });

  it('takes a game that is chosen inside the preview into the snippet, and resets the preview too', async () => {
    const page = await visit(`${site.url}embed/`);
    const preview = await Player.at(page);
    await preview.press('New');
    await page.locator('spider-solitaire >>> .suits-4').click();
    await preview.press('Start');
    await shows(page, '#snippet', '<spider-solitaire suits="4">');
    await until(() => preview.ask(({ game }) => game.suits === 4));
    await preview.ask((game) => game.play({ type: 'deal' }) && (game.settings = { theme: 'wine' }));
    await press(page, 'Reset');
    await shows(page, '#snippet', '<spider-solitaire></spider-solitaire>');
    await until(() => preview.ask(({ game, settings }) => game.suits === 1 && settings.theme === 'green'));
  });

  it('keeps the daily deal daily', async () => {
    const page = await visit(`${site.url}embed/`);
    const preview = await Player.at(page);
    await preview.press('New');
    await page.locator('spider-solitaire >>> ::-p-text(Daily)').click();
    await preview.press('Start');
    await shows(page, '#snippet', '<spider-solitaire deal="daily">');
  });

  it('gives the look that is chosen in the preview’s Settings, as a script and as an iframe', async () => {
    const page = await visit(`${site.url}embed/`);
    const preview = await Player.at(page);
    await preview.press('Menu', 'Settings');
    for (const name of ['Wine', 'Traditional', 'Black', 'Four'])
      await page.locator(`spider-solitaire >>> dialog ::-p-text(${name})`).click();
    await shows(page, '#snippet', 'theme="wine" card-back="black" deck="traditional" four-colour>');
    await page.keyboard.press('Escape');
    await setColour(page, '--spider-accent', '#00ff00');
    const script = await textOf(page, '#snippet');
    assert.match(script, /decks\/traditional\.js/);
    await page.click('[value=iframe]');
    const host = await visit(site.page(await textOf(page, '#snippet')));
    const framed = await (await host.$('iframe')).contentFrame();

    const look = (game) => {
      const accent = game.style.getPropertyValue('--spider-accent');
      return [game.theme, game.deck, game.cardBack, game.fourColour, accent];
    };
    for (const player of [preview, await Player.at(framed), await Player.at(await visit(site.page(script)))])
      assert.deepEqual(await player.ask(look), ['wine', 'traditional', 'black', true, '#00ff00']);
  });

  it('shows the preview’s colours in the swatches, and gives only those that were chosen', async () => {
    const page = await visit(`${site.url}embed/`);
    await Player.at(page);
    const swatch = (name) => page.$eval(`[name=--spider-${name}]`, ({ value }) => value);
    const [table, back] = [await swatch('table'), await swatch('card-back')];
    await setColour(page, '--spider-table', '#f0ead8');
    await until(async () => (await swatch('text')) === '#000000');
    assert.doesNotMatch(await textOf(page, '#snippet'), /--spider-text/);
    await setColour(page, '--spider-text', '#ffffff');
    await page.select('[name=theme]', 'wine');
    await page.select('[name=card-back]', 'red');
    await until(async () => ![table, '#f0ead8'].includes(await swatch('table')));
    assert.ok(![back, '#000000'].includes(await swatch('card-back')));
    assert.deepEqual((await textOf(page, '#snippet')).match(/--spider.*/g), ['--spider-text: #ffffff;']);
  });

  it('gives a game with no toolbar a way to play again, in its language', async () => {
    const page = await visit(`${site.url}embed/`);
    await Player.at(page);
    await page.select('[name=toolbar]', 'none');
    await page.select('[name=lang]', 'ja');
    const pasted = await visit(site.page(`<meta charset="utf-8">${await textOf(page, '#snippet')}`));
    const player = await Player.at(pasted);
    await player.ask((game, position) => game.newGame({ position }), LAST_MOVE);
    await player.drag(WINNING_MOVE);
    await pasted.reload();
    const returned = await Player.at(pasted);
    assert.equal((await returned.state()).status, 'won');
    await press(pasted, 'もう一度');
    await until(async () => (await returned.state()).status === 'playing');
  });

  it('keeps its choices for Back, and says how a framework gets the package', async () => {
    // A page that listens for unload is loaded afresh by Back, as any may be.
    const neverFrozen = (page) => page.evaluateOnNewDocument(() => addEventListener('unload', () => {}));
    const page = await visit(`${site.url}embed/`, neverFrozen);
    await Player.at(page);
    await page.select('[name=suits]', '2');
    await page.click('[name=relaxed]');
    await page.click('[value=vue]');
    const snippet = await textOf(page, '#snippet');
    await page.goto(`${site.url}examples/lesson/`);
    await page.goBack();
    const preview = await Player.at(page);
    assert.equal(await textOf(page, '#snippet'), snippet);
    await until(() => preview.ask(({ game }) => game.suits === 2 && game.rules.relaxed));
    await page.waitForSelector('#install', { visible: true });
    await shows(page, '#install', `spider-solitaire-${version}.tgz`);
  });

  it('says why a deal is bad, and keeps it out of the snippet', async () => {
    const page = await visit(`${site.url}embed/`);
    await Player.at(page);
    await page.type('[name=deal]', '"><b>\n');
    await shows(page, '#problem', 'deal must be');
    assert.doesNotMatch(await textOf(page, '#snippet'), /deal/);
  });
}

function examples({ visit }) {
  it('the React page drives the game from its toolbar, and lists a win', async () => {
    const page = await visit(`${site.url}examples/react/`);
    let player = await Player.at(page);
    await page.select('select', '2');
    await press(page, 'New game');
    await until(() => player.ask(({ game, state }) => game.suits === 2 && state.status === 'playing'));
    await player.ask((game) => game.play({ type: 'deal' }));
    await shows(page, '.toolbar', 'Moves 1');
    await press(page, 'Undo');
    await shows(page, '.toolbar', 'Moves 0');
    await page.reload();
    player = await Player.at(page);
    await until(() => page.$eval('select', ({ value }) => value === '2'), 'the suits of the resumed game');

    await player.ask((game, position) => game.newGame({ position }), LAST_MOVE);
    await shows(page, '.toolbar', 'Finish');
    await press(page, 'Finish');
    await shows(page, 'tbody', 'You');
  });

  it('the React page lists a win that New leaves behind, and starts the solver on a double click', async () => {
    const page = await visit(`${site.url}examples/react/`);
    const player = await Player.at(page);
    await player.ask((game, position) => game.newGame({ position }), LAST_MOVE);
    await shows(page, '.toolbar', 'Finish');
    await press(page, 'New game');
    await shows(page, 'tbody', 'You');
    await until(() => player.ask(({ game }) => game.deal !== null));

    await press(page, 'Solve');
    await until(async () => (await player.state()).moveCount > 0);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    assert.equal((await player.state()).autoplaying, true);
    await press(page, 'Stop');
    assert.equal((await player.state()).autoplaying, false);
  });

  it('the React page credits the solver only with a win that it played', async () => {
    const page = await visit(`${site.url}examples/react/`);
    const player = await Player.at(page);
    await player.ask((game) => {
      game.settings = { animation: 'off', finish: 'off' };
    });
    const winners = () => page.$$eval('tbody td:first-child', (cells) => cells.map((cell) => cell.textContent));

    await player.ask((game) => game.newGame({ deal: 1, suits: 1 }));
    await player.ask((game) => game.addEventListener('spider-move', () => game.stop(), { once: true }));
    await press(page, 'Solve');
    await until(async () => (await player.state()).canUndo);
    await press(page, 'Undo');
    const { plan } = await player.ask((game) => game.hint({ peek: true }));
    await player.drag(plan[0]);
    await player.ask((game, moves) => moves.forEach((move) => game.play(move)), plan.slice(1));
    await until(async () => (await winners()).length === 1);

    await player.ask((game, position) => game.newGame({ position }), LAST_MOVE);
    await press(page, 'Solve');
    await until(async () => (await winners()).length === 2);
    assert.deepEqual(await winners(), ['Solver', 'You, with help']);
  });

  it('the lesson refuses a wrong move, shows the right one, and can be played through', async () => {
    const page = await visit(`${site.url}examples/lesson/`);
    const player = await Player.at(page);
    await player.drag({ from: 1, to: 2, count: 1 });
    await shows(page, '#correction', 'one suit');
    assert.equal((await player.state()).moveCount, 0);
    await press(page, 'Start again');
    await until(async () => (await textOf(page, '#correction')) === '', 'the correction to go');
    await press(page, 'Show me');
    await page.waitForSelector('spider-solitaire >>> [data-mark]');

    const line = [
      [1, 0, 1],
      [3, 1, 2],
      [3, 0, 3],
      [1, 3, 2],
    ];
    for (const [from, to, count] of line) await player.play({ from, to, count });
    await player.drag({ from: 4, to: 0, count: 3 });
    await shows(page, '#title', 'Well played');
    assert.equal((await player.state()).position.completed, 3);
    await press(page, 'Start again');
    await shows(page, '#title', 'Build in suit');
  });
}

function everyPage({ visit }) {
  for (const path of PAGES)
    it(`/${path} fits a phone, passes axe, and links only to what is there`, async () => {
      const page = await visit(site.url + path, (page) => page.setViewport(PHONE));
      if (path === 'analysis/') await page.waitForSelector('spider-analysis');
      else await (await Player.at(page)).settle();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      const addresses = await page.$$eval('[href], [src]', (all) => all.map((each) => each.href ?? each.src));
      for (const address of addresses) assert.ok(address.startsWith(site.url) && (await fetch(address)).ok, address);
    });
}

await inBrowsers(
  'the demo',
  (browser) => {
    for (const declare of [homePage, embeddingPage, examples, everyPage]) declare(browser);
  },
  ['chromium'],
);
