import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealOfDay } from '../../src/game/daily.js';
import { replay } from '../../src/storage/save.js';
import { nextTask, open, played, until } from '../support/dealer.js';
import { DEAL, FIRST_MOVE, MemoryArea, move } from '../support/games.js';
import { ENDGAME, LAST_MOVE } from '../support/positions.js';
import { SharedArea } from '../support/tabs.js';

const DEAL_ONE = { suits: 4, deal: 1 };
const STANDARD = { relaxed: false, faceUp: false };

async function askForHint(page, type = 'hint') {
  page.do(type);
  await until(() => page.dealer.state.mode.name !== 'waiting');
  return page.model.hint;
}

test('a locked table refuses every way to another game, but not Restart or the page’s calls', async () => {
  const site = new MemoryArea();
  const other = await played({ site, suits: 4, deal: 2 }, DEAL);
  const page = await played({ site, ...DEAL_ONE, locked: true }, FIRST_MOVE);
  const { id } = page.game;
  const { line } = page.dealer.library.games.find(({ game }) => game.deal === 2);
  const intents = [
    ['new-game', { deal: 1, choices: { faceUp: true } }],
    ['open-game', { line, to: 'play' }],
    ['open-day', { deal: 20260301 }],
    ['give-up', { line }],
    ['open-file', { file: new Blob([other.save()]) }],
    ['save-file'],
    ['export-data'],
  ];
  for (const [type, fields] of intents) await page.confirm(type, fields);
  await nextTask();
  assert.deepEqual([page.game.id, page.state.moveCount, page.downloads], [id, 1, []]);

  await page.confirm('restart');
  assert.deepEqual([page.game.id, page.state.moveCount], [id, 0]);
  await page.newGame({ deal: 3 });
  assert.equal(page.game.deal, 3);
});

test('a locked table takes neither rules nor a game from before it was locked', async () => {
  const page = await open({ deal: 'daily' });
  await page.do('new-game', { deal: dealOfDay(new Date()), choices: { suits: 2, faceUp: true, relaxed: true } });
  page.play(DEAL);
  await nextTask();
  const locked = await page.reload({ locked: true });
  assert.deepEqual([locked.game.suits, locked.game.rules, locked.state.moveCount], [1, STANDARD, 0]);

  const untouched = await locked.reload({ locked: false, deal: 7 });
  assert.equal(untouched.game.rules.faceUp, true);
  await untouched.set({ locked: true });
  assert.deepEqual([untouched.game.deal, untouched.game.rules], [7, STANDARD]);
});

test('a locked daily table opens today’s deal, though yesterday’s is unfinished', async () => {
  const page = await open({ deal: 'daily', locked: true });
  await page.newGame({ deal: dealOfDay(new Date(Date.now() - 26 * 3_600_000)) });
  page.play(DEAL);
  await nextTask();
  assert.equal((await page.reload()).game.deal, dealOfDay(new Date()));
});

test('hintCount counts a position once, and nothing along a plan', async () => {
  const page = await open({ position: ENDGAME, finish: 'off' });
  const { plan } = await page.dealer.hint(true);
  assert.ok(plan.length > 1);
  await askForHint(page);
  page.play(plan[0]);
  await askForHint(page);
  page.dealer.undo();
  await askForHint(page);
  assert.deepEqual([page.state.hintCount, page.heard('before-hint')], [1, []]);
  page.play(...plan);
  const { hintCount, undoCount } = replay(page.save());
  assert.deepEqual([page.heard('win')[0].hintCount, hintCount, undoCount], [1, 1, 1]);
});

test('hintCount survives a reload before the first move, a restart and an earlier save', async () => {
  let page = await open(DEAL_ONE);
  const unhinted = page.save();
  await askForHint(page);
  assert.deepEqual([page.heard('change').at(-1).cause, page.heard('change').at(-1).state.hintCount], ['assist', 1]);
  await nextTask();
  page = await page.reload({ tab: new MemoryArea() });
  assert.equal(page.state.hintCount, 1);

  page.play(DEAL);
  await askForHint(page);
  await page.dealer.restart();
  assert.equal(page.state.hintCount, 2);
  await page.load(unhinted);
  assert.equal(page.state.hintCount, 2);
  await page.newGame();
  page.dealer.showMove(FIRST_MOVE);
  assert.equal(page.state.hintCount, 0);
});

test('a hint that has been counted is free after a reload, in this tab or another', async () => {
  const page = await open(DEAL_ONE);
  await askForHint(page);
  await nextTask();
  for (const tab of [page.tab, new MemoryArea()]) {
    const again = await page.reload({ tab });
    assert.ok(await askForHint(again));
    assert.deepEqual([again.state.hintCount, again.heard('before-hint')], [1, []]);
  }
});

test('a save without hintCount has none, and one with a bad count is refused', async () => {
  const fields = JSON.parse((await open(DEAL_ONE)).save());
  assert.equal(replay(JSON.stringify({ ...fields, hintCount: undefined })).hintCount, 0);
  assert.throws(() => replay(JSON.stringify({ ...fields, hintCount: -1 })), /hintCount must be a whole number/);
});

test('the page may refuse a hint or a winning move, and give one itself', async () => {
  const page = await open(DEAL_ONE);
  page.listeners['before-hint'] = () => false;
  assert.deepEqual([await askForHint(page), await askForHint(page, 'winning-move')], [null, null]);
  assert.deepEqual([page.heard('before-hint').length, page.state.hintCount, page.state.assisted], [2, 0, false]);
  assert.ok(await page.dealer.hint(false));
  assert.deepEqual([page.heard('before-hint').length, page.state.hintCount], [2, 1]);
});

test('the page may refuse a review from Games, of the game on the table or of another', async () => {
  const page = await played(DEAL_ONE, FIRST_MOVE);
  await page.set({ deal: 2 });
  page.play(DEAL);
  page.listeners['before-hint'] = () => false;
  for (const { line } of page.dealer.library.games) page.do('review-game', { line });
  assert.deepEqual([page.heard('before-hint').length, page.model.study], [2, null]);
});

test('the page is asked once about a hint that is pressed twice while it is sought', async () => {
  const page = await open(DEAL_ONE);
  page.do('hint');
  await askForHint(page);
  assert.equal(page.heard('before-hint').length, 1);
});

test('a refused start changes nothing, and its options give the game that was asked for', async () => {
  const page = await played(DEAL_ONE, FIRST_MOVE);
  const { game } = page;
  page.listeners['before-start'] = () => false;
  page.do('new-game', { deal: 9, choices: { suits: 2, relaxed: true } });
  assert.deepEqual(page.heard('before-start'), []);
  await page.do('answer', { yes: true });
  assert.deepEqual([page.game, page.model.question, page.dealer.settings.relaxed], [game, null, false]);
  assert.deepEqual(page.heard('give-up'), []);

  await page.newGame(page.heard('before-start')[0].options);
  assert.deepEqual([page.game.suits, page.game.deal, page.game.rules.relaxed], [2, 9, true]);
  assert.equal(page.heard('before-start').length, 1);
});

test('the page is asked about a new day or a second try, but not about going on with a game', async () => {
  const page = await open({ suits: 2 });
  await page.do('open-day', { deal: 20260301 });
  page.play(DEAL);
  await page.confirm('restart');
  const [{ line }] = page.dealer.library.games;
  await page.do('open-day', { deal: 20260301 });
  await page.do('open-game', { line, to: 'play' });
  await page.do('open-game', { line, to: 'redeal' });
  await page.load(LAST_MOVE);
  page.play(move(1, 0, 2));
  await page.do('restart');
  const [day, again, won, ...others] = page.heard('before-start').map(({ options }) => options);
  assert.deepEqual([day, others], [{ suits: 2, deal: 20260301, ...STANDARD }, []]);
  assert.deepEqual(again, day);
  const { position } = page.state;
  await page.newGame(won);
  assert.deepEqual(page.state.position, position);
});

test('spider-give-up tells of a started game that is counted as lost, and of no other', async () => {
  const page = await open(DEAL_ONE);
  await page.newGame();
  page.play(FIRST_MOVE);
  const putAside = page.game;
  await page.load(ENDGAME);
  page.play((await page.winningLine())[0]);
  await until(() => page.state.canFinish);
  await page.newGame({ deal: 2 });
  assert.deepEqual(page.heard('give-up'), []);

  page.play(DEAL, DEAL);
  const left = page.game;
  await page.newGame();
  await page.confirm('give-up', { line: page.lineOf(putAside.id) });
  const told = page.heard('give-up').map(({ game, moveCount, elapsedMs }) => [game, moveCount, typeof elapsedMs]);
  assert.deepEqual(told, [
    [left, 2, 'number'],
    [putAside, 1, 'number'],
  ]);
});

/** Two pages on one site, which hear of each other's writes as tabs do. */
async function twoTabs(options) {
  const site = new SharedArea();
  return (site.pages = [await open({ site, ...options }), await open({ site, ...options })]);
}

test('the tabs of a locked table share one game and one count of hints', async () => {
  const [first, second] = await twoTabs({ ...DEAL_ONE, locked: true });
  await askForHint(first);
  await until(() => second.state.hintCount === 1);
  second.play(DEAL);
  await askForHint(second);
  await until(() => first.state.hintCount === 2);
  assert.deepEqual([first.game.id, first.state.moveCount], [second.game.id, 1]);
  assert.deepEqual([second.model.hint !== null, first.dealer.games.length], [true, 1]);
});

test('a locked game keeps the time that was spent in another tab since its last move', async () => {
  const [first, second] = await twoTabs({ ...DEAL_ONE, locked: true });
  second.setHidden(true);
  first.play(DEAL);
  await until(() => first.state.elapsedMs > 700);
  first.setHidden(true);
  await until(() => second.state.elapsedMs === first.state.elapsedMs);
});

test('a tab that is not locked keeps its own game, and takes up another tab’s settings', async () => {
  const [first, second] = await twoTabs(DEAL_ONE);
  first.play(DEAL);
  first.do('change-settings', { changes: { theme: 'wine' } });
  await until(() => second.model.settings.theme === 'wine');
  await nextTask();
  assert.equal(second.state.moveCount, 0);
});
