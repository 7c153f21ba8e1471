import { expect } from 'chai';
import { emulateMedia, itInChromium, keyboard, mouse, nextFrame, until } from '../support/device.js';
import { contrast, painted, rankRows, screenshot } from '../support/pixels.js';
import { ENDGAME, LAST_MOVE, MIDDLE, run, STUCK, withFaceUp } from '../support/positions.js';
import { centre, DESKTOP, mount, PHONE, SIDEWAYS } from '../support/table.js';

const position = withFaceUp(MIDDLE);
const MOVE = { type: 'move', from: 0, to: 1, count: 3 };
const WINNING_MOVE = { type: 'move', from: 1, to: 0, count: 2 };
const flying = (table) => table.all('.moving').length;

describe('the cards', () => {
  it('keep their elements as they fly', async () => {
    const table = await mount({ position });
    const moved = table.cardsIn(0).slice(-3);
    table.element.play(MOVE);
    await table.element.updateComplete;
    expect(moved.every((card) => card.getAnimations().length > 0)).to.equal(true);
    await table.settle();
    expect(table.cardsIn(1).slice(-3)).to.have.ordered.members(moved);
  });

  it('turn over behind a back, and leave no finished animation in effect', async () => {
    const table = await mount({ position });
    const turned = table.cardsIn(0).at(-4);
    table.element.play(MOVE);
    await table.element.updateComplete;
    expect(getComputedStyle(turned.querySelector('.cover')).opacity).to.equal('1');
    for (const animation of table.root.getAnimations()) animation.finish();
    expect(table.root.getAnimations()).to.be.empty;
    await until(() => !turned.querySelector('.cover'));
  });

  it('carry data-card only where they show, so not under the kings at home', async () => {
    const table = await mount({ position: LAST_MOVE });
    expect(table.all('[data-card="AS"]')).to.deep.equal(table.cardsIn(1).slice(-1));
    expect(table.all('[data-card="KS"]')).to.have.length(8);
  });

  it('give nothing away while face down, even in the moment after an undo', async () => {
    const table = await mount({ position });
    const hidden = table.cardsIn(0).at(-4);
    table.element.play(MOVE);
    await table.settle();
    expect(hidden.dataset.card).to.have.length(2);
    table.element.undo();
    await table.element.updateComplete;
    expect([hidden.dataset.card, hidden.childElementCount]).to.deep.equal([undefined, 0]);
    expect(table.all('[data-card]')).to.have.length(MIDDLE.join(' ').split(' ').length);
  });

  itInChromium('are dimmed, but only a little, where they cannot move', async () => {
    const table = await mount({ position });
    const seen = await screenshot();
    const paper = (column, index) => seen(table.cardsIn(column).at(index), 0.85, 0.1);
    expect(contrast(paper(3, -2), paper(3, -1))).to.be.within(1.1, 1.25);
    expect(paper(0, -3)).to.deep.equal(paper(3, -1));
    await table.drag({ from: 0, to: 2, count: 3 });
    expect((await screenshot())(table.cardsIn(2).at(-4), 0.85, 0.1)).to.deep.equal(paper(3, -2));
  });

  it('all land after a burst of moves, undos and new games', async () => {
    const table = await mount({ suits: 4 });
    const { element } = table;
    const deal = () => element.play({ type: 'deal' });
    const actions = [deal, deal, () => element.undo(), () => element.redo(), () => element.restart(), deal];
    for (const action of [...actions, () => element.newGame({ suits: 2, deal: 5 }), ...actions]) {
      await action();
      await nextFrame();
    }
    await until(() => table.root.getAnimations().length === 0);
    await table.expectDrawn();
    expect([flying(table), table.all('[part="card"]').length]).to.deep.equal([0, 104]);
  });

  for (const size of [PHONE, SIDEWAYS, DESKTOP]) {
    it(`stay on the table and readable in a column of 30, at ${size.join(' × ')}`, async () => {
      const long = [run('K', '2', 'S'), run('K', '2', 'H'), run('K', '8', 'C')].join(' ');
      const table = await mount({ position: withFaceUp([long, ...'AS AH AD AC 2D 3D 4D 5D 6D'.split(' ')]), size });
      const cards = table.cardsIn(0).slice(-30);
      expect(cards.at(-1).getBoundingClientRect().bottom).to.be.at.most(size[1]);
      cards.slice(1).forEach((next, index) => {
        const showing = next.getBoundingClientRect().top - cards[index].getBoundingClientRect().top;
        const [top, bottom] = rankRows(cards[index], showing + 2);
        expect(bottom - top).to.be.at.least(6);
        expect(bottom).to.be.at.most(showing + 1);
      });
    });
  }

  for (const size of [[320, 568], PHONE, SIDEWAYS, DESKTOP]) {
    it(`show nothing of a covered court but its index, at ${size.join(' × ')}`, async () => {
      const table = await mount({ position: withFaceUp(MIDDLE.with(4, 'KH QD JH 2S')), size });
      const cards = table.cardsIn(4).slice(-4);
      cards.slice(0, -1).forEach((card, index) => {
        const showing = cards[index + 1].getBoundingClientRect().top - card.getBoundingClientRect().top;
        // Just above the next card, across the gap between the rank and the suit, where a crown would be.
        const blues = [0.5, 0.53].map((across) => painted(card, across, (showing - 1) / card.offsetHeight)[2]);
        expect(Math.min(...blues), card.dataset.card).to.be.above(240);
      });
    });
  }

  it('are counted on the stock and at home', async () => {
    const table = await mount({ position });
    const texts = () => ['stock', 'home'].map((name) => table.part(name).textContent.replace(/\s/g, ''));
    table.element.play({ type: 'deal' });
    await table.settle();
    expect(texts()).to.deep.equal(['×4', 'FinishedrunsK–A0/8']);
    await table.element.load(LAST_MOVE);
    await table.settle();
    expect(texts()).to.deep.equal(['', '7/8']);
  });

  it('mark the last move', async () => {
    const table = await mount({ position });
    await table.drag(MOVE);
    for (const [column, end] of ['from', 'to'].entries()) {
      const { x, bottom } = table.cardsIn(column).at(-1).getBoundingClientRect();
      expect(table.all(`.last-move.${end}`)[0].getBoundingClientRect()).to.include({ x, top: bottom });
    }
  });
});

describe('moves that come faster than cards fly', () => {
  const movesShown = (table) => Number(table.all('[part="status"] dd')[1].textContent);
  async function dealTwice(table) {
    for (let row = 0; row < 2; row++) {
      table.element.play({ type: 'deal' });
      // Long enough for a render, and too short for a timer.
      for (let turn = 0; turn < 10; turn++) await null;
    }
  }

  // However slow the machine, they come at one moment.
  const moment = () => 1e9;
  beforeEach(() => Object.assign(performance, { now: moment }));
  afterEach(() => delete performance.now);

  it('are drawn together a moment later, though the state does not wait', async () => {
    const table = await mount();
    await dealTwice(table);
    table.element.play({ type: 'deal' });
    expect([table.state.moveCount, movesShown(table)]).to.deep.equal([3, 1]);
    await until(() => movesShown(table) !== 1);
    expect(movesShown(table)).to.equal(3);
    await table.expectDrawn();
  });

  it('are drawn at once for a page that waits for them', async () => {
    const table = await mount();
    await dealTwice(table);
    const timer = new Promise((resolve) => setTimeout(resolve));
    await Promise.race([table.element.updateComplete, timer]);
    expect(movesShown(table)).to.equal(2);
  });

  it('never hold back the player’s own', async () => {
    const table = await mount();
    const shown = [];
    table.element.addEventListener('spider-move', () => setTimeout(() => shown.push(movesShown(table))));
    table.element.focus();
    for (const count of [1, 2, 3]) {
      await keyboard.press('d');
      await until(() => shown.length === count);
    }
    expect(shown).to.deep.equal([1, 2, 3]);
  });
});

describe('the toolbar', () => {
  it('undoes and redoes, and shows the score, the moves and a running clock', async () => {
    const table = await mount({ position });
    const figures = () => table.all('[part="status"] dd').map((figure) => figure.textContent);
    expect(figures()).to.deep.equal(['500', '0', '0:00']);
    await table.drag(MOVE);
    await table.press('Undo');
    expect(figures().slice(0, 2)).to.deep.equal(['498', '0']);
    await table.press('Redo');
    expect(figures().slice(0, 2)).to.deep.equal(['497', '1']);
    const shown = figures()[2];
    await until(() => figures()[2] !== shown);
  });

  it('is left out, or offers less help, when the page says so', async () => {
    const table = await mount({ assist: 'hints' });
    await table.press('Menu');
    expect(table.dialog.textContent)
      .to.contain('Review')
      .and.not.match(/solver/);
    await table.press('Close');
    table.element.assist = 'none';
    await until(() => !table.control('Hint'));
    table.element.toolbar = 'none';
    await until(() => !table.part('toolbar'));
    await table.expectDrawn();
  });
});

describe('the end of a game', () => {
  it('is celebrated, and an undo in the middle of that puts every card back', async () => {
    const table = await mount({ position: LAST_MOVE });
    table.element.play(WINNING_MOVE);
    await table.says('You won!');
    await until(() => flying(table) > 13, 'more cards in the air than the last run has');
    await mouse.click(centre(table.control('Undo')));
    await until(() => table.state.status === 'playing' && flying(table) === 0);
    await table.expectDrawn();
  });

  for (const [name, press] of Object.entries({
    'a click': (button) => mouse.click(centre(button)),
    Enter: () => keyboard.press('Enter'),
  }))
    it(`has its panel held back by the celebration, until ${name} ends that and does nothing else`, async () => {
      const table = await mount({ position: LAST_MOVE });
      table.element.focus();
      await mouse.drag(table.grip(1, 2), table.landing(0));
      await table.says('You won!');
      for (const animation of table.root.getAnimations()) animation.pause();
      const opacity = () => getComputedStyle(table.all('.win')[0]).opacity;
      expect([opacity(), table.all('.shine').length]).to.deep.equal(['0', 1]);
      await press(table.control('New game'));
      await until(() => opacity() === '1');
      expect([table.dialog, flying(table), table.all('.flourish').length]).to.deep.equal([null, 0, 0]);
    });

  it('is celebrated for longer with more suits', async () => {
    async function length(suits) {
      const columns = [...suits].flatMap((suit) => [run('K', '2', suit), `A${suit}`]);
      const table = await mount({ position: [...columns, ...Array(10 - columns.length).fill('-')].join('\n') });
      for (let to = 0; to < columns.length; to += 2) table.element.play({ type: 'move', from: to + 1, to, count: 1 });
      await table.element.updateComplete;
      return table.all('[data-celebrating]')[0].getAnimations()[0].effect.getTiming().duration;
    }
    expect(await length('SHDC')).to.be.above((await length('S')) + 1000);
  });

  itInChromium('is still, as is every move, under reduced motion', async () => {
    await emulateMedia({ 'prefers-reduced-motion': 'reduce' });
    const table = await mount({ position: LAST_MOVE });
    table.element.play(WINNING_MOVE);
    await table.element.updateComplete;
    const atOnce = table.root.getAnimations().length;
    await nextFrame();
    const later = table.root.getAnimations().length;
    await emulateMedia();
    expect([table.message.includes('You won!'), atOnce, later]).to.deep.equal([true, 0, 0]);
  });

  it('is played out by Finish, which one undo takes back', async () => {
    const table = await mount({ position: ENDGAME });
    await table.press('Finish');
    await table.says('You won!');
    await table.press('Undo');
    expect(table.state.moveCount).to.equal(0);
    await table.expectDrawn();
  });

  it('stops playing itself when the player touches the table', async () => {
    const table = await mount({ suits: 4 });
    const finished = table.element.autoComplete();
    await until(() => table.state.moveCount > 2);
    await mouse.click({ x: 300, y: 560 });
    expect(await finished).to.equal(false);
    await table.expectDrawn();
  });

  it('says when no move is left, until the player closes that', async () => {
    const table = await mount({ position: STUCK });
    await table.says('No moves are left');
    await table.press('Close');
    expect(table.message).to.equal('');
  });

  it('leaves new games to a page that has its own toolbar, even when no move is left', async () => {
    const table = await mount({ position: STUCK, toolbar: 'none' });
    await table.says('No moves are left');
    expect(table.message).not.to.include('New game');
    table.element.toolbar = 'full';
    await table.says('New game');
  });

  it('leaves no mark of the last move on a cleared table', async () => {
    const table = await mount({ position: LAST_MOVE });
    table.element.play(WINNING_MOVE);
    await table.says('You won!');
    expect(table.all('.last-move')).to.have.length(0);
  });

  it('says in a hint that too few cards are left, though one can still be turned', async () => {
    const columns = ['QS JS | KS', ...Array(9).fill('-')];
    const table = await mount({ position: [...columns, `stock: ${run('T', 'A', 'S')}`].join('\n') });
    await table.element.hint();
    await table.says('Too few cards are left');
  });

  it('says when too few cards are left for a deal, and offers undo', async () => {
    const stock = `stock: ${run('K', '4', 'H')}`;
    const columns = [run('K', '3', 'S'), '2S AS', '3H', '2H', 'AH', ...Array(5).fill('-')];
    const table = await mount({ position: [...columns, stock].join('\n') });
    await table.drag(WINNING_MOVE);
    await table.says('Too few cards are left');
    await mouse.click(centre(table.part('message').querySelector('button')));
    expect(table.state.moveCount).to.equal(0);
  });
});
