import { expect } from 'chai';
import { keyboard, mouse, until } from '../support/device.js';
import { pictureOf } from '../support/pixels.js';
import { MIDDLE, withFaceUp } from '../support/positions.js';
import { centre, mount, PHONE, SIDEWAYS } from '../support/table.js';

const position = withFaceUp(MIDDLE);
const deal = (table) => table.element.play({ type: 'deal' });

function transferOf(text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'game.txt'));
  return transfer;
}

/** Presses the controls, and answers the file picker that the last one opens. */
async function pickFile(table, names, text) {
  const input = table.root.querySelector('[type="file"]');
  const opened = new Promise((resolve) => input.addEventListener('click', (event) => resolve(event.preventDefault())));
  await Promise.all([table.press(...names), opened]);
  input.files = transferOf(text).files;
  input.dispatchEvent(new Event('change'));
}

/** Presses the controls, and resolves to the text of the file that the last one offers. */
async function downloaded(table, ...names) {
  let address;
  HTMLAnchorElement.prototype.click = function () {
    address = this.href;
  };
  await table.press(...names);
  delete HTMLAnchorElement.prototype.click;
  return (await fetch(address)).text();
}

/** An export with large figures at every suit count, and a game in the list. */
function longHistory(table) {
  deal(table);
  const row = (index) => `g${index} ${1 + (index % 4)} ${index + 1} 1 ${index + 1} 0 ${index + 1} 4567000 1100 1250 0`;
  const results = Array.from({ length: 4400 }, (_, index) => row(index));
  return JSON.stringify({ ...JSON.parse(table.element.exportData()), results });
}

describe('a new game', () => {
  it('takes suits, variants and a deal number', async () => {
    const table = await mount();
    await table.press('New', '3 suits', 'Allow dealing', 'Lay all', 'By number', 'Deal number');
    await keyboard.press('End', 'Backspace');
    await keyboard.type('14 934\n');
    await until(() => table.element.game.deal === 14934);
    expect(table.element.game).to.deep.include({ suits: 3, rules: { relaxed: true, faceUp: true } });
    await table.expectDrawn();
  });

  it('refuses a bad number, and stays open', async () => {
    const table = await mount();
    await table.press('New', 'By number', 'Deal number');
    await keyboard.type('.5');
    await table.press('Start');
    expect(table.dialog.querySelector('[role="alert"]').textContent).to.contain('from 1 to 2147483647');
    expect(table.element.game.deal).to.equal(1);
  });

  it('leaves Enter on Daily deals to that button', async () => {
    const table = await mount();
    await table.press('New', 'Daily');
    await keyboard.press('Tab', 'Enter');
    expect([table.dialog?.className, table.element.game.deal]).to.deep.equal(['calendar', 1]);
  });

  it('deals the daily deal, and one of a difficulty', async () => {
    const table = await mount();
    await table.press('New', 'Daily', 'Start');
    await until(() => String(table.element.game.deal).startsWith(new Date().getFullYear()));
    const { id } = table.element.game;
    await table.press('New', 'Easy', 'Start');
    await until(() => table.element.game.id !== id);
    expect(table.element.difficulty).to.equal('easy');
  });

  it('asks before a started game is left or restarted', async () => {
    const table = await mount();
    deal(table);
    await table.press('New', 'Start', 'Cancel');
    expect(table.state.moveCount).to.equal(1);
    await table.press('Menu', 'Restart', 'Restart');
    await until(() => table.state.moveCount === 0);
    deal(table);
    await table.press('New', 'Start', 'Leave');
    await until(() => table.element.game.deal !== 1);
  });
});

describe('settings', () => {
  it('change the table, the backs, the deck, the stock and the figures', async () => {
    const table = await mount({ position });
    const look = () => [
      getComputedStyle(table.part('table')).backgroundColor,
      getComputedStyle(table.cardsIn(0)[0]).backgroundColor,
      pictureOf(table.cardsIn(5).at(-1)),
    ];
    const before = look();
    await table.choose('Wine', 'Red', 'Four-colour', 'Left', 'Hide the clock', 'None');
    look().forEach((colour, index) => expect(colour).not.to.equal(before[index]));
    expect(centre(table.part('stock')).x).to.be.below(centre(table.part('column')).x);
    expect(table.all('[part="status"] dt').map((label) => label.textContent)).to.deep.equal(['Moves']);
    await table.press('Menu', 'Settings', 'Reset', 'Reset', 'Close');
    await table.settle();
    expect(look()).to.deep.equal(before);
  });

  it('change the speed of animation, or turn it off', async () => {
    const table = await mount();
    const dealTime = async () => {
      // Flights that follow hard on the last are shorter.
      await new Promise((resolve) => setTimeout(resolve, 400));
      deal(table);
      await table.element.updateComplete;
      return Math.max(0, ...table.root.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime));
    };
    const normal = await dealTime();
    await table.choose('Slow');
    expect(await dealTime()).to.be.above(normal);
    await table.choose('Off');
    expect(await dealTime()).to.equal(0);
  });

  it('turn on sounds, which are off at first', async () => {
    const { start } = AudioScheduledSourceNode.prototype;
    let tones = 0;
    OscillatorNode.prototype.start = function (when) {
      tones++;
      start.call(this, when);
    };
    const table = await mount({ position });
    await table.drag({ from: 0, to: 1, count: 3 });
    expect(tones).to.equal(0);
    await table.choose('Sounds');
    await table.press('Undo');
    delete OscillatorNode.prototype.start;
    expect(tones).to.equal(1);
  });
});

describe('files and links', () => {
  it('saves a game and opens it again', async () => {
    const table = await mount();
    deal(table);
    const saved = await downloaded(table, 'Menu', 'Games', 'Save to a file');
    table.element.remove();
    const other = await mount({ deal: 9 });
    await pickFile(other, ['Menu', 'Games', 'Open a file'], saved);
    await until(() => other.element.game.deal === 1);
    expect(other.state.moveCount).to.equal(1);
  });

  it('opens a dropped position, and says why a bad one is refused, as text', async () => {
    const table = await mount();
    const drop = (text) => {
      const event = Object.defineProperty(new Event('drop', { bubbles: true }), 'dataTransfer', {
        value: transferOf(text),
      });
      table.part('column').dispatchEvent(event);
    };
    drop(position.replace('KH', '<b>'));
    await table.says('That could not be opened');
    expect([table.message.includes('<b>'), table.all('[part="message"] b').length]).to.deep.equal([true, 0]);
    drop('');
    await table.says('That file is empty');
    drop(position);
    await until(() => table.element.game.deal === null);
    await table.expectDrawn();
  });

  it('shows, exports, resets and imports statistics', async () => {
    let table = await mount();
    const played = () => table.dialog.querySelector('.headline dd').textContent;
    deal(table);
    const exported = await downloaded(table, 'Menu', 'Settings', 'Export');
    await table.press('Close', 'Menu', 'Statistics');
    expect(played()).to.equal('1');
    await table.press('Reset', 'Erase');
    expect(played()).to.equal('0');
    table.element.remove();
    table = await mount();
    await pickFile(table, ['Menu', 'Settings', 'Import'], exported);
    await table.press('Add', 'Close', 'Menu', 'Statistics');
    expect(played()).to.equal('1');
  });

  it('lets a game that is only for reading be saved', async () => {
    const table = await mount({ readonly: '', deal: 77 });
    expect(await downloaded(table, 'Menu', 'Save to a file')).to.contain('77');
  });

  it('shares links that lead to the deal and to the game', async () => {
    const table = await mount({ deal: 77 });
    deal(table);
    await table.press('Menu', 'Share', 'Copy');
    await until(() => /copied|selected/.test(table.dialog.querySelector('[role="status"]').textContent));
    const links = [...table.dialog.querySelectorAll('input')].map(({ value }) => value);
    await table.press('Close');
    for (const [moveCount, link] of links.entries()) {
      await table.element.load(link);
      expect([table.element.game.deal, table.state.moveCount]).to.deep.equal([77, moveCount]);
    }
  });
});

describe('statistics', () => {
  it('show one suit count at a time, with the trend of its latest games', async () => {
    const table = await mount({ suits: 2 });
    // Ten games given up, and then four won.
    const ending = (at) => (at <= 10 ? at : `0 ${at} 60000 1100 200 0`);
    const results = Array.from(
      { length: 14 },
      (_, index) => `g${index} 2 ${index + 1} 1 ${index + 1} ${ending(index + 1)}`,
    );
    await table.element.mergeData(JSON.stringify({ ...JSON.parse(table.element.exportData()), results }));
    const texts = (selector) => table.all(selector).map(({ textContent }) => textContent);
    await table.press('Menu', 'Statistics');
    expect(texts('.headline dd, .rate strong')).to.deep.equal(['14', '29%', '4', '40%']);
    await table.press('4 suits');
    expect(texts('.headline dd, .rate strong')).to.deep.equal(['0', '–', '0']);
  });
});

describe('dialogs', () => {
  for (const size of [
    [320, 480],
    [568, 280],
  ]) {
    it(`begin with a menu that needs no scrolling at ${size.join(' × ')}`, async () => {
      const table = await mount({ size });
      await table.press('Menu');
      const body = table.dialog.querySelector('.body');
      expect([body.querySelectorAll('button').length, body.scrollHeight]).to.deep.equal([9, body.clientHeight]);
    });
  }

  for (const size of [PHONE, SIDEWAYS, [320, 256]]) {
    it(`fit a screen of ${size.join(' × ')} without scrolling sideways, in Russian`, async () => {
      const table = await mount({ size, lang: 'ru' });
      await table.element.mergeData(longHistory(table));
      for (const name of [
        'Помощь решателя',
        'Мои игры',
        'Расклады дня',
        'Статистика',
        'Настройки',
        'Поделиться',
        'Как играть',
      ]) {
        await table.press('Меню', name);
        await table.settle();
        const { left, top, right, bottom } = table.dialog.getBoundingClientRect();
        expect(left >= 0 && top >= 0 && right <= size[0] && bottom <= size[1], name).to.equal(true);
        const body = table.dialog.querySelector('.body');
        expect(body.scrollWidth, name).to.be.at.most(body.clientWidth);
        await table.press('Закрыть');
      }
    });
  }

  it('survive the double click that opens them, and close on a click outside', async () => {
    const table = await mount();
    await mouse.doubleClick(centre(table.control('Menu')));
    await table.settle();
    expect(table.dialog).to.exist;
    await mouse.click({ x: 5, y: 690 });
    await until(() => !table.dialog);
  });

  it('stay open when a field’s text is selected and let go of outside', async () => {
    const table = await mount();
    await table.press('Menu', 'Share');
    await table.settle();
    await mouse.drag(centre(table.dialog.querySelector('input')), { x: 5, y: 690 });
    await table.settle();
    expect(table.dialog).to.exist;
  });

  it('stop the clock', async () => {
    const table = await mount();
    deal(table);
    await table.press('Menu');
    const { elapsedMs } = table.state;
    await table.press('Statistics');
    expect(table.state.elapsedMs).to.equal(elapsedMs);
    await table.press('Close');
    await until(() => table.state.elapsedMs > elapsedMs);
  });

  it('close when the game is hidden, so that the page is not left inert', async () => {
    const table = await mount();
    await table.press('Menu');
    table.element.hidden = true;
    await until(() => !table.dialog);
  });

  it('go full screen and back', async () => {
    const table = await mount();
    await table.press('Menu', 'Full screen');
    await until(() => document.fullscreenElement === table.element);
    await until(() => table.element.offsetHeight === innerHeight);
    await table.press('Menu', 'Full screen');
    await until(() => !document.fullscreenElement);
  });
});
