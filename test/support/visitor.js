// Visits whole pages from Node with real browsers, and plays the game that is on them.
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { wantedBrowsers } from '../../tools/browsers.js';

const PATIENCE_MS = 60_000;
const POLL_MS = 25;

/** Resolves to the first truthy answer of `check`. */
export async function until(check, what = String(check)) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(POLL_MS)) {
    const answer = await check();
    if (answer) return answer;
  }
  assert.fail(`Timed out waiting for ${what}`);
}

/**
 * Declares a suite once for each browser, or for those named in `only`. The suite gets `visit(url, prepare?)`, which
 * opens a page with storage of its own, and `itInChromium`. An uncaught error on any page fails the test.
 */
export async function inBrowsers(title, suite, only) {
  for (const { name, launchOptions } of await wantedBrowsers()) {
    if (only && !only.includes(name)) continue;
    describe(`${title}, in ${name}`, () => {
      let browser;
      const contexts = [];
      const errors = [];
      before(async () => (browser = await puppeteer.launch({ ...launchOptions, timeout: 2 * PATIENCE_MS })));
      after(() => browser?.close());
      afterEach(async () => {
        for (const context of contexts.splice(0)) await context.close();
        assert.deepEqual(errors.splice(0), []);
      });

      async function visit(url, prepare) {
        contexts.push(await browser.createBrowserContext());
        const page = await contexts.at(-1).newPage();
        page.setDefaultTimeout(PATIENCE_MS);
        page.on('pageerror', (error) => errors.push(error.message));
        await page.setViewport({ width: 1000, height: 740 });
        await prepare?.(page);
        await page.goto(url);
        return page;
      }
      suite({ visit, name, itInChromium: name === 'chromium' ? it : () => {} });
    });
  }
}

/** One `<spider-solitaire>` on a page or in a frame. */
export class Player {
  /** Waits for the element that `find` returns when run in `frame`, and for its cards. */
  static async at(frame, find = () => document.querySelector('spider-solitaire')) {
    const element = await until(async () => {
      const found = await frame.evaluateHandle(find);
      return (await found.evaluate((game) => Boolean(game?.ready))) && found;
    }, 'the element');
    await element.evaluate((game) => game.ready);
    return new Player(element, frame.page?.() ?? frame);
  }

  constructor(element, page) {
    this.element = element;
    this.page = page;
  }

  /** Runs `action(element, ...values)` on the page. */
  ask(action, ...values) {
    return this.element.evaluate(action, ...values);
  }

  state() {
    return this.ask((game) => game.state);
  }

  /** The text of what is said on the felt. */
  message() {
    return this.ask((game) =>
      [...game.shadowRoot.querySelectorAll('[part~="message"]')].map((each) => each.textContent).join(' '),
    );
  }

  settle() {
    return this.ask(async (game) => {
      await game.updateComplete;
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      await new Promise((resolve) => game.ownerDocument.defaultView.requestAnimationFrame(resolve));
    });
  }

  /** A point on the screen, near the top edge of the card `count` from a column's end, or of an empty column. */
  async grip(column, count = 1) {
    const target = await this.element.evaluateHandle(
      ({ shadowRoot }, column, count) => {
        const lane = shadowRoot.querySelectorAll('[part~="column"]')[column];
        const box = (element) => element.getBoundingClientRect();
        const cards = [...shadowRoot.querySelectorAll('[part~="card"]')];
        const inLane = cards.filter((card) => Math.abs(box(card).x - box(lane).x) < 1 && box(card).y > box(lane).y - 1);
        return inLane.sort((a, b) => box(a).y - box(b).y).at(-count) ?? lane;
      },
      column,
      count,
    );
    const { x, y, width } = await target.boundingBox();
    return { x: x + width / 2, y: y + width / 8 };
  }

  async drag({ from, to, count }) {
    await this.settle();
    const [start, end] = [await this.grip(from, count), await this.grip(to)];
    const { mouse } = this.page;
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps: 3 });
    await mouse.up();
  }

  /** Drags a move with the mouse, and checks that just that move was made. */
  async play(move) {
    const before = await this.state();
    await this.drag(move);
    await until(async () => (await this.state()).moveCount === before.moveCount + 1, `${JSON.stringify(move)} to land`);
    const { columns } = (await this.state()).position;
    const moved = before.position.columns[move.from].up.slice(-move.count);
    assert.deepEqual(columns[move.to].up.slice(-move.count), moved);
  }

  /** Checks the whole stack: the engine gives a hint, and a real drag plays it. */
  async followHint() {
    const hint = await this.ask((game) => game.hint());
    assert.equal(hint?.move.type, 'move', 'the engine gives a hint');
    await this.play(hint.move);
  }
}
