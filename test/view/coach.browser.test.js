import { expect } from 'chai';
import { keyboard, mouse, until } from '../support/device.js';
import { LAST_MOVE, MIDDLE, run, withFaceUp } from '../support/positions.js';
import { centre, mount, PHONE } from '../support/table.js';

const marked = (table) => table.all('[data-mark="source"]').map((card) => card.dataset.card);
const nextHint = (table) =>
  new Promise((resolve) => table.element.addEventListener('spider-hint', ({ detail }) => resolve(detail.hint)));

async function pressForHint(table, ...names) {
  const [hint] = await Promise.all([nextHint(table), table.press(...names)]);
  await table.settle();
  return hint;
}

/** Winnable as it lies. Sending the spades home first leaves too few cards to deal on. */
const TRAP = [
  `${run('K', '8', 'S')}`,
  run('7', '3', 'S'),
  '2S',
  'AS',
  'KH',
  'QH',
  'JH',
  '-',
  '-',
  '-',
  `stock: ${run('T', 'A', 'H')}`,
].join('\n');

async function trapped() {
  const table = await mount({ position: TRAP });
  for (const [from, count] of [
    [1, 5],
    [2, 1],
    [3, 1],
  ])
    await table.drag({ from, to: 0, count });
  await table.says('Too few cards');
  return table;
}

/** The one way to turn a card is to move the 4 and then the 5. */
const TWO_MOVES = withFaceUp(['5D 4C', '9C 5C', '9D 6D', ...'KH KH KS KS KD KD KC'.split(' ')]);

const MIXED = withFaceUp(['KC 8H 7S', '9H', '9S', '8D', ...'KH KH KS KS KD KD'.split(' ')]);

describe('hints', () => {
  it('are shown on the cards with a reason, and pressing again shows the next', async () => {
    const table = await mount({ position: withFaceUp(MIDDLE) });
    const first = await pressForHint(table, 'Hint');
    const { from, count } = first.move;
    expect(marked(table)).to.have.members(table.faceUp(from).split(' ').slice(-count));
    expect(table.message).to.match(/^Put the .+Hint 1 of/s);
    const second = await pressForHint(table, 'Hint');
    expect(second.plan).not.to.deep.equal(first.plan);
    expect(table.message).to.match(/Hint 2 of/);
    expect(table.state.assisted).to.equal(false);
  });

  it('mark a worse one’s move, or its reason when that is pressed, but never both', async () => {
    const table = await mount({ position: TWO_MOVES, size: PHONE });
    do await pressForHint(table, 'Hint');
    while (!table.message.includes('The first hint'));
    const shown = () => ['source', 'reason'].filter((mark) => table.all(`[data-mark="${mark}"]`).length > 0);
    expect(shown()).to.deep.equal(['source']);
    await table.press('The first hint');
    expect(shown()).to.deep.equal(['reason']);
    await table.press('The first hint');
    expect(shown()).to.deep.equal(['source']);
  });

  it('keep their number on one line, however the panel wraps', async () => {
    const table = await mount({ position: TWO_MOVES });
    await pressForHint(table, 'Hint');
    const words = new Range();
    words.selectNodeContents(table.all('.panel span').findLast(({ textContent }) => /Hint 1 of/.test(textContent)));
    for (let width = 150; width < 400; width += 10) {
      table.all('.panel p')[0].style.width = `${width}px`;
      expect(words.getClientRects()).to.have.length(1);
    }
  });

  it('give a short plan a short panel, preview it to its end, and stay when a tap stops that', async () => {
    const table = await mount({ position: TWO_MOVES });
    const { plan } = await pressForHint(table, 'Hint');
    const before = table.cardsIn(plan[0].from).length;
    expect(table.all('.hint button')).to.have.length(2);
    await keyboard.press('p');
    await table.says('The table after the plan');
    await table.settle();
    expect([table.state.moveCount, table.cardsIn(plan[0].from).length === before]).to.deep.equal([0, false]);
    await mouse.click(centre(table.part('column', 9)));
    await table.says(`Move 1 of ${plan.length}`);
    await table.expectDrawn();
  });

  it('stay while they are followed, with buttons that keep their places, on a phone', async () => {
    const table = await mount({ position: TWO_MOVES, size: PHONE });
    const { plan } = await pressForHint(table, 'Hint');
    const place = centre(table.control('Play all'));
    await table.drag(plan[0]);
    await table.says(`Move 2 of ${plan.length}`);
    expect(centre(table.control('Play all'))).to.deep.equal(place);
    expect(table.announced).to.match(/Hint: .+: column \d+ to column \d+/);
    await table.press('Play all');
    await until(() => table.state.moveCount === plan.length);
    await table.expectDrawn();
    expect(table.message).to.equal('');
  });

  it('are stepped through and played from the keyboard', async () => {
    const table = await mount({ position: TWO_MOVES });
    const { plan } = await pressForHint(table, 'Hint');
    for (const [key, step] of [
      ['k', 2],
      ['j', 1],
    ]) {
      await keyboard.press(key);
      await table.says(`Move ${step} of ${plan.length}`);
    }
    await keyboard.press('a');
    await until(() => table.state.moveCount === plan.length);
    await keyboard.press('u');
    await until(() => table.state.moveCount === 0);
  });

  it('say so where Finish shows', async () => {
    const table = await mount({ position: LAST_MOVE });
    await pressForHint(table, 'Hint');
    await table.says('The win is certain: Finish will play it out for you');
  });

  it('give two digits the hinted part of a run', async () => {
    const table = await mount({ position: withFaceUp(['9S 8S 7S', '', ...'KH KH KS KS KD KD KC KC'.split(' ')]) });
    table.element.showMove({ type: 'move', from: 0, to: 1, count: 2 });
    table.element.focus();
    for (const key of '12') await keyboard.press(key);
    await until(() => table.state.moveCount === 1);
    expect(table.faceUp(1)).to.equal('8S 7S');
  });

  it('offer to move mixed suits a run at a time, to where they were pulled', async () => {
    const table = await mount({ position: MIXED });
    await table.element.hint();
    await table.drag({ from: 0, to: 2, count: 2 });
    await table.press('Make 3 moves');
    await until(() => table.faceUp(2) === '9S 8H 7S');
  });

  async function expectOffer(table) {
    await table.says('a run at a time');
    expect(table.message).to.match(/reach column\s3/);
    expect(marked(table)).to.have.members(['8H', '7S']);
    expect(table.all('[data-mark="target"]').map(({ dataset }) => dataset.card)).to.deep.equal(['9S']);
  }

  it('make that offer to two digits', async () => {
    const table = await mount({ position: MIXED });
    table.element.focus();
    await keyboard.press('1', '3');
    await expectOffer(table);
  });
});

describe('a win', () => {
  it('shows and shares its count of hints, and has no mistakes to go through', async () => {
    const table = await mount({ position: LAST_MOVE });
    table.element.play((await table.element.hint()).move);
    await table.says('You won');
    expect(table.message).to.match(/Hints\s*1/);
    await table.press('Share');
    expect(table.dialog.querySelector('textarea').value).to.contain('Hints 1');
    await table.press('Close', 'Review');
    await table.says('No mistakes found');
    expect(table.all('.review .actions button')).to.have.length(1);
    expect(table.all('.timeline .scale span').map(({ textContent }) => textContent)).to.deep.equal([
      '100%',
      '50%',
      '0%',
    ]);
    expect(table.root.querySelector('[type="range"]').value).to.equal('0');
  });
});

describe('a review', () => {
  it('graphs the game on a phone, and lets a mistake be tried again without a peek', async () => {
    const table = await mount({ suits: 2, deal: 5, assist: 'hints', size: PHONE });
    for (let rows = 0; rows < 3; rows++) table.element.play({ type: 'deal' });
    await table.press('Menu', 'Review');
    await table.says('Accuracy');
    expect(table.message)
      .to.match(/Accuracy: >?\d+% · Luck: .*Worst decisions/s)
      .and.not.contain('Peeks');
    expect([table.all('.timeline .row').length, table.all('.timeline circle').length > 0]).to.deep.equal([3, true]);
    await keyboard.press('ArrowLeft');
    await table.says('Move 2 of 3');
    await keyboard.press('ArrowRight');
    await table.press('Next mistake');
    expect(table.root.querySelector('[type="range"]').getAttribute('aria-valuetext')).to.match(
      /Chance to win.*cut the chance/,
    );
    expect(marked(table)).not.to.be.empty;
    await table.says('You dealt, but could have turned up a card');
    expect(table.all('[data-mark="reason"]')).not.to.be.empty;
    await table.press('Try again');
    await mouse.click(centre(table.part('stock')));
    await table.says('That is no better');
    await table.press('Better plan');
    await table.says('Compared with your moves, it turns up a card');
    await table.press('Back to the review');
    expect(table.root.activeElement.type).to.equal('range');
    await table.press('Close');
    expect([table.state.moveCount, table.state.assisted]).to.deep.equal([3, false]);
    await table.expectDrawn();
  });
});

describe('a review’s graph', () => {
  it('keeps a mistake’s dot off the triangle of the cards that came just before', async () => {
    const table = await mount({ suits: 2, deal: 3, size: PHONE });
    for (let rows = 0; rows < 3; rows++) table.element.play({ type: 'deal' });
    await table.press('Menu', 'Review');
    await table.says('Accuracy');
    const dots = table.all('.timeline circle').map(centre);
    const gaps = table
      .all('.timeline :is(.lucky, .unlucky)')
      .map(centre)
      .flatMap(({ x, y }) => dots.filter((dot) => Math.abs(dot.x - x) < 1).map((dot) => Math.abs(dot.y - y)));
    expect(gaps).not.to.be.empty;
    expect(Math.min(...gaps)).to.be.above(9);
  });
});

describe('the statistics', () => {
  it('show accuracy over time, and advice on the commonest mistakes of the latest ten games', async () => {
    const table = await mount({ suits: 2 });
    const words = ['a100 mrrrrrrrr', ...Array(8).fill('a500'), 'a500 mtjt', 'a900 mtej'];
    const results = words.map((word, index) => `g${index} 2 ${index + 1} 1 ${index + 1} ${index + 1} ${word}`);
    await table.element.mergeData(JSON.stringify({ ...JSON.parse(table.element.exportData()), results }));
    await table.press('Menu', 'Statistics');
    expect(table.dialog.textContent).to.match(/Recent accuracy\s+54%/);
    expect(table.dialog.querySelector('h3.rate + * svg').getAttribute('aria-label')).to.match(/^10%, 50%, .+ 90%$/);
    const texts = (selector) => table.all(selector).map(({ textContent }) => textContent.trim());
    expect(texts('h3.rate + * .scale span')).to.deep.equal(['100%', '50%', '0%']);
    expect(texts('.advice h4')).to.deep.equal(['A card left face down 3×', 'Cards left apart 2×']);
    expect(texts('.advice small')[0]).to.match(/^Before you deal/);
  });
});

describe('help that peeks', () => {
  it('says so, and shows a winning move', async () => {
    const table = await mount({ suits: 4 });
    await table.press('Menu', 'Ask the solver');
    expect(table.dialog.textContent).to.contain('peek at hidden cards');
    const { move } = await pressForHint(table, 'Winning move');
    expect(table.message).to.contain('This move leads to a win').and.contain('Peeks at hidden cards');
    expect([marked(table).length, table.state.assisted]).to.deep.equal([move.count ?? 1, true]);
  });

  it('plays while it is watched, with pause, step, speed and stop', async () => {
    const table = await mount({ suits: 4 });
    await table.press('Menu', 'Ask the solver', 'Watch the solver', 'Pause');
    const paused = table.state.moveCount;
    await table.press('Next move');
    expect(table.state.moveCount).to.equal(paused + 1);
    await table.press('Speed 1×');
    expect(table.control('Speed').textContent).not.to.contain('1×');
    await table.press('Play');
    await until(() => table.state.moveCount > paused + 2);
    await table.press('Stop');
    expect(table.state.autoplaying).to.equal(false);
    await table.expectDrawn();
  });

  it('lights up whether the game can be won, and rescues one that cannot', async () => {
    const table = await trapped();
    const light = () => table.part('status').textContent;
    await table.choose('Can I still win?');
    await until(() => light().includes('Lost'));
    await table.press('Close', 'Lost');
    await table.says('This position cannot be won');
    await table.press('Rescue');
    await table.says('Went back 1 move, to a winnable position');
    await until(() => light().includes('Winnable'));
    expect(table.state.moveCount).to.equal(2);
  });

  it('reviews a game, marking where the win slipped away and what would have kept it', async () => {
    const table = await trapped();
    await table.press('Menu', 'Review');
    // The report adds buttons, which would move Better plan from under the pointer.
    await table.says('Accuracy');
    await table.press('Where was the win lost?');
    await table.says('The marked move lost the win');
    const { x, bottom } = table.control('Close').getBoundingClientRect();
    expect(table.root.elementFromPoint(x + 20, bottom - 4).closest('button')).to.equal(table.control('Close'));
    await table.press('Better plan');
    await table.says('This move leads to a win');
    await table.press('Back to the review');
    expect(marked(table)).not.to.be.empty;
    const timeline = table.root.querySelector('[type="range"]');
    await mouse.click({ x: timeline.getBoundingClientRect().x + 4, y: centre(timeline).y });
    await table.says('Move 0 of 3');
    await keyboard.press('ArrowRight');
    await table.says('Move 1 of 3');
    expect(table.state.moveCount).to.equal(3);
    await table.press('Play from here');
    expect(table.state.moveCount).to.equal(1);
    await table.expectDrawn();
  });
});
