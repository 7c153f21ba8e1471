import { expect } from 'chai';
import 'axe-core/axe.min.js';
import { keyboard, mouse, until } from '../support/device.js';
import { DEAL } from '../support/games.js';
import { centre, mount, PHONE } from '../support/table.js';

const today = () => Number(new Date().toLocaleDateString('sv').replaceAll('-', ''));
const textOf = (element) => element.innerText.replace(/\s+/g, ' ').trim();

/** Wins the game without a peek, by a line that another table found. */
async function win({ element }, detours = 0) {
  const other = document.body.appendChild(
    Object.assign(document.createElement('spider-solitaire'), { storage: 'none' }),
  );
  await other.load(element.save());
  const { plan } = await other.hint({ peek: true });
  other.remove();
  for (let count = 0; count < detours; count++) element.play(plan[0]) && element.undo();
  plan.forEach((move) => element.play(move));
  await element.updateComplete;
}

describe('the list of games', () => {
  it('goes on with a game that was put aside, and gives one up', async () => {
    const table = await mount();
    const { element } = table;
    element.play(DEAL);
    await element.load('#spider=1.2.7');
    await table.press('Menu', 'Games');
    expect(textOf(table.dialog)).to.match(/Unfinished .*Deal 1 .* 1 suit · 1 move/);
    await table.press('Continue');
    await until(() => element.game.deal === 1);
    await table.expectDrawn();
    await table.press('Menu', 'Games', 'Give up', 'Give up');
    await until(() => /Recent Deal 1 ?Given up/.test(textOf(table.dialog)));
    await table.press('Play again');
    await until(() => element.game.deal === 1 && table.state.moveCount === 0);
  });
});

describe('a row of the list', () => {
  it('has its buttons in the same places as every other', async () => {
    const table = await mount({ size: PHONE });
    await win(table);
    await table.element.newGame({ deal: 2 });
    table.element.play(DEAL);
    await table.press('Menu', 'Games');
    const reviews = table.all('.game button').filter((each) => textOf(each).startsWith('Review'));
    expect(reviews.map(({ offsetLeft }) => offsetLeft)).to.deep.equal(Array(2).fill(reviews[0].offsetLeft));
    await table.press('Give up');
    expect(textOf(table.dialog)).to.contain('Your streak of wins will end');
  });
});

describe('Import', () => {
  it('leaves Settings open, with a word on what happened', async () => {
    const table = await mount();
    await table.press('Menu', 'Settings');
    const files = new DataTransfer();
    files.items.add(new File([await (await fetch('/test/storage/fixtures/data-v2.json')).blob()], 'backup.json'));
    Object.assign(table.all('[type=file]')[0], { files: files.files }).dispatchEvent(new Event('change'));
    await table.press('Add');
    await until(() => /^Settings.*settings imported/.test(textOf(table.dialog)));
  });
});

describe('a pause', () => {
  it('greys what the menu cannot do, and ends at the button that began it', async () => {
    const table = await mount();
    table.element.play(DEAL);
    await table.press('Pause', 'Menu');
    const greyed = () => table.all('dialog [aria-disabled=true]').map(textOf);
    expect(greyed()).to.deep.equal(['Review Counts as a hint']);
    await table.press('Ask the solver');
    expect(greyed().join()).to.match(/^Winning move.*Watch the solver.*Rescue/);
    await table.press('Close');
    await mouse.click(centre(table.all('.status button')[0]));
    expect(table.state.paused).to.equal(false);
  });
});

describe('the calendar', () => {
  it('deals the suits that were chosen in New, and New goes on with today’s game', async () => {
    const table = await mount();
    await table.press('New', '2 suits', 'Daily', 'Daily deals');
    await keyboard.press('Enter');
    await until(() => table.element.game.deal === today());
    const { game } = table.element;
    table.element.play(DEAL);
    await table.press('New', 'Daily', 'Start');
    await table.element.ready;
    expect([game.suits, table.element.game, table.state.moveCount, table.dialog]).to.deep.equal([2, game, 1, null]);
  });

  it('opens a day by keys, and marks the days that are won', async () => {
    const table = await mount({ deal: 'daily', suits: 2 });
    await win(table);
    await table.press('Menu', 'Daily deals');
    expect(table.root.activeElement.ariaLabel).to.match(/\. Won\. 2 suits$/);
    expect(table.root.activeElement.querySelectorAll('path')).to.have.length(2);
    expect(textOf(table.dialog)).to.contain('1 day won');
    expect(textOf(table.dialog)).to.contain('Days won in a row: 1');
    await table.press('Previous month');
    expect(textOf(table.dialog)).to.contain('0 days won');
    await keyboard.press('Tab', 'Tab', 'ArrowDown', 'ArrowRight', 'Enter');
    await until(() => table.element.game.deal !== today());
    expect([table.element.game.deal % 100, table.element.game.deal < today()]).to.deep.equal([9, true]);
  });
});

describe('a win', () => {
  it('says what it beat, and is shared as a short result', async () => {
    const table = await mount();
    await win(table, 200);
    expect(table.message).to.not.contain('New best');
    await table.element.newGame({ deal: 2 });
    await win(table);
    expect(textOf(table.root.querySelector('.win'))).to.match(/Score \d+ New best.*best streak yet: 2 in a row/);

    const shared = new Promise((resolve) => (navigator.share = async (data) => resolve(data)));
    await table.press('Share', 'Share');
    delete navigator.share;
    expect((await shared).text).to.match(
      /^Spider solitaire · Deal 2 · 1 suit\nWon: \d+ moves · .*\n.*#spider=1\.1\.2$/,
    );
  });

  it('with the light on shows in the win rate and among the latest games', async () => {
    const table = await mount();
    table.element.settings = { winLight: true };
    await win(table);
    expect(table.message).to.contain('A win with such help sets no record');
    await table.press('Menu', 'Statistics');
    expect(textOf(table.dialog)).to.match(/Win rate 100%.*Assisted wins 1/);
    expect(table.dialog.querySelector('[role=img]').ariaLabel).to.equal('Won: 1 of the latest 1');
  });
});

describe('a chosen grade', () => {
  it('is named in the menu and offered again, on a page that asks for winnable deals', async () => {
    const table = await mount({ deal: '', difficulty: 'winnable' });
    await table.press('New', 'Hard', 'Start');
    await table.element.ready;
    await table.press('Menu');
    expect(textOf(table.dialog)).to.contain('1 suit · Hard');
    await table.press('Close', 'New');
    expect(table.dialog.querySelector('[name=difficulty]:checked').value).to.equal('hard');
  });
});

describe('axe', () => {
  it('finds no violation in the dialogs of a library that has games in it', async () => {
    const table = await mount({ deal: 2, size: PHONE });
    table.element.play(DEAL);
    await table.element.load(`#spider=1.1.${today()}`);
    await win(table);
    for (const name of ['Games', 'Daily deals', 'Statistics', 'Share']) {
      await table.press('Menu', name);
      await table.settle();
      const { violations } = await window.axe.run(table.dialog, { rules: { 'target-size': { enabled: true } } });
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`).join('\n'), name).to.equal('');
      await table.press('Close');
    }
  });
});
