// Drives <spider-solitaire> from the built single file, as a player would: by what is on the screen.
import { expect } from 'chai';
import { mouse, nextFrame, setViewport, until } from './device.js';
import { separatePress } from './separate-press.js';

await new Promise((resolve, reject) => {
  const script = Object.assign(document.createElement('script'), { onload: resolve, onerror: reject });
  script.src = '/dist/spider-solitaire.js';
  document.head.append(script);
});

export const DESKTOP = [1100, 700];
export const PHONE = [360, 640];
export const SIDEWAYS = [640, 360];

export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

const nameOf = (element) => (element.getAttribute('aria-label') ?? element.textContent).trim();

export class Table {
  constructor(element) {
    this.element = element;
    this.root = element.shadowRoot;
  }

  get state() {
    return this.element.state;
  }

  /** A column's face-up cards, as text. */
  faceUp(column) {
    return this.state.position.columns[column].up.join(' ');
  }

  all(selector) {
    return [...this.root.querySelectorAll(selector)];
  }

  part(name, index = 0) {
    return this.all(`[part~="${name}"]`)[index];
  }

  /** The card elements that are drawn in a column, from the bottom card. */
  cardsIn(column) {
    const lane = this.part('column', column).getBoundingClientRect();
    const drawn = this.all('[part="card"]').map((card) => ({ card, box: card.getBoundingClientRect() }));
    const inLane = drawn.filter(({ box }) => Math.abs(box.x - lane.x) < 1 && box.y >= lane.y - 1);
    return inLane.sort((a, b) => a.box.y - b.box.y).map(({ card }) => card);
  }

  /** A point on the strip of the card that heads a column's top `count` cards. */
  grip(column, count = 1) {
    const { x, y, width } = this.cardsIn(column).at(-count).getBoundingClientRect();
    return { x: x + width / 2, y: y + 3 };
  }

  /** Where to let go of a run held by its `grip`, for it to land on a column. */
  landing(column) {
    const { x, y, width } = (this.cardsIn(column).at(-1) ?? this.part('column', column)).getBoundingClientRect();
    return { x: x + width / 2, y: y + 12 };
  }

  get dialog() {
    return this.root.querySelector('dialog[open]');
  }

  get message() {
    return this.all('[part="message"]').map(nameOf).join(' ');
  }

  get announced() {
    return nameOf(this.root.querySelector('[aria-live]'));
  }

  /** The button or label that starts with `name`: in the open dialog, or else on the table. */
  control(name) {
    const controls = [...(this.dialog ?? this.root).querySelectorAll('button, label')];
    return controls.find((each) => nameOf(each) === name) ?? controls.find((each) => nameOf(each).startsWith(name));
  }

  /** Clicks controls by name, one after another, each when it has appeared. */
  async press(...names) {
    for (const name of names) {
      await until(() => this.control(name), `a control named "${name}"`);
      await this.settle();
      this.control(name).scrollIntoView({ block: 'nearest' });
      await separatePress(centre(this.control(name)), mouse.click);
      await this.element.updateComplete;
    }
  }

  /** Changes settings through the menu. */
  async choose(...names) {
    await this.press('Menu', 'Settings', ...names, 'Close');
  }

  async drag({ from, to, count }, device = mouse) {
    await device.drag(this.grip(from, count), this.landing(to));
    await this.settle();
  }

  says(text) {
    return until(() => this.message.includes(text), `the message "${text}"`);
  }

  /** Skips to the end of every animation. */
  async settle() {
    await this.element.updateComplete;
    do {
      for (const animation of this.root.getAnimations()) animation.finish();
      await nextFrame();
    } while (this.root.getAnimations().length > 0);
  }

  /** Checks that the cards on the screen are those of the game, each in its place. */
  async expectDrawn() {
    await this.settle();
    const drawn = this.state.position.columns.map((_, column) =>
      this.cardsIn(column).map((card) => card.dataset.card ?? null),
    );
    expect(drawn).to.deep.equal(this.state.position.columns.map(({ down, up }) => [...down.map(() => null), ...up]));
  }
}

/** Puts a game on the page. `position` is its position text; other options are attributes. */
export async function mount({ size = DESKTOP, parent = document.body, position, ...attributes } = {}) {
  await setViewport(...size);
  const element = document.createElement('spider-solitaire');
  const all = { storage: 'none', ...(position ? { 'start-position': position } : { deal: 1 }), ...attributes };
  for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
  element.style.height = `${size[1]}px`;
  parent.append(element);
  await element.ready;
  const table = new Table(element);
  await table.settle();
  // The celebration comes with the overlays, which are sent for in the task after the first frame.
  await new Promise((resolve) => setTimeout(resolve));
  return table;
}

afterEach(() => {
  document.body.replaceChildren();
  scrollTo(0, 0);
});
