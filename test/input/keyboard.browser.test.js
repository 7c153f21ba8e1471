import { expect } from 'chai';
import { itInChromium, keyboard, mouse, nextFrame, until } from '../support/device.js';
import { contrast, screenshot } from '../support/pixels.js';
import { ENDGAME, MIDDLE, STUCK, withFaceUp } from '../support/positions.js';
import { ONE_FROM_STUCK } from '../support/stuck.js';
import { centre, mount } from '../support/table.js';

const position = withFaceUp(MIDDLE);

async function focused(options) {
  const table = await mount(options);
  table.part('column').focus();
  return table;
}

describe('playing by keyboard', () => {
  it('reaches the columns with Tab, as one stop, and leaves them again', async () => {
    const table = await mount({ position });
    const after = document.body.appendChild(document.createElement('input'));
    table.control('Pause').focus();
    await keyboard.press('Tab');
    expect(table.root.activeElement === table.part('column')).to.equal(true);
    await keyboard.press('Tab');
    expect(document.activeElement === after).to.equal(true);
  });

  it('takes keys once the page has called focus()', async () => {
    const table = await mount({ position });
    table.element.focus();
    await keyboard.press('Enter', 'ArrowRight', 'Enter');
    expect(table.faceUp(1)).to.equal('TS 9S 8S 7S');
  });

  it('moves with arrows and Enter, and deals from the last stop', async () => {
    const table = await focused({ position });
    await keyboard.press('Enter', 'ArrowRight', 'ArrowRight', 'Enter');
    expect(table.faceUp(2)).to.equal('TH 9S 8S 7S');
    await keyboard.press('Home', 'ArrowLeft', ' ');
    expect(table.state.position.stock).to.have.length(40);
  });

  it('moves with two digits, taking the part of the run that fits', async () => {
    const table = await focused({ position });
    await keyboard.press('Digit1', 'Digit6');
    expect(table.faceUp(5)).to.equal('8D 7S');
    await keyboard.press('Digit1', 'Digit1');
    expect(table.faceUp(1)).to.equal('TS 9S 8S');
  });

  it('moves the marked part of a run for a digit typed twice', async () => {
    const table = await focused({ position });
    table.element.showMove({ type: 'move', from: 0, to: 5, count: 1 });
    await keyboard.press('Digit1', 'Digit1');
    expect([table.faceUp(0), table.faceUp(5)]).to.deep.equal(['9S 8S', '8D 7S']);
  });

  it('presses Finish from the spent stock that it lies on', async () => {
    const table = await focused({ position: ENDGAME });
    await until(() => table.part('stock').getAttribute('aria-label') === 'Finish');
    await keyboard.press('End', 'Enter');
    await table.says('You won!');
  });

  it('shows a ring from the first key, though the page gave the focus without one', async () => {
    const table = await mount({ position });
    table.element.focus({ focusVisible: false });
    await keyboard.press('u');
    await until(() => getComputedStyle(table.part('column'), '::after').outlineStyle === 'solid');
  });

  itInChromium('shows a clear ring around Finish, Resume and New game', async () => {
    const table = await focused({ position: ENDGAME });
    async function expectRingAround(name) {
      const button = await until(() => table.all('.primary').find((each) => each.textContent.includes(name)));
      await keyboard.press('x');
      button.focus();
      await table.settle();
      const seen = await screenshot();
      const outside = (pixels) => seen(button, 0.5, -pixels / button.offsetHeight);
      expect(contrast(outside(3), outside(7)), name).to.be.above(4.5);
    }
    await expectRingAround('Finish');
    await keyboard.press('s');
    await expectRingAround('Resume');
    await keyboard.press('s', 'f');
    await expectRingAround('New game');
  });

  it('takes fewer cards to an empty column', async () => {
    const table = await focused({ position: withFaceUp(MIDDLE.with(9, '')) });
    await keyboard.press('Digit1', 'ArrowDown', 'Digit0');
    expect(table.faceUp(9)).to.equal('8S 7S');
  });

  it('deals, undoes, redoes and hints by letter', async () => {
    const table = await focused({ position });
    const counts = [];
    for (const key of ['d', 'u', 'r', 'Control+z', 'Control+Shift+z', 'z']) {
      await keyboard.press(key);
      counts.push(table.state.moveCount);
    }
    expect(counts).to.deep.equal([1, 0, 1, 0, 1, 0]);
    await keyboard.press('h');
    await until(() => table.all('[data-mark]').length > 0);
    await keyboard.press('Escape');
    await until(() => table.all('[data-mark]').length === 0);
  });

  itInChromium('works on French and Russian layouts', async () => {
    const table = await focused({ position });
    await keyboard.pressOnLayout('&', 'Digit1');
    await keyboard.pressOnLayout('é', 'Digit2');
    expect(table.faceUp(1)).to.equal('TS 9S 8S 7S');
    await keyboard.pressOnLayout('г', 'KeyU');
    await keyboard.pressOnLayout('в', 'KeyD');
    expect([table.faceUp(1).startsWith('TS 9S'), table.state.position.stock.length]).to.deep.equal([false, 40]);
  });

  it('opens and closes dialogs, and gives the focus back', async () => {
    const table = await focused({ position });
    await keyboard.press('F1');
    expect(table.dialog.textContent).to.contain('Deal a row');
    await keyboard.press('d', 'Escape');
    await until(() => !table.dialog);
    expect(table.state.moveCount).to.equal(0);
    expect(table.root.activeElement === table.part('column')).to.equal(true);
  });

  it("keeps every event of a key that it uses from the page's shortcuts, and no other", async () => {
    const table = await focused({ position });
    const heard = [];
    const listening = new AbortController();
    for (const type of ['keydown', 'keypress', 'keyup'])
      addEventListener(type, ({ key }) => heard.push(`${type} ${key}`), { signal: listening.signal });
    await keyboard.press('d', 'x', 'n');
    await table.press('By number');
    table.dialog.querySelector('.field input').select();
    await keyboard.type('42');
    const typed = table.dialog.querySelector('.field input').value;
    await keyboard.press('Escape');
    listening.abort();
    expect([typed, heard]).to.deep.equal(['42', ['keydown x', 'keypress x', 'keyup x']]);
  });

  it("shows the columns' numbers once a key is pressed", async () => {
    const table = await focused({ position });
    const isNumbered = () => getComputedStyle(table.part('column', 2).firstElementChild, '::before').content !== 'none';
    expect(isNumbered()).to.equal(false);
    await keyboard.press('ArrowRight');
    await until(isNumbered);
  });

  it('takes no keys and no focus from the page', async () => {
    const input = document.body.appendChild(document.createElement('input'));
    input.focus();
    const table = await mount({ position });
    await keyboard.type('12dh');
    expect([input.value, table.state.moveCount]).to.deep.equal(['12dh', 0]);
  });
});

describe('on a page that scrolls', () => {
  // The page is long first: a scrollbar that came later would resize the table, and so cancel a drag.
  function onLongPage() {
    const parent = document.body.appendChild(document.createElement('div'));
    parent.style.height = '5000px';
    return mount({ position, parent });
  }

  async function expectScrollBy(key) {
    const before = scrollY;
    const ended = new Promise((resolve) => addEventListener('scrollend', resolve, { once: true }));
    await keyboard.press(key);
    await until(() => scrollY > before, `${key} to scroll`);
    await ended;
  }

  it('the keys that scroll are the page’s after a click or a drag, until another key is pressed', async () => {
    const table = await onLongPage();
    await table.drag({ from: 0, to: 1, count: 3 });
    await expectScrollBy('ArrowDown');
    await mouse.click(centre(table.part('stock')));
    await expectScrollBy(' ');
    expect(table.state.moveCount).to.equal(2);
    scrollTo(0, 0);
    await table.settle();
    await keyboard.press('ArrowRight', 'End', ' ');
    expect([table.state.moveCount, scrollY]).to.deep.equal([3, 0]);
  });

  it('a game that is out of sight takes no keys', async () => {
    const table = await onLongPage();
    table.element.focus();
    await keyboard.press('End');
    scrollTo(0, 1000);
    for (let frames = 0; frames < 3; frames++) await nextFrame();
    await keyboard.press('d', 'Enter');
    await expectScrollBy(' ');
    expect(table.state.moveCount).to.equal(0);
  });
});

describe('when the button under the focus goes away', () => {
  const visiblyFocused = (table) => table.root.querySelector(':focus-visible');

  async function pressEnterOn(table, name) {
    await until(() => table.control(name), name);
    table.element.focus();
    await keyboard.press('ArrowRight');
    table.control(name).focus();
    await keyboard.press('Enter');
  }

  it('Finish hands it to the win panel, where Enter works', async () => {
    const table = await mount({ position: ENDGAME });
    await pressEnterOn(table, 'Finish');
    await until(() => visiblyFocused(table)?.closest('.win'));
    await table.settle();
    await keyboard.press('Enter');
    await until(() => table.dialog);
  });

  it('Close hands it to the column that had it', async () => {
    const table = await mount({ position: STUCK });
    await pressEnterOn(table, 'Close');
    await until(() => visiblyFocused(table) === table.part('column', 1));
  });

  it('so does Rescue', async () => {
    const table = await mount({ position: ONE_FROM_STUCK });
    table.element.play({ type: 'deal' });
    await pressEnterOn(table, 'Rescue');
    await until(() => !table.control('Rescue') && visiblyFocused(table) === table.part('column', 1));
  });
});
