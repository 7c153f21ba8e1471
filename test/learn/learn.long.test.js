import { expect } from 'chai';
import 'axe-core/axe.min.js';
import { LESSONS } from '../../src/learn/lessons/lessons.ts';
import { puzzleById, puzzleNear } from '../../src/learn/puzzles/set.ts';
import { parseMoves } from '../../src/puzzles/format.ts';
import { opening } from '../../src/rules/opening.ts';
import { movesBySimpleHints } from '../../tools/players/simple-hints.ts';
import { Panel } from '../support/analysis.js';
import { keyboard, mouse, nextFrame, until } from '../support/device.js';
import { FIRST_MOVE } from '../support/games.js';
import { separatePress } from '../support/separate-press.js';
import { centre, DESKTOP, mount, PHONE, SIDEWAYS } from '../support/table.js';

await import('/dist/learn.js');
await customElements.whenDefined('spider-learn-pages');

const FIRST_PUZZLE = puzzleById(puzzleNear(900, new Set()).id);
const progressOf = ({ element }) => JSON.parse(element.exportData()).progress;

/** The open dialog's pages. */
async function pagesOf(table) {
  const pages = new Panel(await until(() => table.dialog?.querySelector('spider-learn-pages'), 'the pages'));
  await pages.element.updateComplete;
  return pages;
}

async function openLearn(options) {
  const table = await mount({ storage: 'local', ...options });
  await table.press('Menu', 'Lessons and puzzles');
  return { table, pages: await pagesOf(table) };
}

async function play(pages, moves) {
  for (const move of moves) {
    await pages.column(0);
    if (move.type === 'deal') await separatePress(centre(pages.table.part('stock')), mouse.click);
    else await pages.table.drag(move);
  }
}

const pressPart = (pages, text) =>
  pages.click(() => [...pages.root.querySelectorAll('button')].find((each) => each.textContent.includes(text)));

describe('a first visit', () => {
  it('is shown the rules on a table, and led into an easy game of one suit', async () => {
    const table = await mount({ storage: 'local', size: PHONE });
    await table.press('Show me how');
    const pages = await pagesOf(table);
    for (const [index, { solution }] of LESSONS[0].steps.entries()) {
      if (index > 0) await pages.press('Go on');
      await play(pages, parseMoves(solution));
    }
    await pages.press('Play an easy game');
    await until(() => table.element.game.deal !== 1 && table.state.status === 'playing');
    expect([table.element.game.suits, table.element.settings.difficulty, table.dialog, table.message]).to.deep.equal([
      1,
      'easy',
      null,
      '',
    ]);
  });

  for (const [how, act] of [
    ['a move', (table) => table.drag(FIRST_MOVE)],
    ['closing it', (table) => table.press('Close')],
  ])
    it(`loses its line for good by ${how}`, async () => {
      const table = await mount({ storage: 'local' });
      await table.says('New to Spider?');
      await act(table);
      expect([table.message, (await mount({ storage: 'local', deal: 2 })).message]).to.deep.equal(['', '']);
    });
});

describe('a lesson', () => {
  it('answers a wrong try, goes on where it was left, and touches no game', async () => {
    const table = await mount({ storage: 'local' });
    await table.drag(FIRST_MOVE);
    const facts = () => [table.element.game, table.state.position, table.element.statistics];
    const before = facts();
    await table.press('Menu', 'Lessons and puzzles');
    let pages = await pagesOf(table);
    await pressPart(pages, 'Turning up cards');
    const [{ wrong, solution }] = LESSONS[1].steps;
    await play(pages, parseMoves(wrong));
    await pages.says('took the only 5♠');
    await pages.press('Take it back');
    await play(pages, parseMoves(solution));
    await pages.says('That’s it');
    await keyboard.press('Escape');
    await table.press('Menu', 'Lessons and puzzles');
    pages = await pagesOf(table);
    await pressPart(pages, 'Turning up cards');
    expect(pages.texts('.task h3')).to.deep.equal(['Turning up cards · 2 of 3']);
    expect(facts()).to.deep.equal(before);
  });

  it('never ends a game in progress', async () => {
    const { table, pages } = await openLearn();
    table.element.play(FIRST_MOVE);
    pages.element.go({ name: 'lesson', id: 'rules', step: 3 });
    await play(pages, parseMoves(LESSONS[0].steps[3].solution));
    await pages.press('Back to your game');
    expect([table.dialog, table.state.moveCount]).to.deep.equal([null, 1]);
  });
});

describe('a puzzle', () => {
  it('is opened, nudged and stepped through by keys, is spoken, and keeps its worst score', async () => {
    const { table, pages } = await openLearn();
    await until(() => pages.root.activeElement);
    await keyboard.press('Tab', 'Enter', 'Tab', 'Enter');
    await until(() => pages.table?.root.activeElement, 'the cards to have the focus');
    expect(pages.texts('.unseen[role=status]')[0]).to.include('Goal: ');
    await keyboard.press('h');
    await pages.says('Find a place for the');
    await pages.press('Solution');
    await until(() => pages.root.activeElement?.textContent.includes('Next move'), 'Next move to have the focus');
    await keyboard.press('k', 'j', 'k', ...FIRST_PUZZLE.solution.slice(1).map(() => 'Enter'));
    await pages.says('That is one way to do it. Your rating: ');
    expect(progressOf(table)).to.deep.equal({ [`puzzle.${FIRST_PUZZLE.id}`]: `2 0 ${FIRST_PUZZLE.rating}` });
  });

  it('leaves the focus where a quick player has moved it before the next frame', async () => {
    const { pages } = await openLearn();
    await until(() => pages.root.activeElement);
    await nextFrame();
    const puzzlesTab = pages.root.querySelector('.tabs [aria-current=false]');
    puzzlesTab.focus();
    puzzlesTab.click();
    await pages.element.updateComplete;
    const firstPuzzle = pages.root.querySelector('.lists button');
    firstPuzzle.focus();
    await nextFrame();
    expect(pages.root.activeElement === firstPuzzle).to.equal(true);
  });

  it('opens by its link, as often as that is followed, and is rated only the first time', async () => {
    const table = await mount({ storage: 'local' });
    for (const news of ['Solved! Your rating: 9', 'Only the first try is rated']) {
      location.hash = `#spider-learn=1.puzzle.${FIRST_PUZZLE.id}`;
      const pages = await pagesOf(table);
      await play(pages, FIRST_PUZZLE.solution);
      await pages.says(news);
      await table.press('Close');
      expect(location.hash).to.equal('');
    }
    location.hash = '#spider-learn=1.puzzle.none';
    await (await pagesOf(table)).says('That link is damaged');
  });

  it('keeps the result of its first try, when a second was opened before that ended', async () => {
    const { table, pages } = await openLearn();
    await pages.press('Puzzles', 'First puzzle');
    const progress = { [`puzzle.${FIRST_PUZZLE.id}`]: `0 0 ${FIRST_PUZZLE.rating}` };
    await table.element.mergeData(JSON.stringify({ ...JSON.parse(table.element.exportData()), progress }));
    await pages.press('Solution', ...FIRST_PUZZLE.solution.map(() => 'Next move'));
    await pages.says('Only the first try is rated');
    expect(progressOf(table)).to.deep.equal(progress);
  });

  it('is closed by Back, or by a double tap that reaches nothing on the page', async () => {
    document.body.innerHTML = '<a href="#spider-learn=1.puzzles" style="display: block; height: 60px">Puzzles</a>';
    const table = await mount({ storage: 'local', size: PHONE });
    const follow = () => separatePress({ x: 20, y: 20 }, mouse.click).then(() => pagesOf(table));
    await follow();
    history.back();
    await until(() => !table.dialog);
    await follow();
    await table.settle();
    const close = centre(table.control('Close'));
    await separatePress(close, mouse.doubleClick);
    await table.settle();
    expect([table.dialog, location.hash]).to.deep.equal([null, '']);
  });

  it('comes from a mistake in the player’s own game', async () => {
    const table = await mount({ storage: 'local', suits: 2, deal: 3 });
    for (const move of movesBySimpleHints(opening({ suits: 2, deal: 3 })).slice(0, 60)) table.element.play(move);
    await table.element.newGame({ deal: 4 });
    table.element.openDialog('learn');
    const pages = await pagesOf(table);
    await pages.press('Puzzles');
    await pressPart(pages, 'Try them again');
    await pages.press('Solution');
    while (pages.texts('.answers button')[0] === 'Next move') await pages.press('Next move');
    await pages.says('This one comes back tomorrow');
    await table.press('Close', 'Menu', 'Statistics', '2');
    await table.press('Lesson');
    expect((await pagesOf(table)).texts('.task h3')[0]).to.include('1 of 3');
  });
});

describe('a locked table', () => {
  it('offers none of it', async () => {
    const table = await mount({ storage: 'local', locked: '' });
    await table.press('Menu');
    expect([table.message, table.control('Lessons')]).to.deep.equal(['', undefined]);
    table.element.openDialog('learn');
    await until(() => !table.dialog);
    expect(table.all('spider-learn-pages')).to.deep.equal([]);
  });
});

describe('axe finds no violation', () => {
  for (const size of [PHONE, SIDEWAYS, DESKTOP])
    it(`in the lists or an exercise at ${size.join(' × ')}`, async () => {
      const { table, pages } = await openLearn({ size });
      for (const button of ['Lessons', 'Puzzles', 'First puzzle', 'Solution']) {
        await pages.press(button);
        await table.settle();
        const { violations } = await window.axe.run(table.element, { rules: { 'target-size': { enabled: true } } });
        expect(
          violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`)),
          button,
        ).to.deep.equal([]);
      }
    });
});
