// Plays the game on a real page from Node, through Puppeteer.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { separatePress } from './separate-press.js';

export const PATIENCE_MS = 60_000;
const POLL_MS = 25;

/** A frame with this style has the same coordinates as its page. */
export const OVER_THE_PAGE = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';

/** Resolves to the first truthy answer of `check`. */
export async function until(check, what = String(check)) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(POLL_MS)) {
    const answer = await check();
    if (answer) return answer;
  }
  assert.fail(`Timed out waiting for ${what}`);
}

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

export const shows = (page, selector, text) =>
  until(async () => (await textOf(page, selector)).includes(text), `"${text}" in ${selector}`);

/** One `<spider-solitaire>` on a page, or in a frame that has the style `OVER_THE_PAGE`. */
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

  /** Clicks buttons by name, one after another: in the open dialog, or else on the table. */
  async press(...names) {
    const findButton = ({ shadowRoot }, name) => {
      const buttons = (shadowRoot.querySelector('dialog[open]') ?? shadowRoot).querySelectorAll('button');
      return [...buttons].find((button) => (button.ariaLabel ?? button.textContent).trim().startsWith(name));
    };
    for (const name of names) {
      const button = await until(async () => (await this.element.evaluateHandle(findButton, name)).asElement(), name);
      await this.settle();
      await button.scrollIntoView();
      await separatePress(await button.clickablePoint(), () => button.click());
    }
  }

  /** A point in the game's window, near the top edge of the card `count` from a column's end, or of an empty column. */
  grip(column, count = 1) {
    const locate = ({ shadowRoot }, column, count) => {
      const boxes = (part) =>
        [...shadowRoot.querySelectorAll(`[part~="${part}"]`)].map((each) => each.getBoundingClientRect());
      const lane = boxes('column')[column];
      const cards = boxes('card').filter(({ x, y }) => Math.abs(x - lane.x) < 1 && y > lane.y - 1);
      const { x, y, width } = cards.sort((a, b) => a.y - b.y).at(-count) ?? lane;
      return { x: x + width / 2, y: y + width / 8 };
    };
    return this.ask(locate, column, count);
  }

  async drag(move) {
    await this.settle();
    await this.dragNow(move);
  }

  /** Drags from where the cards are at this moment, in `steps` movements of the mouse. */
  async dragNow({ from, to, count }, steps = 3) {
    const [start, end] = [await this.grip(from, count), await this.grip(to)];
    const { mouse } = this.page;
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps });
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

  /** Wins the game, or a new one with these options, without a peek: another table finds the line. */
  win(options) {
    return this.ask(async (game, options) => {
      if (options) await game.newGame(options);
      const other = Object.assign(document.createElement('spider-solitaire'), { storage: 'none' });
      await document.body.appendChild(other).load(game.save());
      const { plan } = await other.hint({ peek: true });
      other.remove();
      for (const move of plan) game.play(move);
      await game.updateComplete;
    }, options);
  }

  /** Checks the whole stack: the engine gives a hint, and a real drag plays it. */
  async followHint() {
    const hint = await this.ask((game) => game.hint());
    assert.equal(hint?.move.type, 'move', 'the engine gives a hint');
    await this.play(hint.move);
  }
}
