import { expect } from 'chai';
import { devtools, itInChromium, until } from '../support/device.js';
import { MIDDLE, withFaceUp } from '../support/positions.js';
import { mount, PHONE } from '../support/table.js';

const position = withFaceUp(MIDDLE);
const MOVE = { type: 'move', from: 0, to: 1, count: 3 };

function add(tag, properties = {}, parent = document.body) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

async function expectPlayable(table) {
  await table.drag(MOVE);
  expect(table.faceUp(1)).to.equal('TS 9S 8S 7S');
  await table.expectDrawn();
}

/** A game with no CSS of its own. */
async function bare(options) {
  const table = await mount({ position, ...options });
  table.element.removeAttribute('style');
  await table.settle();
  await table.settle();
  return table;
}

describe('a bare tag', () => {
  it('is a block of full width, with a height that play never changes', async () => {
    const table = await bare({ size: PHONE });
    const size = () => [table.element.offsetWidth, table.element.offsetHeight];
    expect(size()).to.deep.equal([360, 594]);
    await expectPlayable(table);
    await table.element.hint();
    await table.settle();
    expect(size()).to.deep.equal([360, 594]);
  });

  const boxes = {
    'a flex column': ['display: flex; flex-direction: column; height: 400px', 'flex: 1'],
    'a flex row': ['display: flex; height: 400px', ''],
    'a grid cell': ['display: grid; grid-template-rows: 400px', ''],
    'an inset': ['position: relative; height: 400px', 'position: absolute; inset: 0'],
    'an aspect ratio': ['', 'aspect-ratio: 11 / 4'],
  };
  for (const [name, [outer, own]] of Object.entries(boxes)) {
    it(`fills the box that ${name} gives it`, async () => {
      const table = await bare({ parent: add('div', { style: outer }) });
      table.element.style = own;
      expect([table.part('table').offsetWidth, table.part('table').offsetHeight]).to.deep.equal([1100, 400]);
    });
  }

  it('takes colours from custom properties and parts', async () => {
    const textContent = `spider-solitaire { --spider-table: rgb(1, 2, 3); --spider-red: rgb(4, 5, 6) }
      spider-solitaire::part(toolbar) { background: rgb(7, 8, 9) }`;
    add('style', { textContent });
    const table = await mount({ position });
    expect(getComputedStyle(table.part('table')).backgroundColor).to.equal('rgb(1, 2, 3)');
    expect(getComputedStyle(table.cardsIn(2).at(-1).querySelector('svg')).color).to.equal('rgb(4, 5, 6)');
    expect(getComputedStyle(table.part('toolbar')).backgroundColor).to.equal('rgb(7, 8, 9)');
  });
});

describe('under a forced dark mode', () => {
  /** The brightness on screen, 0 to 255, at shares of an element's width and height. */
  async function brightness(element, across, down) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { data } = await devtools('Page.captureScreenshot', {});
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(picture, -Math.round(x + width * across), -Math.round(y + height * down));
    return context.getImageData(0, 0, 1, 1).data[1];
  }

  itInChromium('a small card keeps black ink on white paper', async () => {
    await devtools('Emulation.setAutoDarkModeOverride', { enabled: true });
    const spade = (await mount({ position, size: PHONE })).cardsIn(1).at(-1);
    const [ink, paper] = [await brightness(spade, 0.5, 0.68), await brightness(spade, 0.1, 0.5)];
    await devtools('Emulation.setAutoDarkModeOverride', {});
    expect(ink).to.be.below(60);
    expect(paper).to.be.above(240);
  });
});

describe('the table can be played', () => {
  it('in a scaled, shifted and scrolled parent', async () => {
    const scroller = add('div', {
      style: 'height: 600px; overflow: auto; transform: translate(60px, 30px) scale(0.7)',
    });
    add('div', { style: 'height: 300px' }, scroller);
    const table = await mount({ position, parent: scroller });
    scroller.scrollTop = 280;
    await expectPlayable(table);
  });

  it("in the page's own modal dialog, which our dialogs and Escape leave open", async () => {
    const dialog = add('dialog');
    dialog.showModal();
    const table = await bare({ parent: dialog });
    await expectPlayable(table);
    await table.press('Menu', 'Close');
    expect(dialog.open).to.equal(true);
  });

  it('on a right-to-left page with aggressive CSS, looking as it does elsewhere', async () => {
    const looks = (table) =>
      [...table.all('button'), ...table.cardsIn(0)].map((each) =>
        [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight].join(),
      );
    // The same scrollbar for both, since the page's font makes the page taller.
    const page = add('div', { style: 'height: 2000px' });
    const plain = await mount({ position, parent: page });
    const expected = looks(plain);
    plain.element.remove();
    const textContent = `* { font: italic 40px/3 serif !important; letter-spacing: 9px; text-transform: uppercase;
      position: static; text-align: right; white-space: pre; color: red; box-sizing: content-box }`;
    add('style', { textContent });
    const table = await mount({ position, parent: Object.assign(page, { dir: 'rtl' }) });
    expect(looks(table)).to.deep.equal(expected);
    await expectPlayable(table);
  });

  it('after starting hidden', async () => {
    const parent = add('div', { hidden: true });
    const table = await mount({ position, parent });
    parent.hidden = false;
    await until(() => table.part('column'));
    await expectPlayable(table);
  });

  it('after moving to another document', async () => {
    const table = await mount({ position });
    const frame = add('iframe', { style: 'position: fixed; inset: 0; width: 800px; height: 700px; border: 0' });
    // Firefox replaces a new frame's first document.
    await new Promise((resolve) => Object.assign(frame, { onload: resolve, srcdoc: '<body style="margin: 0">' }));
    frame.contentDocument.body.append(table.element);
    await until(
      () => table.part('stock').getBoundingClientRect().right <= 800 && table.part('table').offsetWidth === 800,
    );
    await expectPlayable(table);
    await table.press('Menu', 'Close');
  });
});
