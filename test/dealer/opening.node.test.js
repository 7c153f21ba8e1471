// Which game a table opens after other tabs, tables and devices have played, and after midnight.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextTask, open, played, until } from '../support/dealer.js';
import { DEAL, FIRST_MOVE, MemoryArea } from '../support/games.js';
import { ENDGAME } from '../support/positions.js';
import { SharedArea, sync } from '../support/tabs.js';

const LOCKED = { deal: 1, locked: true };
const nextVisit = (page) => page.reload({ tab: new MemoryArea() });

const IN_OTHER_TAB = {
  'plays on': (page) => page.play(DEAL),
  'goes back and plays another way': (page) => page.dealer.undo() && page.play(FIRST_MOVE),
  wins: (page) => page.win(),
};

for (const [name, act] of Object.entries(IN_OTHER_TAB))
  test(`a reload shows the later position when another tab ${name}, and there is still one line`, async () => {
    const page = await open();
    await page.newGame({ suits: 4, deal: 1 });
    page.play(DEAL);
    await nextTask();
    const other = await open({ site: page.site });
    await act(other);
    other.close();
    assert.deepEqual([(await page.reload()).moves, page.site.keysWith(':lines:').length], [other.moves, 1]);
  });

test('a game that is given up in another tab is given up in Games and Statistics, and is not asked about', async () => {
  const page = await played({}, DEAL);
  await (await open({ site: page.site })).confirm('new-game');
  await page.dealer.hint(false);
  page.do('new-game');
  assert.equal(page.model.question, 'leave-uncounted');
  const again = await page.reload();
  const { games, summary } = again.dealer.library;
  assert.deepEqual(
    [games.map(({ status }) => status), summary.outcomes.map(({ outcome }) => outcome), again.state.moveCount],
    [['given-up'], ['given-up'], 0],
  );
});

test('New says that nothing will be counted for a custom position or a game that was lost before', async () => {
  const page = await played({ finish: 'off' }, DEAL);
  const { game } = page;
  const ask = () => (page.do('new-game'), [page.model.question, page.model.stakes.game]);
  assert.deepEqual(ask(), ['leave-game', game]);
  await page.do('answer', { yes: true });
  await page.dealer.openGame(game.id);
  page.play(DEAL);
  await nextTask();
  assert.deepEqual(ask(), ['leave-uncounted', game]);
  await page.load(ENDGAME);
  page.play((await page.winningLine())[0]);
  await nextTask();
  assert.deepEqual(ask(), ['leave-uncounted', page.game]);
});

test('a pause outlasts a reload, in its own tab only', async () => {
  const page = await played({}, DEAL);
  page.do('pause-game');
  const again = await page.reload();
  assert.deepEqual([again.state.paused, again.model.clockRunning], [true, false]);
  assert.equal((await nextVisit(again)).state.paused, false);
});

test('giving up a Hard game from Games deals a Hard one, and a day is dealt face down', async () => {
  const page = await open();
  await page.newGame({ difficulty: 'hard' });
  page.play(DEAL);
  await nextTask();
  await page.confirm('give-up', { line: page.model.line });
  assert.deepEqual([page.model.grade, page.state.moveCount], ['hard', 0]);
  await page.do('new-game', { choices: { difficulty: 'any', faceUp: true } });
  await page.do('open-day', { deal: 20260301, choices: { suits: 1 } });
  assert.equal(page.game.rules.faceUp, false);
});

for (const options of [{}, { deal: 1 }])
  test(`two tags with no id and ${JSON.stringify(options)} each find their own game on another day`, async () => {
    const site = new MemoryArea();
    const tags = [await open({ site, ...options }), await open({ site, ordinal: 1, ...options })];
    tags[0].play(DEAL);
    assert.equal((await nextVisit(tags[1])).state.moveCount, 0);
    tags[1].play(DEAL, DEAL);
    await nextTask();
    for (const tag of tags) assert.deepEqual((await nextVisit(tag)).game, tag.game);
  });

for (const locked of [false, true])
  test(`a${locked ? ' locked' : ''} daily table that is left open overnight offers today’s deal`, async (t) => {
    t.mock.timers.enable({ apis: ['Date', 'setTimeout'], now: new Date(2026, 2, 1, 23, 59, 50) });
    const page = await open({ deal: 'daily', locked, assist: 'none' });
    t.mock.timers.tick(5000);
    assert.equal(page.notice, undefined);
    t.mock.timers.tick(5000);
    assert.deepEqual([page.notice, page.game.deal], ['new-day', 20260301]);
    await page.do('open-today', { deal: 20260302 });
    assert.deepEqual([page.notice, page.game.deal], [undefined, 20260302]);
  });

test('a locked table keeps its own game when a free one starts its deal, or plays on in it', async () => {
  const site = new SharedArea();
  const [locked, free] = (site.pages = [await open({ site, ...LOCKED }), await open({ site })]);
  await locked.dealer.hint(false);
  locked.play(DEAL);
  const { game } = locked;
  await free.newGame({ deal: 1 });
  free.play(DEAL, DEAL);
  await free.dealer.openGame(game.id);
  free.play(DEAL, DEAL);
  await free.dealer.hint(true);
  await free.do('review-game', { line: free.lineOf(game.id) });
  await until(() => free.model.review.report);
  await nextTask();
  for (const page of [locked, await nextVisit(locked)])
    assert.deepEqual([page.game, page.state.moveCount, page.state.hintCount, page.state.assisted], [game, 1, 1, false]);
});

test('on a locked table a win stands over a later move in another browser, and the hints add up', async () => {
  const [first, second] = [await open(LOCKED), await open(LOCKED)];
  await first.dealer.hint(false);
  await first.win();
  second.play(DEAL);
  await second.dealer.hint(false);
  await sync(first, second);
  for (const page of [first, second, await first.reload(), await second.reload()])
    assert.deepEqual([page.game, page.state.status, page.state.hintCount], [first.game, 'won', 2]);
});

test('on a locked table a second attempt that the page allows is resumed, with hints of its own', async () => {
  const page = await open(LOCKED);
  await page.dealer.hint(false);
  await page.win();
  await page.do('restart');
  page.play(DEAL);
  const again = await nextVisit(page);
  assert.deepEqual([again.game, again.state.moveCount, again.state.hintCount], [page.game, 1, 0]);
});

test('the table follows another device only once a study has been closed', async () => {
  const [page, other] = [await played({}, DEAL), await open()];
  await sync(page, other);
  await other.dealer.openGame(page.game.id);
  other.play(DEAL);
  page.do('review');
  await sync(page, other);
  assert.equal(page.model.study.kind, 'review');
  page.do('leave-study');
  await until(() => page.state.moveCount === 2);
});
