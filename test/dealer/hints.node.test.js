import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { loadEngine } from '../../src/engine/load.js';
import { SpiderError } from '../../src/rules/errors.js';
import { play } from '../../src/rules/moves.js';
import { nextTask, open, until } from '../support/dealer.js';
import { DEAL, FIRST_MOVE, move, SHUFFLE_ONLY, SHUTTLE, shuttleMove } from '../support/games.js';
import { ENDGAME, MIDDLE, STUCK, withFaceUp } from '../support/positions.js';

const DEAL_ONE = { suits: 4, deal: 1 };

/** The real engine, with `hints` replaced. */
const engineWith = (hints) => async () => {
  const engine = await loadEngine();
  return { ...engine, hints: (...request) => hints(engine, ...request) };
};

test('a hint is shown and announced; asking again goes through the next best and back to the first', async () => {
  const page = await open(DEAL_ONE);
  const first = await page.dealer.hints.showNext();
  const { total } = page.model.hint;
  assert.deepEqual([page.heard('hint')[0].hint, page.model.hint.move], [first, first.move]);
  const later = [];
  for (let index = 0; index < total; index++) later.push(await page.dealer.hints.showNext());
  assert.ok(total > 1);
  assert.deepEqual([new Set(later).size, later.at(-1), page.state.assisted], [total, first, false]);
});

test('hints are searched for once a position, before they are asked for, with the history that matters', async () => {
  const requests = [];
  // With the history, the real engine might find nothing here, and be asked again.
  const engine = engineWith((real, position, options) => (requests.push(options), real.hints(position)));
  const page = await open({ position: SHUTTLE, engine, relaxed: true });
  await until(() => requests.length === 1);
  page.play(shuttleMove(0), shuttleMove(1));
  await until(() => requests.length === 2);
  await page.dealer.hints.showNext();
  assert.deepEqual([requests.length, requests[1].relaxed], [2, true]);
  assert.deepEqual(requests[1].history, page.dealer.game.positions.slice(0, 2));

  await page.newGame(DEAL_ONE);
  page.play(FIRST_MOVE);
  await page.dealer.hints.showNext();
  assert.deepEqual(requests.at(-1).history, []);
});

const PLAN = [move(0, 5), move(0, 2, 2)];
const planning = engineWith(async (_, { columns }) => {
  const plan = columns[0].up.length === 3 ? PLAN : [DEAL];
  return [{ move: plan[0], plan, reason: plan === PLAN ? 'turn-card' : 'deal' }];
});

test('a plan that the player has begun is followed through, and one that they left is dropped', async () => {
  const page = await open({ position: withFaceUp(MIDDLE), engine: planning });
  const { hints } = page.dealer;
  page.play((await hints.showNext()).move);
  assert.deepEqual(await hints.showNext(), { move: PLAN[1], plan: [PLAN[1]], reason: 'turn-card' });
  assert.equal((await hints.showNext()).reason, 'deal');
  page.do('undo');
  await hints.showNext();
  page.play(move(0, 1, 3));
  assert.equal((await hints.showNext()).reason, 'deal');
});

test('a preview acts the plan out without turning a card or changing the game', async () => {
  const page = await open({ position: withFaceUp(MIDDLE), engine: planning });
  const { board, state } = page.model;
  await page.dealer.hints.showNext();
  page.do('preview-plan');
  await until(() => page.model.previewStep === 2);
  assert.ok(page.model.board.columns[0].every(({ card }) => card === null));
  page.do('play', { move: DEAL });
  assert.deepEqual([page.model.playable, page.state], [null, state]);
  await until(() => page.model.previewStep === null);
  assert.equal(page.model.board, board);
});

test('a hint may lead back through the player’s own moves, but following hints never goes in circles', async () => {
  // This engine knows one move from each position, and they lead to each other.
  const engine = engineWith(async (_, position, { history }) => {
    const next = shuttleMove(position.columns[2].up.length);
    const visited = history.some((past) => isDeepStrictEqual(past, play(position, next)));
    return visited ? [] : [{ move: next, plan: [next], reason: 'build-in-suit' }];
  });
  const page = await open({ position: SHUTTLE, engine });
  page.play(shuttleMove(0));
  const hint = await page.dealer.hints.showNext();
  assert.equal(page.play(hint.move), true);
  assert.equal(await page.dealer.hints.showNext(), null);
});

test('following the first hint wins a one-suit game, and the win is not assisted', async () => {
  const page = await open({ suits: 1 });
  for (let deal = 1; deal <= 5 && page.state.status !== 'won'; deal++) {
    await page.newGame({ deal });
    for (let hint; (hint = await page.dealer.hints.showNext());) page.play(hint.move);
  }
  assert.equal(page.heard('win')[0].assisted, false);
});

const CHANGES = {
  'a move': (page) => page.play(DEAL),
  'an undo': (page) => page.do('undo'),
  'a new game': (page) => page.newGame(),
  'an auto-complete': (page) => page.dealer.autoplay.start('finish'),
  removal: (page) => page.close(),
};

for (const [name, change] of Object.entries(CHANGES))
  test(`${name} settles a pending hint as null`, async () => {
    const page = await open(DEAL_ONE);
    page.play(FIRST_MOVE);
    const pending = [page.dealer.hints.showNext(), page.dealer.hints.showWinningMove()];
    change(page);
    assert.deepEqual([await Promise.all(pending), page.heard('hint')], [[null, null], []]);
  });

test('with no way forward, a hint says so', async () => {
  const page = await open({ position: STUCK });
  assert.deepEqual([await page.dealer.hints.showNext(), page.notice], [null, 'no-hint']);
});

test('following winning moves wins along one line, even after a step aside', async () => {
  const page = await open({ suits: 4, deal: 2 });
  const { hints } = page.dealer;
  const { plan } = await hints.showWinningMove();
  page.play(DEAL);
  await hints.showWinningMove();
  page.do('undo');
  while (page.state.status === 'playing') page.play((await hints.showWinningMove()).move);
  assert.deepEqual([page.dealer.game.moves, page.heard('win')[0].assisted], [plan, true]);
});

test('there is no winning move in a lost position', async () => {
  const page = await open({ position: SHUFFLE_ONLY });
  assert.deepEqual([await page.dealer.hints.showWinningMove(), page.notice], [null, 'unwinnable']);
});

test('assisted survives undo, restart, reload and an earlier save, but not a new game', async () => {
  const page = await open(DEAL_ONE);
  const earlier = page.save();
  page.play((await page.dealer.hints.showWinningMove()).move);
  assert.equal(page.heard('change').filter(({ cause }) => cause === 'assist').length, 1);
  page.do('undo');
  await page.dealer.starter.restart();
  await page.load(earlier);
  const again = await page.reload();
  assert.equal(again.state.assisted, true);
  await again.newGame();
  assert.equal(again.state.assisted, false);
});

test('assist limits the help that the player is offered', async () => {
  const page = await open({ ...DEAL_ONE, assist: 'hints' });
  page.play(FIRST_MOVE);
  page.choose({ winLight: true });
  for (const type of ['winning-move', 'watch', 'rescue', 'review']) page.do(type);
  const { thinking, review, winLight } = page.model;
  assert.deepEqual([thinking, review, winLight], [false, null, null]);
  page.set({ assist: 'none' });
  page.do('hint');
  await page.dealer.hints.showNext();
  assert.deepEqual([page.heard('hint').length, page.state.assisted], [1, false]);
});

test('without an engine the game still plays, and says why there is no help', async () => {
  const engine = () => Promise.reject(new SpiderError('wasm-forbidden', 'The page forbids WebAssembly'));
  const page = await open({ engine, difficulty: 'winnable' });
  assert.deepEqual([page.notice, page.play(DEAL)], ['unchecked-deal', true]);
  const { hints, autoplay, coach } = page.dealer;
  for (const ask of [
    () => hints.showNext(),
    () => hints.showWinningMove(),
    () => autoplay.start('finish'),
    () => coach.rescue(),
  ]) {
    page.do('dismiss');
    assert.deepEqual([Boolean(await ask()), page.notice], [false, 'no-engine']);
  }
  await page.newGame({ position: ENDGAME });
  await nextTask();
  assert.deepEqual(page.heard('error'), [
    { name: 'error', code: 'engine-unavailable', message: 'The page forbids WebAssembly' },
  ]);
  assert.equal(
    page.heard('change').some(({ state }) => state.assisted),
    false,
  );
});

test('a search that fails is reported, and tried again', async () => {
  let broken = true;
  const engine = engineWith((real, ...request) =>
    broken ? Promise.reject(new Error('Crashed')) : real.hints(...request),
  );
  const page = await open({ ...DEAL_ONE, engine });
  await until(() => page.heard('error').length > 0);
  broken = false;
  assert.notEqual(await page.dealer.hints.showNext(), null);
  assert.equal(page.heard('error')[0].code, 'engine-failed');
});
