// Several lines of moves in one game, and games that leave the table at a reload.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextTask, open, played, until } from '../support/dealer.js';
import { DEAL, FIRST_MOVE, MemoryArea } from '../support/games.js';

const lines = (page) => page.dealer.library.games.map(({ status, moveCount }) => `${status} ${moveCount}`);
const reopen = (page) => page.reload({ tab: new MemoryArea() });

async function wonGame() {
  const page = await open({ assist: 'none' });
  await page.newGame({ deal: 1 });
  await page.win();
  return { page, won: `won ${page.state.moveCount}` };
}

const WAYS_BACK = {
  undo(page) {
    while (page.state.canUndo) page.do('undo');
  },
  'Play from here'(page) {
    page.dealer.send({ type: 'review' });
    page.do('seek', { index: 0 });
    page.do('play-from-here');
  },
};

for (const [name, goBack] of Object.entries(WAYS_BACK))
  test(`${name} after a win keeps the win whole, and the new attempt resumes`, async () => {
    const { page, won } = await wonGame();
    const [win] = page.dealer.library.lines.all();
    goBack(page);
    await nextTask();
    assert.deepEqual(lines(page), [won]);
    page.play(DEAL);
    const again = await reopen(page);
    assert.deepEqual([lines(again), again.game, again.moves], [['playing 1', won], page.game, [DEAL]]);
    assert.deepEqual(again.dealer.library.lines.all()[1], win);

    again.do('undo');
    await again.win();
    assert.deepEqual([lines(again), again.heard('win'), again.tally.played, again.tally.won], [[won], [], 1, 1]);
  });

test('giving up an attempt after a win loses nothing', async () => {
  const { page, won } = await wonGame();
  WAYS_BACK.undo(page);
  page.play(DEAL);
  await page.confirm('new-game');
  assert.deepEqual([lines(page), page.heard('give-up'), page.tally.currentStreak], [['given-up 1', won], [], 1]);
  assert.deepEqual(
    page.dealer.games.map(({ status }) => status),
    ['won'],
  );
});

test('giving up one of two lines leaves the other, and only the last one loses the game', async () => {
  const page = await played({ deal: 1, suits: 4 }, FIRST_MOVE);
  const other = await open({ site: page.site, deal: 1, suits: 4 });
  other.do('undo');
  other.play(DEAL, DEAL);
  await nextTask();
  page.play(DEAL, DEAL);
  await nextTask();
  const { id } = page.game;
  await page.confirm('give-up', { line: other.model.line });
  assert.deepEqual([lines(page), page.game.id, page.heard('give-up')], [['given-up 2', 'playing 3'], id, []]);
  await page.confirm('give-up', { line: page.model.line });
  assert.deepEqual([lines(page), page.heard('give-up').length], [['given-up 3', 'given-up 2'], 1]);
});

test('a reload that brings the daily deal back says that the other game is kept', async () => {
  const page = await open({ deal: 'daily' });
  const { deal } = page.game;
  await page.do('new-game', { deal: 7 });
  page.play(DEAL);
  const again = await page.reload();
  assert.deepEqual([again.game.deal, again.notice, lines(again)], [deal, 'put-aside', ['playing 1']]);
  again.play(DEAL);
  assert.equal((await again.reload()).notice, undefined);
});

test('a game that is only reviewed does not take the place of the player’s own', async () => {
  let page = await played({}, DEAL);
  const { id } = page.game;
  await page.load('#spider=1.1.7');
  page.play(DEAL);
  for (const leave of [(each) => each.reload(), reopen]) {
    await page.do('review-game', { line: page.lineOf(id) });
    await until(() => page.model.review.report);
    assert.deepEqual([page.game.deal, page.state.hintCount], [7, 0]);
    page = await leave(page);
    assert.deepEqual([page.game.deal, page.dealer.library.lines.of(id)[0].hintCount], [7, 1]);
  }
  await page.do('review-game', { line: page.lineOf(id) });
  await page.do('play-from-here');
  assert.equal((await page.reload()).game.id, id);
});
