import { expect } from 'chai';
import { devtools, itInChromium, mouse, until } from '../support/device.js';
import { contrast, INK, painted, PAPER, screenshot } from '../support/pixels.js';
import { MIDDLE, withFaceUp } from '../support/positions.js';
import { centre, mount, PHONE } from '../support/table.js';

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
    const table = await mount({ position, size: PHONE });
    expect(getComputedStyle(table.part('table')).backgroundColor).to.equal('rgb(1, 2, 3)');
    expect(painted(table.cardsIn(2).at(-1), ...INK)).to.deep.equal([4, 5, 6, 255]);
    expect(getComputedStyle(table.part('toolbar')).backgroundColor).to.equal('rgb(7, 8, 9)');
  });
});

describe('under a forced dark mode', () => {
  async function expectReadableSpade(table) {
    const spade = table.cardsIn(1).at(-1);
    const seen = await screenshot();
    expect(contrast(seen(spade, ...INK), seen(spade, ...PAPER))).to.be.above(12);
    expect(seen(spade, ...PAPER)[1]).to.be.above(240);
  }

  itInChromium("the browser's own leaves black ink on white paper", async () => {
    await devtools('Emulation.setAutoDarkModeOverride', { enabled: true });
    await expectReadableSpade(await mount({ position, size: PHONE })).finally(() =>
      devtools('Emulation.setAutoDarkModeOverride', {}),
    );
  });

  itInChromium('so does Dark Reader, even when the cards are painted again under it', async () => {
    await new Promise((onload) => add('script', { src: '/node_modules/darkreader/darkreader.js', onload }));
    const table = await mount({ position, size: PHONE });
    const felt = () => getComputedStyle(table.part('table')).color;
    const plain = felt();
    window.DarkReader.enable({});
    try {
      await until(() => felt() !== plain, 'Dark Reader to reach into the game');
      await table.choose('Large print');
      await table.settle();
      await expectReadableSpade(table);
    } finally {
      window.DarkReader.disable();
    }
  });
});

describe('under a translator', () => {
  /** As Chrome does it: each text node gives way to two nested `<font>` elements. */
  function translate(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ data, parentNode }) => data.trim() && parentNode.nodeName !== 'FONT')) {
      const outer = document.createElement('font');
      add('font', { textContent: text.data.toUpperCase() }, outer);
      text.replaceWith(outer);
    }
  }

  it('figures and sentences go on changing, and the rest stays translated', async () => {
    const table = await mount({ position });
    const figures = () => table.all('[part="status"] :is(dt, dd)').map(({ textContent }) => textContent);
    for (const moves of ['1', '2']) {
      translate(table.root);
      table.element.play({ type: 'deal' });
      await table.settle();
      expect(figures().slice(2, 4)).to.deep.equal(['MOVES', moves]);
    }
    await table.press('MENU', 'Daily deals');
    const month = () => table.dialog.querySelector('#month').textContent.toUpperCase();
    const before = month();
    translate(table.root);
    await table.press('PREVIOUS MONTH');
    expect(month()).not.to.equal(before);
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

  for (const transform of ['rotate(90deg)', 'rotate(180deg)', 'rotate(-20deg) scale(0.7)']) {
    it(`under ${transform}`, async () => {
      const table = await mount({ position, size: [640, 640] });
      table.element.style.transform = transform;
      const [card, target] = [0, 5].map((column) => table.all(`[data-card="${table.faceUp(column).slice(-2)}"]`)[0]);
      await mouse.drag(centre(card), centre(target));
      expect(table.faceUp(5)).to.equal('8D 7S');
    });
  }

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
