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
const [QUICK, DEEP] = [40_000, 400_000];

/** The real engine, with `hints` replaced. */
const engineWith = (hints) => async () => {
  const engine = await loadEngine();
  return { ...engine, hints: (...request) => hints(engine, ...request) };
};

test('a hint is shown and announced; asking again goes through the next best and back to the first', async () => {
  const page = await open(DEAL_ONE);
  const first = await page.dealer.hint(false);
  const { total } = page.model.hint.rank;
  assert.deepEqual([page.heard('hint')[0].hint, page.model.hint.move], [first, first.move]);
  const later = [];
  for (let index = 0; index < total; index++) later.push(await page.dealer.hint(false));
  assert.ok(total > 1);
  assert.deepEqual([new Set(later).size, later.at(-1), page.state.assisted], [total, first, false]);
});

test('hints are searched for once a position, before they are asked for, with the history that matters', async () => {
  const requests = [];
  // With the history, the real engine might find nothing here, and be asked again.
  const engine = engineWith((real, position, options) => {
    if (options.maxPositions === QUICK) requests.push(options);
    return real.hints(position);
  });
  const page = await open({ position: SHUTTLE, engine, relaxed: true });
  await until(() => requests.length === 1);
  await page.dealer.hint(false);
  page.play(shuttleMove(0), shuttleMove(1));
  await until(() => requests.length === 2);
  await page.dealer.hint(false);
  assert.deepEqual([requests.length, requests[1].relaxed], [2, true]);
  assert.deepEqual(requests[1].history, page.dealer.state.game.positions.slice(0, 2));

  await page.newGame(DEAL_ONE);
  page.play(FIRST_MOVE);
  await page.dealer.hint(false);
  assert.deepEqual(requests.at(-1).history, []);
});

const hintOf = (plan, reason) => {
  const stages = [{ purpose: 'made-up', moves: plan, cards: [], columns: [] }];
  return { move: plan[0], plan, reason, chance: 0.5, stages };
};

const PLAN = [move(0, 5), move(0, 2, 2)];
const planning = engineWith(async (_, { columns }) => {
  const plan = columns[0].up.length === 3 ? PLAN : [DEAL];
  return [hintOf(plan, plan === PLAN ? 'turn-card' : 'deal')];
});

test('while the player follows a plan, the next hint is the rest of it, also after thinking longer', async () => {
  const page = await open({ suits: 2, deal: 3 });
  let hint;
  while ((hint = await page.dealer.hint(false)).plan.length < 3) page.play(hint.move);
  page.play(hint.plan[0]);
  assert.deepEqual((await page.dealer.hint(false)).plan, hint.plan.slice(1));
  page.play(hint.plan[1]);
  page.do('dismiss');
  await until(() => page.dealer.state.turn.hints?.maxPositions === DEEP);
  assert.deepEqual((await page.dealer.hint(false)).plan, hint.plan.slice(2));
});

/** An engine whose hints tell which search they come from. Its deep searches wait for `finishDeep`. */
function thinker() {
  const searches = [];
  const waiting = [];
  const engine = engineWith(async (_, __, { maxPositions }) => {
    searches.push(maxPositions);
    if (maxPositions === DEEP) await new Promise((resolve) => waiting.push(resolve));
    return [DEAL, FIRST_MOVE].map((move, index) => hintOf([move], `${maxPositions} ${index}`));
  });
  const finishDeep = () => (waiting.splice(0).forEach((resolve) => resolve()), nextTask());
  return { engine, searches, finishDeep };
}

/** The first position of a game in which a hint has been counted. */
async function openAsHintUser(engine) {
  const earlier = await open(DEAL_ONE);
  await earlier.dealer.hint(false);
  const page = await open({ ...DEAL_ONE, engine });
  await page.dealer.load(earlier.dealer.save());
  return page;
}

test('a player who has asked for no hint is searched for only at the start, and after a long think', async () => {
  const { engine, searches } = thinker();
  const page = await open({ ...DEAL_ONE, engine });
  async function searchesOnceChecked() {
    await until(() => page.dealer.state.turn.stuckChecked);
    await nextTask();
    return searches.splice(0);
  }
  assert.deepEqual(await searchesOnceChecked(), [QUICK]);
  page.play(DEAL);
  assert.deepEqual(await searchesOnceChecked(), []);
  await until(() => page.dealer.state.turn.hints);
  assert.deepEqual(await searchesOnceChecked(), [QUICK]);
});

test('the player’s thinking time goes into one deeper search, and then the engine rests', async () => {
  const { engine, searches, finishDeep } = thinker();
  const page = await openAsHintUser(engine);
  await until(() => searches.length === 2);
  await finishDeep();
  assert.deepEqual([(await page.dealer.hint(false)).reason, searches], [`${DEEP} 0`, [QUICK, DEEP]]);
});

test('a hint does not wait for the deeper search, which then changes neither it nor the next best', async () => {
  const { engine, searches, finishDeep } = thinker();
  const page = await openAsHintUser(engine);
  await until(() => searches.length === 2);
  const { reason } = await page.dealer.hint(false);
  const { hint } = page.model;
  await finishDeep();
  assert.equal(page.model.hint, hint);
  assert.deepEqual([reason, (await page.dealer.hint(false)).reason], [`${QUICK} 0`, `${QUICK} 1`]);
});

test('the deeper search waits while the page is hidden', async () => {
  const { engine, searches } = thinker();
  const page = await openAsHintUser(engine);
  page.setHidden(true);
  await until(() => page.dealer.state.turn.stuckChecked);
  await nextTask();
  assert.deepEqual(searches, [QUICK]);
  page.setHidden(false);
  await until(() => searches.includes(DEEP));
});

test('where Finish knows a way and the search does not, Hint does not call it a dead end', async () => {
  const page = await open({ position: ENDGAME, engine: engineWith(async () => []) });
  await until(() => page.state.canFinish);
  assert.equal(await page.dealer.hint(false), null);
  assert.equal(page.notice, 'still-winnable');
});

test('an alternative is ranked against the best hint by its chance', async () => {
  const engine = engineWith(async (real, ...request) => {
    const [hint] = await real.hints(...request);
    return [0.6, 0.595, 0.3].map((chance) => ({ ...hint, chance }));
  });
  const page = await open({ ...DEAL_ONE, engine });
  const ranks = [];
  for (let count = 0; count < 3; count++) ranks.push((await page.dealer.hint(false)) && page.model.hint.rank);
  assert.deepEqual(
    ranks.map(({ index, chance, best }) => [index, chance, best]),
    [
      [0, 0.6, 0.6],
      [1, 0.595, 0.6],
      [2, 0.3, 0.6],
    ],
  );
});

test('hints that are asked for at once come in turn', async () => {
  const page = await open({ ...DEAL_ONE, engine: thinker().engine });
  const hints = await Promise.all([page.dealer.hint(false), page.dealer.hint(false)]);
  assert.deepEqual([hints[0].move, hints[1].move], [DEAL, FIRST_MOVE]);
});

test('a preview acts the plan out without turning a card or changing the game', async () => {
  const page = await open({ position: withFaceUp(MIDDLE), engine: planning });
  const { board, state } = page.model;
  await page.dealer.hint(false);
  page.do('preview-plan');
  assert.deepEqual([page.model.hint.move, page.model.board.columns[0].filter(({ card }) => card).length], [PLAN[1], 2]);
  page.do('play', { move: DEAL });
  assert.deepEqual([page.model.playable, page.state], [null, { ...state, hintCount: 1 }]);
  await until(() => !page.model.guide.isRunning);
  assert.equal(page.model.board, board);
});

test('a hint may lead back through the player’s own moves, but following hints never goes in circles', async () => {
  // This engine knows one move from each position, and they lead to each other.
  const engine = engineWith(async (_, position, { history }) => {
    const next = shuttleMove(position.columns[2].up.length);
    const visited = history.some((past) => isDeepStrictEqual(past, play(position, next)));
    return visited ? [] : [hintOf([next], 'build-in-suit')];
  });
  const page = await open({ position: SHUTTLE, engine });
  page.play(shuttleMove(0));
  const hint = await page.dealer.hint(false);
  assert.equal(page.play(hint.move), true);
  assert.equal(await page.dealer.hint(false), null);
});

test('following the first hint wins a one-suit game, and the win is not assisted', async () => {
  const page = await open({ suits: 1 });
  for (let deal = 1; deal <= 5 && page.state.status !== 'won'; deal++) {
    await page.newGame({ deal });
    for (let hint; (hint = await page.dealer.hint(false));) page.play(hint.move);
  }
  assert.equal(page.heard('win')[0].assisted, false);
});

const CHANGES = {
  'a move': (page) => page.play(DEAL),
  'an undo': (page) => page.do('undo'),
  'a new game': (page) => page.newGame(),
  'an auto-complete': (page) => page.dealer.autoComplete(),
  removal: (page) => page.close(),
};

for (const [name, change] of Object.entries(CHANGES))
  test(`${name} settles a pending hint as null`, async () => {
    const page = await open(DEAL_ONE);
    page.play(FIRST_MOVE);
    const pending = [page.dealer.hint(false), page.dealer.hint(true)];
    change(page);
    assert.deepEqual([await Promise.all(pending), page.heard('hint')], [[null, null], []]);
  });

test('where the player is proved stuck, a hint says so', async () => {
  const page = await open({ position: STUCK });
  assert.deepEqual([await page.dealer.hint(false), page.notice], [null, 'no-moves']);
});

test('following winning moves wins along one line, even after a step aside', async () => {
  const page = await open({ suits: 4, deal: 2 });
  const { plan } = await page.dealer.hint(true);
  page.play(DEAL);
  await page.dealer.hint(true);
  page.do('undo');
  while (page.state.status === 'playing') page.play((await page.dealer.hint(true)).move);
  assert.deepEqual([page.moves, page.heard('win')[0].assisted], [plan, true]);
});

test('hints have stages that add up to their plan, and a chance unless they peek', async () => {
  const page = await open({ suits: 2, deal: 1, relaxed: true });
  const [fair, winning] = [await page.dealer.hint(false), await page.dealer.hint(true)];
  for (const { plan, stages } of [fair, winning])
    assert.deepEqual(
      stages.flatMap(({ moves }) => moves),
      plan,
    );
  const countOf = (purpose) => winning.stages.filter((stage) => stage.purpose === purpose).length;
  assert.deepEqual([fair.chance > 0, 'chance' in winning, countOf('deal')], [true, false, 5]);
  assert.equal(winning.stages.at(-1).purpose, 'complete-run');
});

test('there is no winning move in a lost position', async () => {
  const page = await open({ position: SHUFFLE_ONLY });
  assert.deepEqual([await page.dealer.hint(true), page.notice], [null, 'unwinnable']);
});

test('assisted survives undo, restart, reload and an earlier save, but not a new game', async () => {
  const page = await open(DEAL_ONE);
  const earlier = page.save();
  page.play((await page.dealer.hint(true)).move);
  assert.equal(page.heard('change').filter(({ cause }) => cause === 'assist').length, 1);
  page.do('undo');
  await page.dealer.restart();
  await page.load(earlier);
  const again = await page.reload();
  assert.equal(again.state.assisted, true);
  await again.newGame();
  assert.equal(again.state.assisted, false);
});

test('assist limits the help that the player is offered', async () => {
  const page = await open({ ...DEAL_ONE, assist: 'hints' });
  page.play(FIRST_MOVE);
  page.do('switch-light', { on: true });
  for (const type of ['winning-move', 'watch', 'rescue']) page.do(type);
  const { thinking, review, winLight } = page.model;
  assert.deepEqual([thinking, review, winLight], [false, null, null]);
  page.set({ assist: 'none' });
  page.do('hint');
  page.do('review');
  assert.equal(page.model.review, null);
  await page.dealer.hint(false);
  assert.deepEqual([page.heard('hint').length, page.state.assisted], [1, false]);
});

test('without an engine the game still plays, and says why there is no help', async () => {
  const engine = () => Promise.reject(new SpiderError('wasm-forbidden', 'The page forbids WebAssembly'));
  const page = await open({ engine, difficulty: 'winnable' });
  assert.deepEqual([page.notice, page.play(DEAL)], ['unchecked-deal', true]);
  for (const ask of [
    () => page.dealer.hint(false),
    () => page.dealer.hint(true),
    () => page.dealer.autoComplete(),
    () => (page.do('rescue'), nextTask()),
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

test('an engine whose file did not arrive is fetched again, and is not taken for one that cannot run', async () => {
  let isOffline = true;
  const engine = () => (isOffline ? Promise.reject(new TypeError('Failed to fetch')) : loadEngine());
  const page = await open({ ...DEAL_ONE, engine });
  assert.deepEqual(
    [await page.dealer.hint(true), page.notice, page.state.assisted],
    [null, 'engine-not-loaded', false],
  );
  isOffline = false;
  assert.notEqual(await page.dealer.hint(false), null);
});

test('a search that fails is reported, and tried again', async () => {
  let broken = true;
  const engine = engineWith((real, ...request) =>
    broken ? Promise.reject(new Error('Crashed')) : real.hints(...request),
  );
  const page = await open({ ...DEAL_ONE, engine });
  await until(() => page.heard('error').length > 0);
  broken = false;
  assert.notEqual(await page.dealer.hint(false), null);
  assert.equal(page.heard('error')[0].code, 'engine-failed');
});

test('the table is thinking for as long as a hint that was asked for is being looked for', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const engine = engineWith((real, ...request) => held.then(() => real.hints(...request)));
  const page = await open({ ...DEAL_ONE, engine });
  assert.equal(page.model.thinking, false);
  const hint = page.dealer.hint(false);
  assert.equal(page.model.thinking, true);
  release();
  await hint;
  assert.equal(page.model.thinking, false);
});
