import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_SETTINGS } from '../../src/game/settings.js';
import { hiddenCount } from '../../src/rules/position.js';
import { open, played, until } from '../support/dealer.js';
import { DEAL, MemoryArea } from '../support/games.js';
import { ENDGAME } from '../support/positions.js';

const counts = ({ played, won, assistedWins, currentStreak, bestStreak }) =>
  [played, won, assistedWins, currentStreak, bestStreak].join();

test('a game counts from its first action, once only, whatever is undone, restarted, loaded or reloaded', async () => {
  const page = await open({ suits: 2, deal: 1 });
  const untouched = page.save();
  assert.equal(page.tally.played, 0);
  page.play(DEAL);
  page.do('undo');
  page.play(DEAL);
  await page.dealer.restart();
  page.play(DEAL);
  await page.load(untouched);
  page.play(DEAL);
  const again = await page.reload();
  await again.win();
  again.do('undo');
  again.do('redo');
  assert.equal(counts(again.tally), '1,1,0,1,1');
  assert.equal(again.statistics[1].played, 0);
});

test('wins make streaks and records; leaving a started game ends the streak', async () => {
  const page = await open({ deal: 1 });
  for (const deal of [2, 3]) {
    await page.win();
    await page.newGame({ deal });
  }
  await page.newGame({ deal: 4 });
  assert.equal(counts(page.tally), '2,2,0,2,2');
  page.play(DEAL);
  await page.newGame();
  assert.equal(counts(page.tally), '3,2,0,0,2');

  const best = (pick, field) => pick(...page.heard('win').map((win) => win[field]));
  assert.deepEqual(
    [page.tally.bestTimeMs, page.tally.bestScore, page.tally.fewestMoves],
    [best(Math.min, 'elapsedMs'), best(Math.max, 'score'), best(Math.min, 'moveCount')],
  );
});

test('an assisted win is counted apart, and sets no record', async () => {
  const page = await open({ deal: 1 });
  await page.dealer.hint(true);
  await page.win();
  assert.deepEqual([counts(page.tally), page.tally.bestScore], ['1,0,1,0,0', null]);
});

test('a custom position is not counted', async () => {
  const page = await open({ position: ENDGAME });
  await page.win();
  assert.deepEqual([page.state.status, counts(page.tally)], ['won', '0,0,0,0,0']);
});

for (const when of ['at once', 'once Finish is offered'])
  test(`leaving a game that Finish could end counts as a win, ${when}`, async () => {
    const page = await open({ suits: 2, deal: 1 });
    for (const move of await page.winningLine()) if (hiddenCount(page.state.position) > 0) page.play(move);
    if (when !== 'at once') await until(() => page.state.canFinish);
    await page.newGame({ deal: 2 });
    await until(() => page.tally.won > 0);
    assert.deepEqual([page.heard('win').map(({ game }) => game.deal), page.model.achievement], [[1], null]);
    assert.equal(counts(page.tally), '1,1,0,1,1');
  });

test('two tabs add to each other’s statistics and settings', async () => {
  const first = await open({ deal: 1 });
  const second = await open({ deal: 2, site: first.site });
  first.play(DEAL);
  second.play(DEAL);
  first.choose({ sound: true });
  second.choose({ theme: 'blue' });
  await first.win();
  await second.win();
  assert.equal(counts(first.tally), '2,2,0,2,2');
  assert.deepEqual((await first.reload()).model.settings, { ...DEFAULT_SETTINGS, sound: true, theme: 'blue' });
});

test('statistics and settings are exported, reset and imported elsewhere, each change after a question', async () => {
  const page = await open({ deal: 1 });
  page.choose({ fourColour: true });
  await page.win();
  const { statistics } = page;
  const { settings } = page.model;
  page.do('export-data');

  for (const yes of [false, true]) {
    assert.deepEqual([page.tally.won, page.model.settings.fourColour], [1, true]);
    for (const type of ['reset-statistics', 'reset-settings']) {
      page.do(type);
      assert.equal(page.model.question, type);
      page.do('answer', { yes });
    }
  }
  assert.deepEqual([counts(page.tally), page.model.settings], ['0,0,0,0,0', DEFAULT_SETTINGS]);

  const other = await open();
  await other.openFile(page.downloads[0].text);
  assert.deepEqual([other.model.question, other.statistics[1].won], ['import-data', 0]);
  other.do('answer', { yes: true });
  assert.deepEqual([other.statistics, other.model.settings, other.notice], [statistics, settings, 'imported']);
});

test('a game in progress at a reset is not won without being played', async () => {
  const page = await open({ deal: 1 });
  page.play(DEAL);
  page.do('reset-statistics');
  page.do('answer', { yes: true });
  await page.win();
  assert.equal(counts(page.tally), '1,1,0,1,1');
});

test('a game that is given up, taken up again and won has still ended the streak', async () => {
  const page = await open({ deal: 1 });
  await page.win();
  await page.newGame({ deal: 2 });
  page.play(DEAL);
  const { id } = page.game;
  await page.newGame({ deal: 3 });
  await page.dealer.openGame(id);
  await page.win();
  assert.equal(counts(page.tally), '2,2,0,1,1');
});

test('a win says which records it beat, and a first win beats none', async () => {
  const page = await open({ deal: 1 });
  const line = await page.winningLine();
  page.play(line[0]);
  page.do('undo');
  page.play(...line);
  assert.deepEqual(page.model.achievement, { beaten: [], streak: 1 });
  await page.do('restart');
  page.play(...line);
  const { beaten, streak } = page.model.achievement;
  assert.deepEqual([beaten.filter((name) => name !== 'bestTimeMs'), streak], [['bestScore'], 0]);
  await page.newGame({ deal: 2 });
  await page.win();
  assert.deepEqual([page.model.achievement.beaten.at(-1), page.model.achievement.streak], ['bestStreak', 2]);
});

test('a game that is won with all cards face up sets no record', async () => {
  const page = await open({ deal: 1, faceUp: true });
  await page.win();
  const { bestTimeMs, bestScore, fewestMoves } = page.tally;
  assert.deepEqual([counts(page.tally), bestTimeMs, bestScore, fewestMoves], ['1,1,0,0,0', null, null, null]);
});

test('a deal adds to a streak once', async () => {
  const page = await open({ deal: 1 });
  const line = await page.winningLine();
  for (let count = 0; count < 3; count++) {
    await page.newGame();
    page.play(...line);
  }
  assert.equal(counts(page.tally), '3,3,0,1,1');
});

test('a friend’s file sets no record, even after a reload; load() and the player’s own file do', async () => {
  const friend = await open({ deal: 1 });
  const line = await friend.winningLine();
  friend.play(...line.slice(0, -1));
  const file = friend.save();

  const opened = await open();
  await opened.openFile(file);
  const page = await opened.reload();
  page.play(line.at(-1));
  assert.deepEqual([counts(page.tally), page.tally.bestScore, page.state.assisted], ['1,1,0,0,0', null, false]);

  const loader = await open();
  await loader.load(file);
  await friend.newGame({ deal: 2 });
  await friend.openFile(file);
  for (const each of [loader, friend]) {
    each.play(line.at(-1));
    assert.deepEqual([each.tally.fewestMoves, each.tally.currentStreak], [line.length, 1]);
  }
});

test('a game that could not be stored is counted once there is room, with those of other tabs', async () => {
  const site = Object.assign(new MemoryArea(), { full: true });
  const first = await played({ site }, DEAL);
  site.full = false;
  const second = await open({ site });
  for (let count = 0; count < 10; count++) (await second.newGame()) && second.play(DEAL);
  await first.newGame();
  first.play(DEAL);
  assert.equal((await open({ site })).tally.played, 12);
});

test('tabs that write without seeing each other lose no game', async () => {
  // A browser gives each tab a copy of the storage, and passes their changes on a little later.
  const seed = await open({ assist: 'none' });
  for (let count = 0; count < 10; count++) (await seed.newGame()) && seed.play(DEAL);
  seed.close();
  const start = new Map(seed.site.items);
  const tabs = [await open({ site: new MemoryArea(start) }), await open({ site: new MemoryArea(start) })];
  for (const tab of tabs) for (let count = 0; count < 20; count++) (await tab.newGame()) && tab.play(DEAL);
  for (const { site } of tabs) {
    for (const key of start.keys()) if (!site.items.has(key)) seed.site.removeItem(key);
    for (const [key, text] of site.items) if (start.get(key) !== text) seed.site.setItem(key, text);
  }
  assert.equal(seed.tally.played, 50);
});
