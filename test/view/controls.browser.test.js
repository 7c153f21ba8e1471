import { expect } from 'chai';
import { keyboard, mouse, until } from '../support/device.js';
import { ENDGAME, MIDDLE, run, withFaceUp } from '../support/positions.js';
import { ONE_FROM_STUCK } from '../support/stuck.js';
import { centre, DESKTOP, mount, PHONE, SIDEWAYS } from '../support/table.js';

const position = withFaceUp(MIDDLE);
const SMALL_PHONE = [320, 568];
const LOW_PHONE = [740, 280];
const boxOf = (element) => element.getBoundingClientRect();

describe('Finish', () => {
  for (const size of [PHONE, SIDEWAYS, DESKTOP]) {
    it(`comes and goes without moving a button, and takes a double click, at ${size.join(' × ')}`, async () => {
      const table = await mount({ position, size });
      const places = () => table.all('[part="toolbar"] button, [part="status"] button').map(centre);
      const before = places();
      await table.element.load(ENDGAME);
      await until(() => table.control('Finish'));
      await table.settle();
      expect(places()).to.deep.equal(before);
      await mouse.doubleClick(centre(table.control('Finish')));
      await table.says('You won!');
      expect([places(), table.dialog]).to.deep.equal([before, null]);
    });
  }

  for (const stockSide of ['left', 'right']) {
    it(`stays on a small table under a long name, with the stock on the ${stockSide}`, async () => {
      const table = await mount({ position: ENDGAME, size: SMALL_PHONE });
      table.element.lang = 'ru';
      table.element.settings = { stockSide };
      await until(() => table.control('Доиграть'));
      const [button, felt] = [table.control('Доиграть'), table.part('table')].map(boxOf);
      expect([button.left > felt.left, button.right < felt.right]).to.deep.equal([true, true]);
    });
  }
});

it('keeps a notice off the columns of an upright phone', async () => {
  const table = await mount({ position, size: SMALL_PHONE });
  table.element.play({ type: 'move', from: 0, to: 0, count: 1 });
  await until(() => table.part('message'));
  await table.settle();
  expect(boxOf(table.part('message')).top).to.be.at.least(boxOf(table.part('column')).bottom);
});

describe('the stuck panel', () => {
  async function stuck(options) {
    const table = await mount({ position: ONE_FROM_STUCK, ...options });
    table.element.play({ type: 'deal' });
    await until(() => table.part('message'));
    await table.settle();
    return table;
  }

  it('offers Restart', async () => {
    const table = await stuck();
    await table.press('Restart');
    await until(() => table.dialog);
    await table.press('Restart');
    await until(() => table.state.moveCount === 0 && table.message === '');
  });

  it('closes on Esc', async () => {
    const table = await stuck();
    table.element.focus();
    await keyboard.press('Escape');
    expect([table.message, table.state.stuck]).to.deep.equal(['', true]);
  });

  it('is one slim row on a low screen, even in Russian', async () => {
    const table = await stuck({ size: LOW_PHONE, lang: 'ru' });
    expect(table.part('message').querySelectorAll('button')).to.have.length(6);
    expect(boxOf(table.part('message')).height).to.be.below(45);
  });
});

describe('a hint on a low screen', () => {
  it('takes no room from a long column', async () => {
    const table = await mount({ position: withFaceUp(MIDDLE.with(4, run('K', '2', 'H'))), size: LOW_PHONE });
    const tops = () => table.cardsIn(4).map((card) => boxOf(card).top);
    const before = tops();
    await table.press('Hint');
    await until(() => table.all('.dock .panel').length > 0);
    await table.settle();
    await table.settle();
    tops().forEach((top, index) => expect(top).to.be.closeTo(before[index], 2));
  });
});

describe('the status and the toolbar', () => {
  for (const size of [SMALL_PHONE, LOW_PHONE, [640, 700]]) {
    it(`fit in Russian with the light on, at ${size.join(' × ')}`, async () => {
      const table = await mount({ position, size });
      await table.choose('Can I still win?');
      table.element.lang = 'ru';
      await until(() => /Выигрыш|Неясно/.test(table.part('status').textContent));
      const items = table.all('[part="status"] :is(dl > div, .verdict, button), [part="toolbar"] button');
      for (const [index, item] of items.entries()) {
        const { left, right, top, bottom } = boxOf(item);
        expect(left >= 0 && right <= size[0] && top >= 0 && bottom <= size[1], item.textContent).to.equal(true);
        const overlaps = (other) =>
          other.left < right - 1 && other.right > left + 1 && other.top < bottom - 1 && other.bottom > top + 1;
        expect(
          items
            .slice(index + 1)
            .map(boxOf)
            .some(overlaps),
          item.textContent,
        ).to.equal(false);
      }
    });
  }
});

describe('a paused game', () => {
  it('shows no face to the eye or to a screen reader, and goes on from Resume', async () => {
    const table = await mount({ position });
    await table.press('Pause the game');
    expect(table.state.paused).to.equal(true);
    expect(table.all('[data-card], [aria-label*="spades"]')).to.be.empty;
    expect(table.all('[part="card"]:not(.in-stock) canvas')).to.be.empty;
    await table.press('Resume');
    await table.expectDrawn();
  });

  it('is paused and resumed by keys, which keep the focus', async () => {
    const table = await mount({ position });
    table.element.focus();
    const paused = [];
    for (const key of ['s', 's', 's', 'Enter', 's', 'Escape']) {
      await keyboard.press(key);
      paused.push(table.state.paused);
    }
    expect(paused).to.deep.equal([true, false, true, false, true, false]);
    expect(table.root.activeElement === table.part('column')).to.equal(true);
  });
});

it('lists in How to play only the keys that the page leaves the player', async () => {
  const table = await mount({ position });
  table.element.openDialog('help');
  const keys = () => table.all('dialog kbd').map(({ textContent }) => textContent);
  await until(() => keys().length > 0);
  const all = keys();
  Object.assign(table.element, { assist: 'none', toolbar: 'none' });
  await until(() => keys().length < all.length);
  expect(all.filter((key) => !keys().includes(key)).join('')).to.equal('HPJKGANM');
});
