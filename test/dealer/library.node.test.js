// Which game opens, and that none is lost on the way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { legalMoves } from '../../src/rules/moves.js';
import { hiddenCount } from '../../src/rules/position.js';
import { nextTask, open, played, until } from '../support/dealer.js';
import { DEAL } from '../support/games.js';
import { ENDGAME } from '../support/positions.js';

const statuses = (page) => page.dealer.games.map(({ game, status }) => `${game.deal} ${status}`);
const newTab = ({ site }, options) => open({ site, ...options });

/** A page with a streak of one, and deal 2 in progress. */
async function onAStreak() {
  const page = await open({ deal: 1 });
  await page.win();
  await page.set({ deal: 2 });
  page.play(DEAL);
  return page;
}

test('games are listed from their first move, latest first, and any of them can be opened', async () => {
  const page = await onAStreak();
  await page.newGame({ deal: 3 });
  page.play(DEAL, DEAL);
  await page.set({ deal: 4 });
  assert.deepEqual(statuses(page), ['3 playing', '2 given-up', '1 won']);
  const [latest, givenUp] = page.dealer.games;
  assert.deepEqual(Object.keys(latest), ['game', 'status', 'moveCount', 'playedAt']);

  assert.equal(await page.dealer.openGame(latest.game.id), true);
  assert.deepEqual([page.heard('start').at(-1).resumed, page.game, page.state.moveCount], [true, latest.game, 2]);
  await page.dealer.openGame(givenUp.game.id);
  page.play(DEAL);
  assert.deepEqual(statuses(page), ['2 playing', '3 playing', '1 won']);
  assert.throws(() => page.dealer.openGame('nosuchgame'), { code: 'bad-option' });
});

test('a listed game can be reviewed, played again or given up', async () => {
  const page = await onAStreak();
  const [inProgress, won] = page.dealer.library.games;
  await page.do('review-game', { line: won.line });
  assert.deepEqual([page.model.review.length, page.state.assisted], [won.moveCount, false]);
  page.do('leave-study');
  await page.do('open-game', { line: won.line, to: 'redeal' });
  assert.deepEqual([page.game.deal, page.state.moveCount, page.game.id === won.game.id], [1, 0, false]);
  assert.deepEqual([statuses(page), page.tally.currentStreak], [['2 playing', '1 won'], 1]);
  await page.confirm('give-up', { line: page.lineOf(inProgress.game.id) });
  assert.deepEqual([statuses(page), page.tally.currentStreak, page.game.deal], [['2 given-up', '1 won'], 0, 1]);
});

test('giving up the game on the table deals another', async () => {
  const page = await played({ deal: 1 }, DEAL);
  assert.equal(page.model.line, page.lineOf(page.game.id));
  await page.confirm('give-up', { line: page.model.line });
  assert.deepEqual([statuses(page), page.state.moveCount], [['1 given-up'], 0]);
});

test('a new game in a tab that was open before does not hide the one being played', async () => {
  const early = await open();
  const playing = await played({ site: early.site }, DEAL, DEAL);
  await early.confirm('new-game');
  early.close();
  playing.close();
  assert.deepEqual((await newTab(playing)).game, playing.game);
});

test('New in a stale tab does not give up what has been played since in another', async () => {
  const stale = await played({}, DEAL);
  const other = await played({ site: stale.site }, DEAL);
  other.close();
  await stale.confirm('new-game');
  assert.deepEqual([(await newTab(stale)).state.moveCount, stale.dealer.games[0].status], [2, 'playing']);
});

test('a game begun under a link is found at home, and the link still opens its deal', async () => {
  const page = await open({ link: '1.1.7' });
  await page.do('new-game');
  page.play(DEAL);
  page.close();
  assert.deepEqual((await newTab(page)).game, page.game);
  assert.equal((await newTab(page, { link: '1.1.7' })).game.deal, 7);
});

test('where the page drops a link once the player has left it, a reload keeps this tab’s game', async () => {
  for (const leave of [(page) => page.do('new-game'), (page) => page.load(ENDGAME)]) {
    const page = await open({ link: '1.1.7' });
    await leave(page);
    await played({ site: page.site }, DEAL);
    assert.deepEqual((await page.reload({ link: undefined })).game, page.game);
  }
});

test('a link opens as far as the player got in it, and someone else’s moves are not the player’s', async () => {
  const friend = await played({ deal: 7 }, DEAL);
  friend.do('share');
  const link = friend.model.links.game.split('#spider=')[1];
  const page = await played({ link }, DEAL);
  assert.equal((await newTab(page, { link })).state.moveCount, 2);
  assert.equal((await newTab(page, { link: '1.1.7' })).state.moveCount, 0);
});

const PUTTING_ASIDE = {
  'a file': (page) => page.openFile(ENDGAME),
  'load()': (page) => page.load(ENDGAME),
  'a link': (page) => page.set({ link: '1.1.7' }),
  'another day': (page) => page.set({ deal: 20260301 }),
  'the calendar': (page) => page.do('open-day', { deal: 20260301 }),
};

for (const [name, putAside] of Object.entries(PUTTING_ASIDE))
  test(`${name} puts a game aside without a question, and counts neither a loss nor a win`, async () => {
    const page = await onAStreak();
    const { id } = page.game;
    const line = await page.winningLine();
    while (hiddenCount(page.state.position) > 0) page.play(line.shift());
    await until(() => page.state.canFinish);
    await putAside(page);
    const { won, currentStreak } = page.statistics[1];
    assert.deepEqual([page.game.id === id, statuses(page)[0], won, currentStreak], [false, '2 playing', 1, 1]);
    assert.equal(page.notice, 'put-aside');
    await page.dealer.openGame(id);
    page.play(...line);
    assert.deepEqual([page.heard('win').length, page.tally.currentStreak], [2, 2]);
  });

test('a daily page opens today’s deal, not the random one that was begun on it', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: new Date(2026, 2, 1) });
  const page = await open({ deal: 'daily' });
  await page.do('new-game');
  page.play(DEAL);
  const again = await page.reload();
  assert.deepEqual([again.game.deal, statuses(again)], [20260301, [`${page.game.deal} playing`]]);
});

test('the calendar goes on with a day’s game, and marks the day once it is won', async () => {
  const page = await open();
  await page.do('open-day', { deal: 20260301 });
  page.play(DEAL);
  await page.do('open-day', { deal: 20260302 });
  await page.do('open-day', { deal: 20260301, choices: { suits: 2 } });
  assert.deepEqual([page.game.suits, page.state.moveCount, page.dealer.settings.suits], [2, 0, 2]);
  await page.do('open-day', { deal: 20260301, choices: { suits: 1 } });
  assert.deepEqual([page.game.suits, page.state.moveCount], [1, 1]);
  await page.win();
  assert.deepEqual([...page.dealer.library.summary.wonDeals.keys()], [20260301]);
});

test('an earlier save of a game opens beside the later moves, not over them', async () => {
  const page = await played({ deal: 1 }, DEAL);
  const earlier = page.save();
  page.play(DEAL, DEAL);
  await page.openFile(earlier);
  page.play(legalMoves(page.state.position).find(({ type }) => type === 'move'));
  assert.deepEqual(
    page.dealer.library.games.map(({ moveCount }) => moveCount),
    [2, 3],
  );
});

test('a peek at a named deal is remembered in a new tab, but untouched random deals take no room', async () => {
  const page = await open();
  page.do('switch-light', { on: true });
  for (let count = 0; count < 3; count++) await page.newGame();
  (await newTab(page, { deal: 5 })).close();
  page.do('switch-light', { on: false });
  assert.deepEqual([(await newTab(page, { deal: 5 })).state.assisted, page.site.keysWith(':lines:').length], [true, 1]);
});

test('going on with the game that is on the table keeps the time since its last move', async (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const page = await played({}, DEAL);
  now += 5000;
  await page.dealer.openGame(page.game.id);
  now += 2000;
  page.do('dialog', { name: 'menu' });
  await page.do('open-game', { line: page.dealer.library.games[0].line, to: 'play' });
  assert.equal(page.state.elapsedMs, 7000);
});

test('a link in a new tab says that the game in progress is kept, and New or a page without Games does not', async () => {
  const page = await played({}, DEAL);
  assert.equal((await newTab(page, { link: '1.1.7' })).notice, 'put-aside');
  assert.equal((await newTab(page, { link: '1.1.7', toolbar: 'none' })).notice, undefined);
  await page.confirm('new-game');
  assert.equal(page.notice, undefined);
});

test('a daily page says so when it goes on with an earlier day', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: new Date(2026, 2, 1) });
  const page = await (await played({ deal: 'daily' }, DEAL)).reload();
  assert.equal(page.notice, undefined);
  t.mock.timers.setTime(new Date(2026, 2, 2).getTime());
  const nextDay = await page.reload();
  assert.deepEqual([nextDay.game.deal, nextDay.notice], [20260301, 'earlier-day']);
});

test('a listed game is reviewed beside the game on the table, until Play from here', async () => {
  const page = await onAStreak();
  const { game } = page;
  const [, won] = page.dealer.library.games;
  await page.do('review-game', { line: won.line });
  assert.deepEqual([page.game, page.model.study.game, page.notice], [game, won.game, undefined]);
  await page.do('leave-study');
  assert.deepEqual([page.game, page.state.moveCount, page.model.review], [game, 1, null]);

  await page.do('review-game', { line: won.line });
  page.do('seek', { index: 3 });
  await page.do('play-from-here');
  assert.deepEqual([page.game.deal, page.state.moveCount], [1, 3]);
});

test('the questions about giving up say when a streak would end, and when the game would count as won', async () => {
  const page = await onAStreak();
  const { id } = page.game;
  const asked = async (type, fields) => {
    page.do(type, fields);
    await until(() => page.model.question);
    const { question, stakes } = page.model;
    page.do('answer', { yes: false });
    return [question, stakes.endsStreak];
  };
  assert.deepEqual(await asked('new-game'), ['leave-game', true]);
  await page.load('#spider=1.2.7');
  page.play(DEAL);
  assert.deepEqual(await asked('new-game'), ['leave-game', false]);
  assert.deepEqual(await asked('give-up', { line: page.lineOf(id) }), ['give-up', true]);

  await page.dealer.openGame(id);
  const line = await page.winningLine();
  while (hiddenCount(page.state.position) > 0) page.play(line.shift());
  await page.load('#spider=1.2.7');
  assert.deepEqual(await asked('give-up', { line: page.lineOf(id) }), ['leave-won-game', false]);
  page.do('give-up', { line: page.lineOf(id) });
  await until(() => page.model.question);
  page.do('answer', { yes: true });
  await until(() => page.statistics[1].currentStreak === 2);
  assert.ok(statuses(page).includes('2 won'));
});

test('a game that is played over many visits keeps one record, whatever is undone', async () => {
  let page = await played({}, DEAL, DEAL);
  for (let visit = 0; visit < 3; visit++) {
    page = await page.reload();
    await page.dealer.restart();
    page.play(DEAL);
    await nextTask();
  }
  assert.deepEqual([page.site.keysWith(':lines:').length, page.dealer.games[0].moveCount], [1, 1]);
});

test('the model says why a win would set no record', async () => {
  const reasonOf = async (options) => (await open(options)).model.noRecord;
  assert.deepEqual(
    [await reasonOf({}), await reasonOf({ faceUp: true }), await reasonOf({ position: ENDGAME })],
    [null, 'face-up', 'custom'],
  );
  const page = await open();
  await page.openFile((await played({}, DEAL)).save());
  assert.equal(page.model.noRecord, 'file');
});
