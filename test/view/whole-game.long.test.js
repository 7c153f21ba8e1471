import { expect } from 'chai';
import { keyboard, mouse, until } from '../support/device.js';
import { centre, mount } from '../support/table.js';

const MINUTES = 60_000;

/** The solver's line for the position on the table, from the built engine. */
async function winningLine(table) {
  const { loadEngine } = await import('../../dist/engine.js');
  const engine = await loadEngine();
  const solution = await engine.solve(table.state.position, { maxPositions: 2_000_000 });
  engine.dispose();
  expect(solution.status).to.equal('solved');
  return solution.moves;
}

/** Real input takes a few frames a move, and one move is much like the last. */
const BY_HAND_EVERY = 6;

/** Plays the line until nothing is hidden: each deal and a share of the moves by `play`, and the rest by the method. */
async function playUntilAllIsShown(table, play) {
  for (const [index, move] of (await winningLine(table)).entries()) {
    const { columns, stock } = table.state.position;
    if (stock.length === 0 && columns.every(({ down }) => down.length === 0)) return;
    if (move.type === 'deal' || index % BY_HAND_EVERY === 0) {
      await table.settle();
      await play(move);
    } else table.element.play(move);
    expect(table.state.moveCount, JSON.stringify(move)).to.equal(index + 1);
  }
}

async function expectWon(table) {
  await until(() => table.state.status === 'won', 'the win', 2 * MINUTES);
  await table.says('You won!');
  expect(table.state.assisted).to.equal(false);
  await table.expectDrawn();
  const { replay } = await import('../../dist/engine.js');
  expect(replay(table.element.save())).to.include({ won: true, score: table.state.score });
  expect(table.element.statistics[4]).to.include({ played: 1, won: 1 });
}

describe('a whole four-suit game', function () {
  this.timeout(5 * MINUTES);

  it('takes drags at every stage of the solver’s line, and then the Finish button', async () => {
    const table = await mount({ suits: 4, deal: 1 });
    const stock = centre(table.part('stock'));
    let rows = 0;
    await playUntilAllIsShown(table, async (move) => {
      if (move.type === 'move') return table.drag(move);
      // Two clicks in one place would be a double click.
      await mouse.click({ x: stock.x, y: stock.y + (rows++ % 2 ? 20 : -20) });
      await table.settle();
    });
    await table.press('Finish');
    await expectWon(table);
  });

  it('takes keys at every stage, and finishes by key', async () => {
    const table = await mount({ suits: 4, deal: 2 });
    const digit = (column) => `Digit${(column + 1) % 10}`;
    table.part('column').focus();
    await playUntilAllIsShown(table, async ({ type, from, to, count }) => {
      if (type === 'deal') return keyboard.press('d');
      await keyboard.press(digit(from));
      const surplus = table.all('[data-mark="source"]').length - count;
      await keyboard.press(...Array(surplus).fill('ArrowDown'), digit(to));
    });
    await until(() => table.state.canFinish);
    await keyboard.press('f');
    await expectWon(table);
  });
});
