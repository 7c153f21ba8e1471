// The packed single file, in the places where pages put it. Each is proved by a hint and a real drag.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { GAME, packedProject, SCRIPT } from '../support/package.js';
import { MIDDLE, withFaceUp } from '../support/positions.js';
import { OVER_THE_PAGE, Player, until } from '../support/player.js';
import { inBrowsers } from '../support/visitor.js';

const { site } = await packedProject();

const HOSTILE_CSS = `<style>
  * { box-sizing: content-box !important; color: red !important; font: italic 40px/3 serif !important;
      letter-spacing: 9px !important; text-align: right !important; text-transform: uppercase !important;
      text-shadow: 2px 2px blue !important; white-space: pre !important; text-indent: 3em !important; }
  div, span, button, svg, path, dialog { display: none !important; fill: red !important; }
</style>`;

const PLACES = {
  'a scaled, shifted and scrolled parent': `
    <div style="transform: translate(70px, 30px) scale(0.7); height: 800px; overflow: auto">
      <div style="height: 900px"></div>${GAME}<div style="height: 900px"></div>
    </div>
    <script>document.querySelector('div').scrollTop = 850</script>`,
  'a zoomed parent': `<div style="zoom: 0.75">${GAME}</div>`,
  'a modal dialog': `<dialog>${GAME}</dialog><script>document.querySelector('dialog').showModal()</script>`,
};

const PHONE = { width: 360, height: 640, isMobile: true, hasTouch: true };

function places({ visit }) {
  for (const [place, markup] of Object.entries(PLACES))
    it(`plays in ${place}`, async () => {
      await (await Player.at(await visit(site.page(SCRIPT + markup)))).followHint();
    });

  it('lets a flex or grid column around it shrink beside a sidebar, and keeps a size in a box that has none', async () => {
    const columns = `<div style="flex: 1">${GAME}</div><div style="flex: none; width: 400px"></div>`;
    const layouts = ['display: flex', 'display: grid; grid-template-columns: 1fr auto', 'width: max-content'];
    const markup = layouts.map((layout) => `<div style="width: 900px; ${layout}">${columns}</div>`).join('');
    const page = await visit(site.page(SCRIPT + markup));
    await page.$$eval('spider-solitaire', (games) => Promise.all(games.map((game) => game.ready)));
    assert.deepEqual(
      await page.$$eval('spider-solitaire', (games) => games.map((game) => game.offsetWidth)),
      [500, 500, 960],
    );
  });

  it('plays in another element’s shadow root', async () => {
    const page = await visit(site.page(`${SCRIPT}<div><template shadowrootmode="open">${GAME}</template></div>`));
    await (await Player.at(page, () => document.querySelector('div').shadowRoot.firstElementChild)).followHint();
  });

  it('plays after being hidden and then shown', async () => {
    const page = await visit(site.page(`${SCRIPT}<div hidden>${GAME}</div>`));
    const player = await Player.at(page);
    await player.ask((game) => (game.parentElement.hidden = false));
    await player.settle();
    await player.followHint();
  });

  it('keeps its game when moved, also into another document whose frame is then removed', async () => {
    const page = await visit(
      site.page(`${SCRIPT}<main></main><iframe hidden style="${OVER_THE_PAGE}"></iframe>${GAME}`),
    );
    // Firefox's automation loses its hold on a node that changes documents, so each call goes through a global.
    await page.evaluate(() => void (window.moved = document.querySelector('spider-solitaire')));
    const evaluate = (action, ...values) => page.evaluate(`(${action})(moved, ...${JSON.stringify(values)})`);
    const player = new Player({ evaluate }, page);
    await player.ask((game) => game.ready.then(() => document.querySelector('main').append(game)));
    await player.followHint();

    await player.ask((game) => {
      document.querySelector('iframe').hidden = false;
      frames[0].document.body.append(game);
    });
    await player.settle();
    await player.followHint();

    await player.ask((game) => {
      document.querySelector('main').append(game);
      document.querySelector('iframe').remove();
    });
    assert.equal((await player.state()).moveCount, 2);
    await player.followHint();
  });
}

/** Whether two pictures look the same. A part that the browser has painted twice may differ in its last bit. */
function lookAlike({ player, picture }, other) {
  const compare = async (...pictures) => {
    const [a, b] = await Promise.all(
      pictures.map(async (text) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height).data;
      }),
    );
    return a.length === b.length && a.every((value, index) => Math.abs(value - b[index]) <= 3);
  };
  return player.page.evaluate(compare, picture, other.picture);
}

function looks({ visit, itInChromium }) {
  /** A picture of the game in a fixed box, on a page with `markup` before it. */
  async function pictureAmid(markup, prepare) {
    const box = 'position: fixed; left: 0; top: 0; width: 900px; height: 600px';
    const page = await visit(site.page(markup + SCRIPT + GAME.replace('>', ` style="${box}">`)), prepare);
    const player = await Player.at(page);
    await player.settle();
    await player.settle();
    return { player, picture: await player.element.screenshot({ encoding: 'base64' }) };
  }

  it('looks the same, and plays, on a right-to-left page with aggressive CSS', async () => {
    const plain = await pictureAmid('');
    const { player, picture } = await pictureAmid(`<html dir="rtl">${HOSTILE_CSS}`);
    assert.ok(await lookAlike({ player, picture }, plain), 'the pictures are the same');
    await player.followHint();
  });

  const darkenOn = (scheme) => async (page) => {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    await (await page.createCDPSession()).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  };
  const spot = ({ player }, { x, y }) =>
    player.page.screenshot({ encoding: 'base64', clip: { x, y, width: 2, height: 2 } });

  itInChromium('looks the same in the browser’s automatic dark mode', async () => {
    const [plain, dark] = [await pictureAmid(''), await pictureAmid('', darkenOn('dark'))];
    assert.ok(await lookAlike(dark, plain), 'the pictures are the same');
    const margin = { x: 950, y: 0 };
    assert.ok((await spot(dark, margin)) !== (await spot(plain, margin)), 'the page itself is darkened');
  });

  // On a light system, as in some apps' web views, Chromium darkens even what has opted out.
  itInChromium('keeps the cards’ faces light where darkening is forced', async () => {
    const [plain, forced] = [await pictureAmid(''), await pictureAmid('', darkenOn('light'))];
    const grip = await plain.player.grip(0);
    const paper = { x: grip.x + 25, y: grip.y };
    assert.ok(!(await lookAlike(forced, plain)), 'darkening is forced');
    assert.ok((await spot(forced, paper)) === (await spot(plain, paper)), 'the paper is the same');
  });
}

function loading({ visit }) {
  it('takes properties set before it is defined, and survives its script being loaded twice', async () => {
    const early = `Object.assign(document.querySelector('spider-solitaire'), { suits: 4, deal: 1, relaxed: true })`;
    const player = await Player.at(
      await visit(site.page(`<spider-solitaire></spider-solitaire><script>${early}</script>${SCRIPT}${SCRIPT}`)),
    );
    assert.deepEqual(await player.ask(({ game }) => [game.suits, game.deal, game.rules.relaxed]), [4, 1, true]);
    await player.followHint();
    // The second copy's exports must reach the element that the first defined.
    await player.ask((game) => {
      window.SpiderSolitaire.addLanguage('de', { menu: 'Speisekarte' });
      game.lang = 'de';
    });
    await player.press('Speisekarte');
  });
}

function phone({ visit, itInChromium }) {
  async function onPhone() {
    const game = `<spider-solitaire start-position="${withFaceUp(MIDDLE)}" style="height: 600px"></spider-solitaire>`;
    const page = await visit(site.page(`${SCRIPT}${game}<p style="height: 3000px"></p>`), (page) =>
      page.setViewport(PHONE),
    );
    const player = await Player.at(page);
    await player.settle();
    return { page, player };
  }

  async function swipe({ touchscreen }, from, to) {
    const STEPS = 5;
    await touchscreen.touchStart(from.x, from.y);
    for (let step = 1; step <= STEPS; step++)
      await touchscreen.touchMove(from.x + ((to.x - from.x) * step) / STEPS, from.y + ((to.y - from.y) * step) / STEPS);
    await touchscreen.touchEnd();
  }

  itInChromium('lets a finger drag a card, and scroll the page from the felt', async () => {
    const { page, player } = await onPhone();
    await swipe(page, await player.grip(0, 3), await player.grip(1));
    await until(async () => (await player.state()).moveCount === 1, 'the move');
    assert.equal(await page.evaluate(() => scrollY), 0);
    await swipe(page, { x: 180, y: 500 }, { x: 180, y: 300 });
    await until(() => page.evaluate(() => scrollY > 0), 'the page to scroll');
  });

  // An emulated phone never zooms on a double tap, so the test reads the style that tells a real one not to.
  itInChromium('takes quick taps on a button as taps, and rules out a zoom', async () => {
    const { page, player } = await onPhone();
    await player.ask((game) => [1, 2].map(() => game.play({ type: 'deal' })));
    const undo = await page.$('spider-solitaire >>> button::-p-text(Undo)');
    await undo.tap();
    await undo.tap();
    await until(async () => (await player.state()).moveCount === 0, 'two undos');
    const touchAction = await undo.evaluate((button) => getComputedStyle(button.closest('[part~=table]')).touchAction);
    assert.equal(touchAction, 'manipulation');
  });
}

await inBrowsers('the single file', (browser) => {
  for (const declare of [places, looks, loading, phone]) declare(browser);
});
