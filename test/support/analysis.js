// Drives the elements of the built analysis.js by what is on the screen.
import { mouse, nextFrame, until } from './device.js';
import { separatePress } from './separate-press.js';
import { centre, Table } from './table.js';

await import('/dist/analysis.js');
await customElements.whenDefined('spider-study');

const nameOf = (element) => element.textContent.trim().replace(/\s+/g, ' ');

/** A `<spider-analysis>` or a `<spider-study>`. */
export class Panel {
  constructor(element) {
    this.element = element;
    this.root = element.shadowRoot;
  }

  get table() {
    const element = this.root.querySelector('spider-line-table');
    return element && new Table(element);
  }

  texts(selector) {
    return [...this.root.querySelectorAll(selector)].map(nameOf);
  }

  says(text) {
    return until(() => this.texts('p, .plan').some((said) => said.includes(text)), `the words "${text}"`);
  }

  key(card) {
    return [...this.root.querySelectorAll(`.key[value="${card}"]`)].find((key) => key.checkVisibility());
  }

  async click(find) {
    const control = await until(find);
    control.scrollIntoView({ block: 'nearest' });
    await nextFrame();
    await separatePress(centre(control), mouse.click);
    await this.element.updateComplete;
  }

  /** Presses buttons by name, or the keypad's keys by card, each when it can be pressed. */
  async press(...names) {
    const buttons = () => [...this.root.querySelectorAll('button:not([aria-disabled="true"])')];
    for (const name of names)
      await this.click(
        () => this.key(name) ?? buttons().find((button) => nameOf(button).replace(/ \d+ moves$/, '') === name),
      );
  }

  /** The cards that are drawn in a column, with ? for a back. */
  async column(index) {
    await until(() => this.table?.part('card'), 'the cards');
    await this.table.settle();
    return this.table
      .cardsIn(index)
      .map((card) => card.dataset.card ?? '?')
      .join(' ');
  }
}

export async function place(html) {
  document.body.insertAdjacentHTML('beforeend', html);
  await document.body.lastElementChild.updateComplete;
  return new Panel(document.body.lastElementChild);
}

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});
