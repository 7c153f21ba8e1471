import { expect } from 'chai';
import 'axe-core/axe.min.js';
import { keyboard, until } from '../support/device.js';
import { DEAL } from '../support/games.js';
import { mount, PHONE } from '../support/table.js';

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

describe('the calendar', () => {
  it('opens a day by keys, and marks the days that are won', async () => {
    const table = await mount({ deal: 'daily' });
    await win(table);
    await table.press('Menu', 'Daily deals');
    expect(table.root.activeElement.ariaLabel).to.match(/\. Won$/);
    expect(textOf(table.dialog)).to.contain('Days won in a row: 1');
    await table.press('Previous month');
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
    await table.press('Menu', 'Statistics');
    expect(textOf(table.dialog)).to.match(/Assisted wins 1.*Win rate 100%/);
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
    await table.press('New game');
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
