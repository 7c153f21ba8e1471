import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MAX_MOVES } from '../../src/game/game.js';
import { writeSave } from '../../src/storage/save.js';
import { nextTask, open, until } from '../support/dealer.js';
import { DEAL, FIRST_MOVE, move, NEARLY_BARE, SHUFFLE_ONLY, SHUTTLE, shuttleMove } from '../support/games.js';
import { ENDGAME, LAST_MOVE, MIDDLE, STUCK, withFaceUp } from '../support/positions.js';

const DEAL_ONE = { suits: 4, deal: 1 };
const WINNING_MOVE = move(1, 0, 2);
const names = (events) => events.map(({ name }) => name);

test('an illegal move is refused with its cause, and the game is unchanged', async () => {
  const page = await open(DEAL_ONE);
  const { state } = page;
  const refused = { 'wrong-rank': move(0, 1), 'bad-column': move(0, 10), 'bad-count': move(1, 3, 2), 'bad-move': null };
  for (const [code, illegal] of Object.entries(refused)) {
    assert.equal(page.play(illegal), false);
    assert.equal(page.notice, code);
  }
  assert.deepEqual(page.state, state);
  assert.deepEqual(names(page.events), ['start', 'change']);
});

test('a tap goes to the best place, or says why it cannot', async () => {
  const page = await open({ position: withFaceUp(MIDDLE) });
  page.do('tap', { from: 4, count: 1 });
  assert.equal(page.notice, 'no-place');
  page.do('tap', { from: 3, count: 2 });
  assert.equal(page.notice, 'not-a-run');
  page.do('tap', { from: 0, count: 3 });
  page.do('undo');
  page.dealer.showMove(move(0, 2, 3));
  page.do('tap', { from: 0, count: 3 });
  assert.deepEqual(
    page.heard('move').map((event) => event.move.to),
    [1, 2],
  );
});

test('a listener may refuse a player’s move, but is not asked about the page’s own', async () => {
  const page = await open(DEAL_ONE);
  page.listeners['before-move'] = () => false;
  page.do('play', { move: FIRST_MOVE });
  assert.equal(page.state.moveCount, 0);
  assert.equal(page.play(FIRST_MOVE), true);
  assert.equal(page.heard('before-move').length, 1);
});

test('a move is dropped if its listener changes the game first', async () => {
  const page = await open(DEAL_ONE);
  page.listeners['before-move'] = () => page.play(DEAL);
  page.do('play', { move: FIRST_MOVE });
  assert.deepEqual(page.moves, [DEAL]);
});

test('a listener that calls back in sees the finished change, and events keep their order', async () => {
  const page = await open({ position: LAST_MOVE });
  page.events = [];
  page.listeners.move = () => page.dealer.undo();
  page.play(WINNING_MOVE);
  assert.deepEqual(
    page.events.map(({ name, cause }) => cause ?? name),
    ['move', 'move', 'win', 'undo'],
  );
  assert.deepEqual(page.heard('change').at(-1).state.position, page.state.position);
});

test('a game is won once: never again on redo, on a second win, on load or on reload', async () => {
  const page = await open({ position: LAST_MOVE });
  const before = page.save();
  page.play(WINNING_MOVE);
  const { name, elapsedMs, ...win } = page.heard('win')[0];
  assert.deepEqual(win, { game: page.game, score: 1299, moveCount: 1, undoCount: 0, hintCount: 0, assisted: false });
  assert.deepEqual([name, elapsedMs, page.state.status], ['win', 0, 'won']);
  page.do('undo');
  page.do('redo');
  page.do('undo');
  page.play(WINNING_MOVE);
  await page.load(page.save());
  await page.load(before);
  page.play(WINNING_MOVE);
  assert.equal(page.heard('win').length, 1);
  const again = await page.reload();
  assert.deepEqual([again.state.status, again.heard('win')], ['won', []]);
});

test('a won game that is restarted is a new game, and can be won again', async () => {
  const page = await open({ position: LAST_MOVE });
  page.play(WINNING_MOVE);
  await page.do('restart');
  page.play(WINNING_MOVE);
  assert.equal(new Set(page.heard('win').map(({ game }) => game.id)).size, 2);
});

test('stuck is plain when no move is legal', async () => {
  const page = await open({ position: STUCK });
  assert.deepEqual([page.state.stuck, page.heard('stuck')[0].reason], [true, 'no-moves']);
});

test('stuck is proved when moves lead nowhere, said once, and play goes on', async () => {
  const page = await open({ position: SHUFFLE_ONLY });
  await until(() => page.state.stuck);
  assert.equal(page.play(move(0, 1), move(1, 0)), true);
  assert.equal(page.dealer.undo(), true);
  assert.equal(page.state.stuck, true);
  assert.deepEqual(page.heard('stuck'), [{ name: 'stuck', reason: 'no-progress' }]);
});

test('too few cards for a deal is said, undo lifts it, and the relaxed rule avoids it', async () => {
  const page = await open({ position: NEARLY_BARE });
  page.play(WINNING_MOVE);
  assert.deepEqual([page.heard('stuck')[0].reason, page.notice], ['too-few-cards', 'too-few-cards']);
  page.do('undo');
  assert.deepEqual([page.state.stuck, page.notice], [false, undefined]);

  const relaxed = await open({ position: NEARLY_BARE, relaxed: true });
  relaxed.play(WINNING_MOVE);
  assert.deepEqual([relaxed.state.stuck, relaxed.state.canDeal], [false, true]);
});

test('the clock starts at the first action, and stops while hidden, off the page and after the win', async (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const page = await open({ position: LAST_MOVE });
  const secondLater = (action) => {
    action();
    now += 1000;
    return page.state.elapsedMs / 1000;
  };
  const setHidden = (hidden) => () => page.setHidden(hidden);
  const actions = [
    () => {},
    () => page.play(move(1, 2, 2)),
    setHidden(true),
    setHidden(false),
    () => page.close(),
    () => page.attach(),
    () => page.play(move(2, 0, 2)),
    () => page.do('undo'),
  ];
  assert.deepEqual(actions.map(secondLater), [0, 1, 1, 2, 2, 3, 3, 4]);

  await page.newGame();
  page.play(move(1, 2, 2));
  await page.dealer.restart();
  assert.deepEqual(actions.slice(0, 2).map(secondLater), [0, 1]);
});

test('the clock stands while the game is paused, a dialog is open or a question waits', async (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const page = await open(DEAL_ONE);
  page.play(DEAL);
  const intents = [['pause-game'], ['resume-game'], ['dialog', { name: 'menu' }], ['dialog', { name: null }]];
  const seconds = [...intents, ['restart'], ['answer', { yes: false }]].map((intent) => {
    page.do(...intent);
    now += 1000;
    return page.state.elapsedMs / 1000;
  });
  assert.deepEqual(seconds, [0, 1, 1, 2, 2, 3]);
});

test('a pause holds the solver and the player, but not the page, and lasts until it is ended', async () => {
  const page = await open(DEAL_ONE);
  const completing = page.dealer.autoComplete();
  page.do('pause-game');
  assert.deepEqual([page.heard('change').at(-1).cause, page.model.playable], ['pause', null]);
  assert.deepEqual([page.play(FIRST_MOVE), await completing], [true, false]);
  for (const type of ['undo', 'hint', 'watch', 'review', 'rescue', 'dismiss', 'stop']) page.do(type);
  page.do('play', { move: DEAL });
  assert.deepEqual([page.state.moveCount, page.state.paused, await page.dealer.hint(false)], [1, true, null]);
  await page.newGame();
  assert.equal(page.state.paused, false);
});

test('a read-only table takes no move from the player, but does from code', async () => {
  const page = await open({ ...DEAL_ONE, readonly: true });
  assert.equal(page.play(FIRST_MOVE), true);
  for (const type of ['undo', 'restart', 'new-game', 'watch', 'rescue', 'review']) page.do(type);
  page.do('play', { move: DEAL });
  page.do('open-file', { file: { size: 1, arrayBuffer: async () => Buffer.from(ENDGAME) } });
  await nextTask();
  const { state, question, playable } = page.model;
  assert.deepEqual([state.moveCount, state.autoplaying, question, playable], [1, false, null, null]);
});

test('a game stops at the move limit, so that its save always opens', async () => {
  const page = await open({ position: SHUTTLE });
  const steps = Array.from({ length: MAX_MOVES - 1 }, (_, index) => ({ move: shuttleMove(index), joined: false }));
  await page.load(writeSave(page.dealer.state.game.playAll(steps), 'none'));
  assert.equal(page.play(shuttleMove(MAX_MOVES - 1)), true);
  assert.deepEqual([page.play(shuttleMove(0)), page.notice], [false, 'move-limit']);
  assert.equal(await page.load(page.save()), true);
  assert.equal(page.state.moveCount, MAX_MOVES);
});
