// Studies, and presses that must do one thing only, with real pointers and keys.
import { expect } from 'chai';
import { devtools, itInChromium, keyboard, mouse, until } from '../support/device.js';
import { ENDGAME, LAST_MOVE } from '../support/positions.js';
import { centre, mount, PHONE } from '../support/table.js';

const DEAL = { type: 'deal' };
/** The win takes more than ten moves, so its hint has all the controls of a long plan. */
const LONG_ENDGAME = 'KS QS JS AH / TS 9S 2H / 8S 7S 3H / 6S 5S 4H / 4S 3S 5H / 2S AS 6H / KH QH / JH TH / 9H 8H / 7H';
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const faces = (table) => table.all('[data-card]').length;
const isStudy = (table) => table.part('table').classList.contains('study');

/** Deals while there are good moves to make, which the review takes for mistakes. */
async function atWorstMistake(options) {
  const table = await mount({ suits: 2, ...options });
  for (let row = 0; row < 3; row++) table.element.play(DEAL);
  await table.press('Menu', 'Review');
  await table.says('Worst decisions');
  await mouse.click(centre(table.root.querySelector('.worst button')));
  await table.says('cut the chance');
  return table;
}

describe('a study', () => {
  it('looks unlike the game, steps by Undo and Redo, and leaves the game as it was', async () => {
    const table = await atWorstMistake();
    const save = table.element.save();
    expect([isStudy(table), table.part('status').textContent]).to.satisfy(([is, text]) => is && /Review/.test(text));
    await table.press('Redo');
    await table.settle();
    const shown = faces(table);
    await table.press('Undo');
    await table.settle();
    expect(faces(table)).to.equal(shown - 10);
    await table.press('Better plan', 'Undo', 'Hint');
    expect([isStudy(table), table.element.save()]).to.deep.equal([true, save]);
    await table.press('Back to your game');
    await table.expectDrawn();
    expect([isStudy(table), table.state.moveCount]).to.deep.equal([false, 3]);
  });

  // Outside the game, Esc is a desktop's close request, as Back is a phone's.
  itInChromium('closes a level at a time on Back', async () => {
    const table = await atWorstMistake();
    await table.press('Better plan');
    table.root.activeElement.blur();
    await keyboard.press('Escape');
    await until(() => table.part('status').textContent.includes('Review'));
    await keyboard.press('Escape');
    await until(() => !isStudy(table));
    expect(table.state.moveCount).to.equal(3);
  });

  it('of a listed game says its cost first, and New finds the player’s own game', async () => {
    const table = await mount();
    table.element.play(DEAL);
    await table.element.load('#spider=1.2.7');
    table.element.play(DEAL);
    table.element.play(DEAL);
    await table.press('Menu', 'Games');
    const review = table.all('.game button').findLast((button) => button.textContent.includes('Review'));
    expect(review.textContent).to.include('Counts as a hint');
    await table.settle();
    await mouse.click(centre(review));
    await table.says('Accuracy');
    await table.press('Undo', 'New', 'Close');
    await table.expectDrawn();
    expect([table.element.game.deal, table.state.moveCount, table.message]).to.deep.equal([7, 2, '']);
  });
});

describe('a press', () => {
  const RUNNING = {
    Finish: [{ position: ENDGAME }, ['Finish']],
    'Play all': [{ position: ENDGAME }, ['Hint', 'Play all']],
    'the solver': [{}, ['Menu', 'Ask the solver', 'Watch the solver']],
    'a preview': [{ position: LONG_ENDGAME }, ['Hint', 'Show 1']],
  };
  for (const [name, [options, buttons]] of Object.entries(RUNNING))
    it(`that stops ${name} does nothing else`, async () => {
      const table = await mount(options);
      table.element.settings = { animation: 'slow' };
      // The long lane below a column's cards, or else the stock.
      const { x, bottom } = table.part('column', 0).getBoundingClientRect();
      const point = options.position ? { x: x + 10, y: bottom - 200 } : centre(table.part('stock'));
      await table.press(...buttons);
      await until(() => table.state.moveCount > 0 || isStudy(table));
      await mouse.down(point);
      const { moveCount } = table.state;
      await table.settle();
      await mouse.up(point);
      await sleep(800);
      expect([table.state.moveCount, table.state.status, isStudy(table)]).to.deep.equal([moveCount, 'playing', false]);
      expect(table.all('[aria-pressed]')).to.deep.equal([]);
    });

  /**
   * The second tap comes once the first has had its effect. It is a pen's, since after other files' touch tests Chromium
   * gives this page a finger's clicks without their pointer events.
   */
  async function doubleTap(table, name) {
    await until(() => table.control(name));
    await table.settle();
    const point = centre(table.control(name));
    const timestamp = Date.now() / 1000 + 1;
    for (const delay of [0, 0.2]) {
      const pen = { ...point, pointerType: 'pen', button: 'left', clickCount: 1, timestamp: timestamp + delay };
      for (const type of ['mousePressed', 'mouseReleased'])
        await devtools('Input.dispatchMouseEvent', { type, ...pen });
      await table.settle();
    }
  }

  itInChromium('twice on Play from here, Better plan or Try again is one act', async () => {
    const table = await atWorstMistake({ size: PHONE });
    for (const name of ['Better plan', 'Try again']) {
      await doubleTap(table, name);
      expect(table.part('status').textContent).to.include(name);
      await keyboard.press('Escape');
      await sleep(1800);
    }
    await doubleTap(table, 'Play from here');
    await sleep(500);
    expect([isStudy(table), table.state.canRedo]).to.deep.equal([false, true]);
  });

  itInChromium('twice on Play stage plays one stage, and twice on Undo takes back two moves', async () => {
    const table = await mount({ position: LONG_ENDGAME, size: PHONE });
    table.element.settings = { animation: 'off' };
    const { stages } = await table.element.hint();
    await doubleTap(table, 'Play stage');
    await sleep(1800);
    expect(table.state.moveCount).to.equal(stages[0].moves.length);
    await table.element.newGame({ deal: 1 });
    for (let row = 0; row < 3; row++) table.element.play(DEAL);
    await doubleTap(table, 'Undo');
    await until(() => table.state.moveCount === 1);
  });

  itInChromium('of Enter that is held on Finish leaves the win on show', async () => {
    const table = await mount({ position: LAST_MOVE });
    (await until(() => table.control('Finish'))).focus();
    const key = { type: 'keyDown', key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };
    for (let count = 0; count < 8; count++) {
      await devtools('Input.dispatchKeyEvent', { ...key, autoRepeat: count > 0 });
      await table.settle();
    }
    await table.says('You won');
    expect([table.state.status, table.dialog]).to.deep.equal(['won', null]);
  });
});
