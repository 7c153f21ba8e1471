// Figures measure the player: not the coach, a friend, or an earlier save.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextTask, open, played, until } from '../support/dealer.js';
import { DEAL, MemoryArea } from '../support/games.js';

const ON_30_DECEMBER = { world: { date: () => new Date(2026, 11, 30, 12) } };
const records = ({ tally }) => [tally.currentStreak, tally.bestTimeMs !== null, tally.fewestMoves !== null];
const lines = (page) => page.dealer.library.games.map(({ status, guest }) => `${status}${guest ? ' guest' : ''}`);
const wonDeals = (page) => [...page.dealer.library.summary.wonDeals.keys()];

/** A friend's link to a deal, with all but the last `left` moves of a win. */
async function friendsLink(deal, left) {
  const friend = await open({ deal });
  const line = await friend.winningLine();
  friend.play(...line.slice(0, -left));
  friend.do('share');
  return { link: friend.model.links.game.split('#spider=')[1], rest: line.slice(-left) };
}

test('a win in which the coach played a stage sets no record, also after a save and an undo', async () => {
  const page = await open({ deal: 1 });
  await page.dealer.hint(false);
  page.do('play-plan', { part: 'stage' });
  await until(() => page.state.moveCount > 0);
  page.dealer.undo();
  const other = await open();
  await other.load(page.save());
  for (const each of [await page.reload(), other]) {
    await each.win();
    assert.deepEqual([each.tally.won, records(each), each.model.noRecord], [1, [0, false, false], 'coached']);
  }
});

test('a clean win has no hint, undo or peek', async () => {
  const page = await open();
  const counts = [];
  const HELP = [
    () => {},
    () => page.dealer.hint(false),
    () => page.play(DEAL) && page.dealer.undo(),
    () => page.dealer.hint(true),
  ];
  for (const help of [...HELP, HELP[0]]) {
    await page.newGame({ deal: 1 });
    await help();
    await page.win();
    counts.push(page.tally.cleanWins);
  }
  assert.deepEqual(counts, [1, 1, 1, 1, 2]);
});

test('a game that followed the hints has no accuracy', async () => {
  const page = await open({ deal: 1, finish: 'off' });
  while (page.state.status === 'playing') page.play(...(await page.dealer.hint(false)).plan);
  await until(() => page.dealer.state.ungraded === null);
  assert.deepEqual([page.tally.won, page.tally.accuracy], [1, null]);
});

test('watching a friend’s link stores nothing', async () => {
  const { link } = await friendsLink(20261230, 5);
  const own = await played({}, DEAL);
  own.close();
  const stored = () => [new Map(own.site.items), new Map(own.tab.items)];
  const before = stored();
  const page = await own.reload({ link });
  await until(() => page.model.review.report);
  page.do('leave-study');
  assert.deepEqual([page.state.hintCount, page.dealer.state.game.inProgress], [0, false]);
  page.setHidden(true);
  page.close();
  await nextTask();
  assert.deepEqual(stored(), before);
});

test('a friend’s linked game is a guest: it touches no streak or day, and does not open at home', async () => {
  const { link, rest } = await friendsLink(20261230, 2);
  let page = await open(ON_30_DECEMBER);
  await page.newGame({ deal: 1 });
  await page.win();
  await page.newGame({ deal: 2 });
  page.play(DEAL);
  page = await page.reload({ link });
  page.play(rest[0]);
  for (const tab of [page.tab, new MemoryArea()])
    assert.equal((await page.reload({ link: undefined, tab })).game.deal, 2);
  page = await page.reload();
  await page.confirm('new-game');
  await page.load(`#spider=${link}`);
  page.play(...rest);
  assert.deepEqual(lines(page).slice(0, 1), ['won guest']);
  assert.deepEqual([page.tally.currentStreak, wonDeals(page)], [1, [1]]);
});

test('winning tomorrow’s deal by its number does not tick tomorrow', async () => {
  const page = await open(ON_30_DECEMBER);
  for (const deal of [20261231, 20261230]) await (await page.newGame({ deal }), page.win());
  assert.deepEqual([page.tally.won, wonDeals(page)], [2, [20261230]]);
});

test('an earlier save of a won game starts a line that is kept', async () => {
  const page = await played({}, DEAL);
  const earlier = page.save();
  await page.win();
  await page.openFile(earlier);
  page.play(DEAL);
  const again = await page.reload({ tab: new MemoryArea() });
  assert.deepEqual(
    [lines(again), again.moves],
    [
      ['playing', 'won'],
      [DEAL, DEAL],
    ],
  );
});

test('an earlier save gives back neither time nor score, and counts as an undo', async () => {
  let now = 0;
  const page = await open({ deal: 1, world: { now: () => now } });
  const line = await page.winningLine();
  page.play(line[0]);
  const earlier = page.save();
  page.play(...line.slice(1, 5));
  now += 600_000;
  const { score } = page.state;
  await page.openFile(earlier);
  assert.deepEqual([page.state.moveCount, page.state.score], [1, score - 1]);
  page.play(...line.slice(1));
  assert.deepEqual([page.tally.bestTimeMs, page.tally.cleanWins], [600_000, 0]);
});

test('one’s own save that a friend has played on is a guest, and the game stays one’s own to win', async () => {
  const page = await open({ deal: 1 });
  const [first, ...line] = await page.winningLine();
  page.play(first);
  const { id } = page.game;
  const friend = await open();
  await friend.openFile(page.save());
  friend.play(...line.slice(0, -1));
  await page.openFile(friend.save());
  page.play(line.at(-1));
  assert.deepEqual(
    [records(page), lines(page)],
    [
      [0, false, false],
      ['won guest', 'playing'],
    ],
  );
  await page.dealer.openGame(id);
  page.play(...line);
  assert.deepEqual(records(page), [1, true, true]);
});

test('a peek in another tab makes this tab’s win assisted', async () => {
  const page = await played({ deal: 1 }, DEAL);
  await (await open({ deal: 1, site: page.site })).dealer.hint(true);
  await nextTask();
  await page.win();
  assert.deepEqual([page.tally.won, page.tally.assistedWins], [0, 1]);
});

test('an import from a device with the light on leaves the game in progress untouched', async () => {
  const page = await played({}, DEAL);
  const data = { ...JSON.parse(page.dealer.exportData()), settings: { winLight: true, sound: true } };
  await page.openFile(JSON.stringify(data));
  page.do('answer', { yes: true });
  page.dealer.mergeData(JSON.stringify({ ...data, changedAt: { winLight: Date.now() } }));
  const again = await page.reload();
  assert.deepEqual([again.state.assisted, again.model.settings.sound], [false, true]);
});
