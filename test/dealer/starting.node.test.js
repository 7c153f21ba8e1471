import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadEngine } from '../../src/engine/load.js';
import { opening } from '../../src/rules/opening.js';
import { nextTask, open, Page, until } from '../support/dealer.js';
import { DEAL, STANDARD } from '../support/games.js';
import { ENDGAME } from '../support/positions.js';

test('an argument beats an attribute, which beats the player’s setting, which beats the default', async () => {
  const page = await open();
  const suitsOf = async (options) => (await page.newGame(options)) && page.game.suits;
  assert.equal(await suitsOf(), 1);
  page.choose({ suits: 2 });
  assert.equal(await suitsOf(), 2);
  page.set({ suits: 3 });
  assert.equal(await suitsOf(), 3);
  assert.equal(await suitsOf({ suits: 4 }), 4);
  assert.equal(await suitsOf(), 3);
});

test('newGame follows the page’s deal or position unless told otherwise; the player’s New is random', async () => {
  const page = await open({ deal: 5 });
  const dealOf = async (options) => (await page.newGame(options)) && page.game.deal;
  assert.deepEqual([await dealOf(), await dealOf({ deal: 6 }), await dealOf({ deal: '2026-03-01' })], [5, 6, 20260301]);
  assert.notEqual(await dealOf({ deal: null }), 5);
  await page.do('new-game');
  assert.notEqual(page.game.deal, 5);
  await page.set({ position: ENDGAME });
  assert.deepEqual([await dealOf(), page.game.suits, await dealOf({ deal: 6 })], [null, 2, 6]);
});

test('of several starts only the last happens', async () => {
  const page = await open({ deal: 1 });
  const saved = page.save();
  const calls = [page.newGame({ difficulty: 'winnable' }), page.dealer.restart(), page.load(saved)];
  calls.push(page.newGame({ deal: 9 }));
  assert.deepEqual([page.state.status, page.play(DEAL)], ['loading', false]);
  assert.deepEqual(await Promise.all(calls), [false, false, false, true]);
  assert.deepEqual(
    page.heard('start').map(({ game }) => game.deal),
    [1, 9],
  );
});

test('a call before the first game takes its place', async () => {
  const page = new Page({ deal: 1 });
  assert.equal(await page.newGame({ deal: 2 }), true);
  await nextTask();
  assert.deepEqual([page.heard('start').length, page.game.deal], [1, 2]);
});

test('bad options are refused by name', async () => {
  const page = await open();
  const refused = [
    [{ suits: 5 }, /suits must be one of 1, 2, 3, 4, not 5/],
    [{ suits: null }, /suits must be/],
    ...[0, 1.5, 2 ** 31, NaN, '', '1e3', '2026-02-30', '2026-13-01', {}].map((deal) => [{ deal }, /deal must be/]),
    [{ position: {} }, /position.columns must be/],
    [{ position: 'AS' }, /line 1: found 1 of 10/],
    [{ deal: 1, position: ENDGAME }, /not both/],
    [{ relaxed: 'yes' }, /relaxed must be/],
    [7, /options must be/],
  ];
  for (const [options, message] of refused) assert.throws(() => page.newGame(options), message);
  assert.equal(page.state.status, 'playing');
});

test('all that the page changes in one task starts one game', async () => {
  const page = await open({ deal: 1 });
  page.play(DEAL);
  page.set({ deal: 2 });
  await Promise.resolve();
  page.set({ suits: 4, faceUp: true });
  await page.set({ deal: 3 });
  assert.equal(page.heard('start').length, 2);
  assert.deepEqual(page.state.position, opening({ suits: 4, deal: 3, faceUp: true }));
  page.set({ deal: 4 });
  await page.set({ deal: 3 });
  assert.equal(page.heard('start').length, 2);
});

test('suits and rules apply at once to an untouched game, which keeps its number', async () => {
  const page = await open();
  await page.newGame({ suits: 2, deal: 8 });
  await page.set({ relaxed: true });
  assert.deepEqual([page.game.suits, page.game.deal, page.game.rules.relaxed], [2, 8, true]);
  await page.set({ suits: 4 });
  assert.deepEqual([page.game.suits, page.game.deal, page.game.rules.relaxed], [4, 8, true]);
});

test('suits and rules wait for the next game once this one is touched', async () => {
  const page = await open({ deal: 1 });
  page.play(DEAL);
  page.do('undo');
  await page.set({ suits: 4, relaxed: true, faceUp: true });
  await page.dealer.restart();
  assert.deepEqual([page.game.suits, page.game.rules], [1, STANDARD]);
  await page.newGame();
  assert.deepEqual([page.game.suits, page.game.rules], [4, { relaxed: true, faceUp: true }]);
});

test('an attribute that changes while a deal is being checked is not lost', async () => {
  const page = await open();
  page.newGame({ difficulty: 'winnable' });
  await page.set({ suits: 2 });
  assert.equal(page.game.suits, 2);
});

test('the daily deal is the local date, and midnight never replaces a game in progress', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: new Date(2026, 2, 1, 23, 59) });
  const page = await open({ deal: 'daily' });
  assert.equal(page.game.deal, 20260301);
  page.play(DEAL);
  t.mock.timers.tick(120_000);
  await page.set({ scoring: 'none' });
  const nextDay = await page.reload();
  assert.deepEqual([page.game.deal, nextDay.game.deal], [20260301, 20260301]);
  await nextDay.win();
  assert.equal((await nextDay.reload()).game.deal, 20260302);
});

test('leaving a started game asks first, and so does restarting it', async () => {
  const page = await open({ deal: 1 });
  await page.do('new-game', { deal: 2 });
  page.play(DEAL);
  await page.do('new-game', { deal: 3, choices: { suits: 2 } });
  assert.equal(page.model.question, 'leave-game');
  await page.do('answer', { yes: false });
  assert.deepEqual([page.game.deal, page.model.question, page.model.settings.suits], [2, null, 1]);
  page.do('restart');
  assert.equal(page.model.question, 'restart');
  await page.do('answer', { yes: true });
  assert.deepEqual([page.state.moveCount, page.state.score, page.state.canRedo], [0, 500, false]);
  page.do('new-game', { deal: 3, choices: { suits: 2 } });
  await page.do('answer', { yes: true });
  assert.deepEqual([page.game.deal, page.game.suits, page.model.settings.suits], [3, 2, 2]);
});

test('a winnable deal can be won at every suit count, and choosing one is no peek', async () => {
  const page = await open({ difficulty: 'winnable' });
  for (const suits of [1, 2, 3, 4]) {
    await page.newGame({ suits });
    await page.win();
    assert.deepEqual([page.state.status, page.state.assisted], ['won', false]);
  }
});

test('a table that leaves the page while its first deal is checked stops, and starts over on its return', async () => {
  const page = new Page({ difficulty: 'winnable' });
  while (!page.model.thinking) await null;
  page.close();
  assert.equal(page.model.thinking, false);
  page.attach();
  await page.dealer.ready;
  assert.deepEqual([page.heard('start').length, page.notice], [1, undefined]);
});

test('an easy, medium or hard deal has that grade, and can be won', async () => {
  const engine = await loadEngine();
  const page = await open();
  for (const suits of [1, 2, 3, 4])
    for (const difficulty of ['easy', 'medium', 'hard']) {
      await page.newGame({ suits, difficulty });
      assert.equal((await engine.grade(page.state.position)).difficulty, difficulty);
      assert.equal((await engine.solve(page.state.position)).status, 'solved');
    }
  engine.dispose();
});

test('the next deals are in hand before they are asked for, also one that the player is still choosing', async () => {
  // To this engine every deal is winnable and hard. Once it is frozen, it answers no more.
  let [checks, frozen] = [0, false];
  const solve = () => new Promise((resolve) => frozen || resolve({ status: (checks++, 'solved') }));
  const engine = async () => ({ ...(await loadEngine()), solve, grade: async () => ({ difficulty: 'hard' }) });
  const page = await open({ suits: 4, difficulty: 'winnable', engine });
  await until(() => checks === 5);
  const choices = { suits: 2, difficulty: 'hard', ...STANDARD };
  page.do('expect-game', { choices });
  await until(() => checks === 9);
  frozen = true;
  for (let count = 0; count < 4; count++) assert.equal(await page.newGame(), true);
  await page.do('new-game', { choices });
  assert.deepEqual([page.game.suits, page.model.grade], [2, 'hard']);
});

test('a file opens by its content, in any encoding', async () => {
  const page = await open({ deal: 1 });
  page.play(DEAL);
  page.do('save-file');
  const [{ name, text }] = page.downloads;
  assert.equal(name, 'spider-1.json');
  const other = await open({ deal: 2 });
  const notepad = (content) => new Blob([Buffer.from(`\ufeff${content.replaceAll('\n', '\r\n')}`, 'utf16le')]);
  other.do('open-file', { file: notepad(ENDGAME) });
  await until(() => other.game.deal === null);
  other.do('open-file', { file: notepad(text) });
  await until(() => other.game.deal === 1);
  assert.deepEqual([other.game, other.state.position], [page.game, page.state.position]);
});

test('a bad file is refused with its cause, and a large one without being read', async () => {
  const page = await open({ deal: 1 });
  page.play(DEAL);
  const unreadable = (size) => ({ size, arrayBuffer: () => Promise.reject(new DOMException('Gone', 'NotFoundError')) });
  const files = [new Blob(['{"format"']), new Blob([Buffer.from([0x89, 0x50, 0, 1])]), unreadable(1e9), unreadable(5)];
  for (const [index, file] of files.entries()) {
    page.do('open-file', { file });
    await until(() => page.heard('error').length > index);
  }
  assert.deepEqual(
    page.heard('error').map(({ code }) => code),
    ['bad-record', 'bad-position', 'too-large', 'unreadable-file'],
  );
  assert.deepEqual([page.notice, page.model.question, page.state.moveCount], ['bad-file', null, 1]);
});

const SAVE = readFileSync(new URL('../storage/fixtures/game-v1.json', import.meta.url), 'utf8');
const REFUSED_FILES = {
  'not-a-game': readFileSync(new URL('../../demo/public/icon-192.png', import.meta.url)),
  'empty-file': '',
  'damaged-file': SAVE.slice(0, 300),
  'newer-file': SAVE.replace('"version": 1', '"version": 2'),
  'large-file': SAVE + ' '.repeat(1_000_000),
  'bad-link': 'https://example.com/#spider=1.4.1.cRk',
};

test('the player is told in a plain sentence why a file is refused', async () => {
  const page = await open({ deal: 1 });
  for (const [code, content] of Object.entries(REFUSED_FILES)) {
    await page.openFile(content);
    assert.deepEqual(page.model.notice, { code });
  }
  for (const spelling of ['$1S', 'S$1', '$1♤', '$1♠️']) {
    await page.openFile(ENDGAME.replace('KS', 'KX').replace(/(\w)S/g, spelling).replace(/(\w)H/g, '♡$1'));
    assert.match(page.model.notice.detail, /line 1: "KX"/);
  }
});

test('New offers the grade that the player chose again, on a page that asks for winnable deals', async () => {
  const page = await open({ difficulty: 'winnable' });
  assert.deepEqual([page.model.nextGame.difficulty, page.model.grade], ['winnable', null]);
  await page.do('new-game', { choices: { difficulty: 'hard' } });
  const { model } = await page.reload();
  assert.deepEqual([model.nextGame.difficulty, model.grade], ['hard', 'hard']);
});

test('a shared game replays from its start, leaves the stored game alone, and counts no win', async () => {
  const sender = await open({ suits: 2, deal: 4 });
  await sender.win();
  sender.do('share');
  const link = sender.model.links.game.split('#spider=')[1];

  const own = await open();
  own.play(DEAL);
  const page = await own.reload({ link });
  assert.deepEqual([page.state.position, page.model.review.index], [sender.state.position, 0]);
  await until(() => page.model.review.index > 1);
  assert.deepEqual([page.heard('win'), page.tally.played], [[], 0]);
  assert.deepEqual((await page.reload({ link: undefined })).game, own.game);
});

test('a damaged link is reported, and a game is dealt all the same', async () => {
  const page = await open({ link: '1.4.1.cRk' });
  assert.deepEqual(
    [page.state.status, page.notice, page.heard('error')[0].code],
    ['playing', 'bad-link', 'bad-record'],
  );
});
