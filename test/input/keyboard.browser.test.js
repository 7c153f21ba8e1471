import { expect } from 'chai';
import { itInChromium, keyboard, until } from '../support/device.js';
import { MIDDLE, withFaceUp } from '../support/positions.js';
import { mount } from '../support/table.js';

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
    table.control('Menu').focus();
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

  it('takes no keys and no focus from the page', async () => {
    const input = document.body.appendChild(document.createElement('input'));
    input.focus();
    const table = await mount({ position });
    await keyboard.type('12dh');
    expect([input.value, table.state.moveCount]).to.deep.equal(['12dh', 0]);
  });
});
