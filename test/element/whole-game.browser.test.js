import { expect } from 'chai';
import { loadEngine, opening, replay } from '../../dist/engine.js';
import { mouse, until } from '../support/device.js';
import { record } from '../support/element.js';
import { centre, mount } from '../support/table.js';

const TEN_MINUTES = 600_000;

const hasHiddenCards = ({ columns, stock }) => stock.length > 0 || columns.some(({ down }) => down.length > 0);

describe('a whole game', () => {
  it('of four suits is won by dragging along the solver’s line, and ended by the Finish button', async () => {
    const engine = await loadEngine();
    const { moves } = await engine.solve(opening({ suits: 4, deal: 1 }));
    engine.dispose();
    const table = await mount({ suits: 4, deal: 1 });
    const element = record(table.element);

    for (const move of moves) {
      if (!hasHiddenCards(table.state.position)) break;
      expect(table.control('Finish')).to.equal(undefined);
      if (move.type === 'deal') await mouse.click(centre(table.part('stock')));
      else await table.drag(move);
      await table.settle();
      expect(element.heard('move').at(-1)).to.deep.equal({ move, source: 'player' });
    }
    await table.expectDrawn();

    await table.press('Finish');
    await until(() => table.state.status === 'won');
    await table.says('You won');
    await table.expectDrawn();

    const { game, score, moveCount } = replay(element.save());
    expect(element.heard('move').at(-1).source).to.equal('solver');
    expect(element.heard('win')).to.have.length(1);
    expect(element.heard('win')[0]).to.deep.include({ game, score, moveCount, undoCount: 0, assisted: false });
    expect(element.statistics[4]).to.include({ played: 1, won: 1, bestScore: score });
  }).timeout(TEN_MINUTES);
});
