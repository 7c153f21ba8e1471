import { expect } from 'chai';
import 'axe-core/axe.min.js';
import { emulateMedia, isChromium, itInChromium, keyboard, until } from '../support/device.js';
import { INK, painted, PAPER } from '../support/pixels.js';
import { ENDGAME, MIDDLE, STUCK, withFaceUp } from '../support/positions.js';
import { DESKTOP, mount, PHONE, SIDEWAYS } from '../support/table.js';

const position = withFaceUp(MIDDLE);
const label = (element) => element.getAttribute('aria-label');

async function expectNoViolations(table, state) {
  await table.settle();
  const { violations } = await window.axe.run(table.element, { rules: { 'target-size': { enabled: true } } });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
  expect(found.join('\n'), state).to.equal('');
}

describe('axe finds no violation', function () {
  this.timeout(180_000);

  for (const size of [PHONE, SIDEWAYS, DESKTOP]) {
    it(`in any state of the table at ${size.join(' × ')}`, async () => {
      const table = await mount({ position, size });
      await table.press('Hint');
      await table.says('Hint 1');
      await keyboard.press('Digit5', 'Digit5');
      await table.says('Nowhere');
      await expectNoViolations(table, 'a hint and a refusal');
      await table.element.load(STUCK);
      await table.says('No moves');
      await expectNoViolations(table, 'stuck');
      await table.element.newGame({ suits: 1, deal: 1 });
      await table.choose('Can I still win?');
      await table.press('Menu', 'Ask the solver', 'Watch the solver', 'Pause');
      await expectNoViolations(table, 'watching');
      await table.element.load(ENDGAME);
      await table.press('Finish');
      await table.says('You won!');
      await expectNoViolations(table, 'won');
      await table.press('Review');
      await expectNoViolations(table, 'the review');
    });
  }

  it('in any dialog', async () => {
    const table = await mount({ position, size: PHONE });
    table.element.play({ type: 'deal' });
    const items = ['Ask the solver', 'Statistics', 'Settings', 'Share', 'How to play', 'Restart'];
    for (const path of [['New'], ['New', 'By number', 'Start'], ['Menu'], ...items.map((item) => ['Menu', item])]) {
      await table.press(...path);
      await expectNoViolations(table, path.join());
      await keyboard.press('Escape');
      await until(() => !table.dialog);
    }
  });
});

describe('a screen reader', () => {
  it('is given short names that keep face-down cards secret', async () => {
    const table = await mount({ position });
    expect(label(table.part('column', 0))).to.equal('Column 1: 9 to 7 of spades, 5 face down');
    expect(label(table.part('column', 3))).to.equal('Column 4: 4 of clubs, 5 of diamonds, 4 face down');
    expect(label(table.part('stock'))).to.equal('Deal a row: 5 left');
    expect(label(table.part('home'))).to.equal('Runs home: 0 of 8');
  });

  it('plays by activating columns, and hears each step', async () => {
    const table = await mount({ position });
    const hear = async (action) => {
      await action();
      await table.settle();
      return table.announced;
    };
    const activate = (part, index) => hear(() => table.part(part, index).click());
    expect(await activate('column', 0)).to.equal('9 to 7 of spades picked. Choose a column.');
    expect(await hear(() => table.control('Take fewer').click())).to.contain('8 to 7 of spades picked');
    expect(await activate('column', 4)).to.contain('A card goes on the next higher rank');
    await activate('column', 0);
    expect(await activate('column', 1)).to.match(
      /^9 to 7 of spades: column 1 to column 2. Turned up in column 1: \w+ of/,
    );
    expect(await hear(() => table.element.undo())).to.equal('Undone.');
    expect(await hear(() => table.element.hint())).to.match(/^Hint: .+: column \d+ to column \d+\. [A-Z]/);
    expect(await activate('stock')).to.match(/^Dealt: ace of spades, (\w+ of \w+, ){8}\w+ of \w+\.$/);
  });

  it('hears a run go home, and the win, and keeps its keys', async () => {
    const table = await mount({ position: ENDGAME });
    for (const [from, count] of [
      [3, 3],
      [2, 3],
    ])
      table.element.play({ type: 'move', from, to: 0, count });
    await until(() => table.announced.includes('Runs home: 7 of 8.'));
    await table.press('Finish');
    await until(() => table.announced.includes('You won!'));
    await keyboard.press('n');
    expect(table.dialog.textContent).to.contain('New game');
  });
});

describe('forced colours', () => {
  afterEach(() => isChromium && emulateMedia());

  itInChromium('leave the cards their own colours, and the marks visible', async () => {
    const table = await mount({ position, size: PHONE });
    const heart = table.cardsIn(2).at(-1);
    const colours = () => [painted(heart, ...INK), painted(heart, ...PAPER)];
    const [before, felt] = [colours(), getComputedStyle(table.part('table')).backgroundColor];
    await emulateMedia({ 'forced-colors': 'active' });
    expect(getComputedStyle(table.part('table')).backgroundColor).not.to.equal(felt);
    await table.choose('Large print', 'Standard');
    expect(colours()).to.deep.equal(before);
    const plain = getComputedStyle(heart).boxShadow;
    table.part('column', 0).click();
    await until(() => getComputedStyle(heart).boxShadow !== plain);
  });
});

describe('the language', () => {
  it('is the nearest lang, through shadow roots, and follows it', async () => {
    const outer = document.body.appendChild(Object.assign(document.createElement('div'), { lang: 'ru-RU' }));
    const table = await mount({ position, parent: outer.attachShadow({ mode: 'open' }) });
    const english = await mount({ position });
    expect(label(table.part('column', 8))).to.equal('Столбец 9: дама треф, закрытых карт: 4');
    expect(english.control('Undo')).to.exist;
    outer.lang = 'fi';
    await until(() => table.control('Undo'));
    expect(table.part('table').lang).to.equal('en');
  });

  it('names the months of the calendar that the days are in', async () => {
    customElements.get('spider-solitaire').addLanguage('fa', { direction: 'rtl' });
    const table = await mount({ lang: 'fa' });
    await table.press('Menu', 'Daily deals');
    const month = new Date().toLocaleDateString('fa-u-ca-gregory', { month: 'long' });
    expect(table.dialog.querySelector('#month').textContent).to.contain(month).and.contain(new Date().getFullYear());
  });

  it('can be added by the page, also to a game in progress', async () => {
    const table = await mount({ lang: 'he' });
    customElements.get('spider-solitaire').addLanguage('he', { direction: 'rtl', undo: '<b>בטל</b>' });
    await until(() => table.control('<b>בטל</b>'));
    expect([table.part('table').dir, Boolean(table.control('Redo'))]).to.deep.equal(['rtl', true]);
  });
});
