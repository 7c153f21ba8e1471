import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_SETTINGS } from '../../src/game/settings.js';
import { hiddenCount } from '../../src/rules/position.js';
import { open, until } from '../support/dealer.js';
import { DEAL } from '../support/games.js';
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
  await page.dealer.starter.restart();
  page.play(DEAL);
  await page.load(untouched);
  page.play(DEAL);
  const again = await page.reload();
  await again.win();
  again.do('undo');
  again.do('redo');
  assert.equal(counts(again.tally), '1,1,0,1,1');
  assert.equal(again.model.statistics[1].played, 0);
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
  await page.dealer.hints.showWinningMove();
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

test('statistics and settings are exported, reset and imported, each change after a question', async () => {
  const page = await open({ deal: 1 });
  page.choose({ fourColour: true });
  await page.win();
  const { statistics, settings } = page.model;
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

  page.do('open-file', { file: new Blob([page.downloads[0].text]) });
  await until(() => page.model.question === 'import-data');
  page.do('answer', { yes: true });
  assert.deepEqual([page.model.statistics, page.model.settings, page.notice], [statistics, settings, 'imported']);
});

test('a game in progress at a reset is not won without being played', async () => {
  const page = await open({ deal: 1 });
  page.play(DEAL);
  page.do('reset-statistics');
  page.do('answer', { yes: true });
  await page.win();
  assert.equal(counts(page.tally), '1,1,0,1,1');
});
