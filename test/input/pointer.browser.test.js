import { expect } from 'chai';
import {
  devtools,
  isChromium,
  itInChromium,
  keyboard,
  mouse,
  pen,
  setViewport,
  touch,
  until,
} from '../support/device.js';
import { MIDDLE, run, withFaceUp } from '../support/positions.js';
import { centre, mount, PHONE, SIDEWAYS } from '../support/table.js';

const position = withFaceUp(MIDDLE);
const withGap = withFaceUp(MIDDLE.with(9, ''));
const marked = (table, mark) => table.all(`[data-mark="${mark}"]`).map((each) => each.dataset.card ?? 'empty');

for (const [name, device] of Object.entries({ mouse, touch, pen })) {
  (name === 'mouse' || isChromium ? describe : describe.skip)(`playing by ${name}`, () => {
    const size = name === 'touch' ? PHONE : undefined;

    it('drags a run, or a part of one', async () => {
      const table = await mount({ position, size });
      await table.drag({ from: 0, to: 5, count: 1 }, device);
      await table.drag({ from: 0, to: 2, count: 2 }, device);
      expect([table.faceUp(5), table.faceUp(2)]).to.deep.equal(['8D 7S', 'TH 9S 8S']);
      await table.expectDrawn();
    });

    it('taps a run to its best place', async () => {
      const table = await mount({ position, size });
      await device.click(table.grip(0, 3));
      expect(table.faceUp(1)).to.equal('TS 9S 8S 7S');
    });

    it('moves one card and deals one row for a double click', async () => {
      const table = await mount({ position: withFaceUp(MIDDLE.with(0, '9H 7S')), size });
      const { x, y } = table.grip(0);
      await device.doubleClick({ x, y: y + 4 });
      expect(table.state.moveCount).to.equal(1);
      await device.doubleClick(centre(table.part('stock')));
      expect([table.state.moveCount, table.state.position.stock.length]).to.deep.equal([2, 40]);
    });
  });
}

(isChromium ? describe : describe.skip)('on a phone', () => {
  it('takes taps and drags from a touch that reports no size', async () => {
    const table = await mount({ position, size: PHONE });
    // The DevTools protocol cannot send such a touch.
    const shrink = (event) => Object.defineProperties(event, { width: { value: 0 }, height: { value: 0 } });
    table.element.addEventListener('pointerdown', shrink, { capture: true });
    await table.drag({ from: 0, to: 5, count: 1 }, touch);
    await touch.click(table.grip(0, 2));
    expect([table.faceUp(5), table.faceUp(1)]).to.deep.equal(['8D 7S', 'TS 9S 8S']);
  });

  it("leaves VoiceOver's press, a mouse of no size, to the click that follows it", async () => {
    const table = await mount({ position, size: PHONE });
    const shrink = (event) => Object.defineProperties(event, { width: { value: 0 }, height: { value: 0 } });
    table.element.addEventListener('pointerdown', shrink, { capture: true });
    await mouse.click(centre(table.part('column', 0)));
    await table.settle();
    expect(marked(table, 'source')).to.have.members(['9S', '8S', '7S']);
  });

  // After touch emulation has been switched, Chromium sends no touch to the next file's page. So touch tests stay here.
  it('offers to move mixed suits that a finger pulls at', async () => {
    await devtools('Emulation.setTouchEmulationEnabled', { enabled: true });
    const mixed = withFaceUp(['KC 8H 7S', '9H', '9S', '8D', ...'KH KH KS KS KD KD'.split(' ')]);
    const table = await mount({ position: mixed, size: PHONE });
    await table.drag({ from: 0, to: 2, count: 2 }, touch);
    await table.says('a run at a time');
    await devtools('Emulation.setTouchEmulationEnabled', { enabled: false });
    expect(table.message).to.match(/reach column\s3/);
  });

  it('does nothing when mixed suits are pulled a little and put back', async () => {
    const table = await mount({
      position: withFaceUp(['KC 8H 7S', '9H', '9S', '8D', ...'KH KH KS KS KD KD'.split(' ')]),
    });
    const start = table.grip(0, 2);
    await touch.drag(start, { x: start.x + 8, y: start.y + 25 });
    await table.settle();
    expect([table.message, table.all('[data-mark]').length]).to.deep.equal(['', 0]);
  });

  it('takes a tap on Undo straight after a flick', async () => {
    await devtools('Emulation.setTouchEmulationEnabled', { enabled: true });
    const table = await mount({ position, size: PHONE });
    const [from, to, undo] = [table.grip(0), table.landing(5), centre(table.control('Undo'))];
    const counts = [];
    table.element.addEventListener('spider-change', ({ detail }) => counts.push(detail.state.moveCount));
    for (let round = 0; round < 3; round++) {
      // Times are given with the touches, so that it is a flick however slow the machine.
      const start = Date.now() / 1000;
      const send = (type, ms, ...touchPoints) =>
        devtools('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + ms / 1000 });
      await send('touchStart', 0, from);
      for (let step = 1; step <= 5; step++)
        await send('touchMove', 8 * step, { x: from.x + ((to.x - from.x) * step) / 5, y: from.y });
      await send('touchEnd', 44);
      await touch.click(undo);
      await until(() => table.state.moveCount === 0, 'the tap on Undo', 3000);
      await table.settle();
    }
    await devtools('Emulation.setTouchEmulationEnabled', { enabled: false });
    expect(counts).to.deep.equal([1, 0, 1, 0, 1, 0]);
  });
});

describe('dragging', () => {
  it('lifts the run and marks where it may land', async () => {
    const table = await mount({ position: withGap });
    const target = table.landing(2);
    await mouse.down(table.grip(0, 3));
    await mouse.move(target);
    await until(() => marked(table, 'over').length);
    expect(marked(table, 'over')).to.deep.equal(['TH']);
    expect(marked(table, 'target')).to.have.members(['TS', 'empty']);
    expect(table.all('.held').map((card) => card.dataset.card)).to.have.members(['9S', '8S', '7S']);
    await mouse.up(target);
    await table.settle();
    expect(table.all('[data-mark]')).to.be.empty;
  });

  it('refuses a drop that is mostly over a wrong column, though it touches a right one', async () => {
    const table = await mount({ position });
    const [legal, illegal] = [table.landing(2), table.landing(3)];
    await mouse.drag(table.grip(0, 3), { x: legal.x * 0.35 + illegal.x * 0.65, y: legal.y });
    await table.says('A card goes on the next higher rank');
    expect(table.state.moveCount).to.equal(0);
  });

  it('takes back a card that is put down a few pixels from where it lay', async () => {
    const table = await mount({ suits: 2, deal: 7, size: PHONE });
    const { x, y } = table.grip(0);
    await mouse.down({ x, y });
    await mouse.move({ x, y: y + 60 });
    await until(() => marked(table, 'target').includes(table.faceUp(1)), 'the next column to be a target');
    await mouse.move({ x: x + 4, y });
    await mouse.up();
    await table.expectDrawn();
    expect([table.state.moveCount, table.message]).to.deep.equal([0, '']);
  });

  it('touches only the held cards while the pointer moves', async () => {
    const table = await mount({ position });
    const { x, y } = table.grip(0, 3);
    await mouse.down({ x, y });
    await mouse.move({ x, y: y + 30 });
    await table.settle();
    const touched = new Set();
    const observer = new MutationObserver((changes) => changes.forEach(({ target }) => touched.add(target)));
    observer.observe(table.root, { attributes: true, childList: true, subtree: true });
    await mouse.move({ x, y: y + 90 });
    observer.disconnect();
    await mouse.up();
    expect([...touched].map((card) => card.dataset.card)).to.have.members(['9S', '8S', '7S']);
  });

  it('says why an action is refused, and puts the cards back', async () => {
    const table = await mount({ position: withGap });
    await table.drag({ from: 0, to: 4, count: 3 });
    await table.says('A card goes on the next higher rank');
    await table.drag({ from: 3, to: 9, count: 2 });
    await table.says('Only cards in order and of one suit move together');
    await mouse.click(centre(table.part('stock')));
    await table.says('Fill every column before you deal');
    expect(table.state.moveCount).to.equal(0);
    await table.expectDrawn();
  });

  const interruptions = {
    Escape: () => keyboard.press('Escape'),
    'a resize': () => setViewport(900, 700),
    'a move by the page': ({ element }) => element.play({ type: 'deal' }),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`loses nothing to ${name}`, async () => {
      const table = await mount({ position });
      const target = table.landing(1);
      await mouse.down(table.grip(0, 3));
      await mouse.move(target);
      await interrupt(table);
      await until(() => table.all('.held').length === 0);
      await mouse.up(target);
      expect(table.faceUp(0)).to.contain('9S 8S 7S');
      await table.expectDrawn();
    });
  }

  itInChromium('loses nothing to a cancelled touch', async () => {
    const table = await mount({ position, size: PHONE });
    await touch.down(table.grip(0, 3));
    await touch.move(table.landing(1));
    await touch.cancel();
    await table.expectDrawn();
    expect(table.state.moveCount).to.equal(0);
  });

  itInChromium('ignores a second finger', async () => {
    const table = await mount({ position, size: PHONE });
    const target = table.landing(1);
    await touch.down(table.grip(0, 3));
    await touch.move(target);
    await touch.addFinger(target, centre(table.part('stock')));
    await touch.up();
    expect([table.faceUp(1), table.state.moveCount]).to.deep.equal(['TS 9S 8S 7S', 1]);
    await table.expectDrawn();
  });

  it('does nothing at a read-only table', async () => {
    const table = await mount({ position, readonly: '' });
    await table.drag({ from: 0, to: 1, count: 3 });
    await mouse.click(table.grip(0, 3));
    await mouse.click(centre(table.part('stock')));
    expect(table.state.moveCount).to.equal(0);
  });
});

describe('tapping', () => {
  it('selects a run for a second tap, by a setting', async () => {
    const table = await mount({ position });
    await table.choose('Selects it');
    await mouse.doubleClick(table.grip(0, 3));
    await table.settle();
    expect(marked(table, 'source')).to.have.members(['9S', '8S', '7S']);
    await mouse.click(table.landing(2));
    expect(table.faceUp(2)).to.equal('TH 9S 8S 7S');
  });

  it('says when a card has nowhere to go', async () => {
    const table = await mount({ position });
    await mouse.click(table.grip(4));
    await table.says('Nowhere to put that');
  });

  it('spreads a tight column while it is pressed', async () => {
    const long = [run('K', '2', 'S'), run('K', '2', 'H'), run('K', '2', 'C')].join(' ');
    const table = await mount({
      position: withFaceUp([long, ...'AS AH AD AC 2D 3D 4D 5D 6D'.split(' ')]),
      size: SIDEWAYS,
    });
    const gap = () => table.grip(0, 19).y - table.grip(0, 20).y;
    const tight = gap();
    await mouse.down(table.grip(0, 20));
    await table.settle();
    expect(gap()).to.be.above(2 * tight);
    await mouse.up();
    await table.settle();
    expect(gap()).to.equal(tight);
  });
});

describe('on a page that scrolls', () => {
  async function swipeUp(point) {
    await touch.down(point);
    for (const step of [20, 40, 60, 80]) await touch.move({ x: point.x, y: point.y - step });
    await touch.up();
  }

  itInChromium('a touch scrolls the page unless it starts on a card that can move', async () => {
    await devtools('Emulation.setTouchEmulationEnabled', { enabled: true });
    const table = await mount({ position, size: PHONE });
    document.body.append(Object.assign(document.createElement('div'), { style: 'height: 2000px' }));
    await table.settle();
    await swipeUp(centre(table.cardsIn(0).at(-1)));
    expect(scrollY).to.equal(0);
    await swipeUp({ x: 180, y: 450 });
    await until(() => scrollY > 0);
    await devtools('Emulation.setTouchEmulationEnabled', { enabled: false });
  });

  it('a read-only table leaves a touch on any card to the page', async () => {
    const table = await mount({ position, readonly: '' });
    const touchAction = () => getComputedStyle(table.cardsIn(0).at(-1)).touchAction;
    expect(touchAction()).to.equal('auto');
    table.element.readonly = false;
    await table.settle();
    expect(touchAction()).to.equal('none');
  });

  it('nothing on the table allows a double tap to zoom', async () => {
    const table = await mount({ position });
    for (const element of [table.part('table'), ...table.all('button')])
      expect(getComputedStyle(element).touchAction).to.equal('manipulation');
  });
});
