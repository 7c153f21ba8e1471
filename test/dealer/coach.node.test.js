import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine } from '../../src/engine/load.js';
import { play } from '../../src/rules/moves.js';
import { formatPosition } from '../../src/rules/notation.js';
import { UNSETTLED } from '../../tools/players/positions.ts';
import { nextTask, open, until } from '../support/dealer.js';
import { DEAL, FIRST_MOVE, move, SHUFFLE_ONLY, NEARLY_BARE } from '../support/games.js';
import { ENDGAME } from '../support/positions.js';

const DEAL_ONE = { suits: 4, deal: 1 };
/** In `NEARLY_BARE`: two idle moves, the one that loses, and two more. */
const SLIP = [move(2, 9), move(9, 2), move(1, 0, 2), move(2, 9), move(9, 2)];

function rescue(page) {
  page.do('rescue');
  return until(() => !page.model.thinking);
}

async function quick(options) {
  const page = await open(options);
  page.choose({ animation: 'off' });
  return page;
}

test('Finish is offered once nothing is hidden, plays the game out, and is no peek', async () => {
  const page = await quick({ position: ENDGAME });
  await until(() => page.state.canFinish);
  assert.equal(page.heard('change').at(-1).state.canFinish, true);
  page.do('finish');
  await until(() => page.state.status === 'won');
  assert.ok(page.heard('move').every(({ source }) => source === 'solver'));
  assert.deepEqual([page.heard('win')[0].assisted, page.heard('change').at(-1).state.autoplaying], [false, false]);
});

test('finish="auto" acts unasked, but does not overrule an undo; finish="off" offers nothing', async () => {
  const page = await quick({ position: ENDGAME, finish: 'auto' });
  await until(() => page.state.status === 'won');
  page.do('undo');
  await until(() => page.dealer.state.turn.stuckChecked);
  await nextTask();
  assert.deepEqual([page.state.moveCount, page.state.canFinish], [0, true]);
  page.set({ finish: 'off' });
  page.do('finish');
  assert.deepEqual([page.state.canFinish, page.state.autoplaying], [false, false]);
});

test('auto-complete wins from the middle, is a peek, and one undo takes it all back', async () => {
  const page = await quick(DEAL_ONE);
  page.play(FIRST_MOVE);
  const { position } = page.state;
  assert.deepEqual(await Promise.all([page.dealer.autoComplete(), page.dealer.autoComplete()]), [true, true]);
  const again = await page.reload();
  again.do('undo');
  assert.deepEqual([again.state.position, again.state.assisted], [position, true]);
  again.do('redo');
  assert.equal(again.state.status, 'won');
});

test('auto-complete of a lost position says so and moves nothing', async () => {
  const page = await open({ position: SHUFFLE_ONLY });
  assert.equal(await page.dealer.autoComplete(), false);
  assert.deepEqual([page.notice, page.state.moveCount, page.state.autoplaying], ['unwinnable', 0, false]);
});

const INTERRUPTIONS = {
  stop: [(page) => page.do('stop'), 3],
  undo: [(page) => page.dealer.undo(), 0],
  restart: [(page) => page.dealer.restart(), 0],
  'another deal': [(page) => page.set({ deal: 2 }), 0],
  removal: [(page) => page.close(), 3],
};

for (const [name, [interrupt, moveCount]] of Object.entries(INTERRUPTIONS))
  test(`${name}, even from a listener, ends auto-complete`, async () => {
    const page = await open(DEAL_ONE);
    page.listeners.move = () => void (page.state.moveCount === 3 && interrupt(page));
    assert.equal(await page.dealer.autoComplete(), false);
    await page.dealer.ready;
    assert.deepEqual([page.state.moveCount, page.heard('change').at(-1).state.autoplaying], [moveCount, false]);
  });

test('the solver can be watched, paused, stepped and hurried', async (t) => {
  const page = await open(DEAL_ONE);
  page.do('watch');
  page.do('pause-autoplay', { paused: true });
  await until(() => page.model.autoplay.total > 0);
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const movesAfter = (seconds) => {
    for (let tick = 0; tick < seconds * 100; tick++) t.mock.timers.tick(10);
    return page.state.moveCount;
  };
  assert.equal(movesAfter(5), 0);
  page.do('step');
  assert.equal(movesAfter(5), 1);
  page.do('pause-autoplay', { paused: false });
  assert.equal(movesAfter(7), 11);
  page.choose({ watchSpeed: 'fast' });
  assert.equal(movesAfter(5), 31);
  page.do('stop');
  assert.deepEqual([movesAfter(5), page.state.assisted], [31, true]);
});

test('the light says winnable or lost as the game goes, and is a peek', async () => {
  const page = await open({ position: NEARLY_BARE });
  assert.deepEqual([page.model.winLight, page.state.assisted], [null, false]);
  page.do('switch-light', { on: true });
  assert.deepEqual([page.model.winLight, page.state.assisted], ['checking', true]);
  await until(() => page.model.winLight === 'winnable');
  page.play(...SLIP);
  await until(() => page.model.winLight === 'lost');
});

test('the light is not sure of a position that the solver cannot settle', async () => {
  const page = await open({ position: formatPosition(UNSETTLED) });
  page.do('switch-light', { on: true });
  await until(() => page.model.winLight !== 'checking');
  assert.equal(page.model.winLight, 'unknown');
});

test('rescue goes back to the latest winnable position, and redo leads forward again', async () => {
  const page = await open({ position: NEARLY_BARE });
  page.play(...SLIP);
  await rescue(page);
  assert.deepEqual([page.state.moveCount, page.model.notice], [2, { code: 'rescued', count: 3 }]);
  assert.deepEqual([page.state.assisted, page.state.canRedo, page.state.stuck], [true, true, false]);
  await rescue(page);
  assert.deepEqual([page.state.moveCount, page.notice], [2, 'still-winnable']);
});

test('rescue says so if the game was never winnable', async () => {
  const page = await open({ position: SHUFFLE_ONLY });
  page.play(move(0, 1));
  await rescue(page);
  assert.deepEqual([page.state.moveCount, page.notice], [1, 'no-rescue']);
});

test('a review marks where the win slipped away and shows what would have kept it', async () => {
  const page = await open({ position: NEARLY_BARE });
  page.play(...SLIP);
  const { position } = page.state;
  page.do('review');
  assert.equal(page.state.assisted, false);
  page.do('find-slip');
  await until(() => !page.model.review.searching);
  const { review, markedMove, playable } = page.model;
  const { better, ...slip } = review.slip;
  assert.deepEqual([slip, review.index, markedMove], [{ index: 2, played: SLIP[2], proved: true }, 2, SLIP[2]]);
  page.do('show-better');
  assert.deepEqual([page.model.markedMove, page.model.study.kind], [better, 'better-plan']);
  page.do('close-study');
  assert.deepEqual([page.state.position, playable, page.state.assisted], [position, null, false]);

  const verdicts = [0, 3, 5, 2].map((index) => (page.do('seek', { index }), page.model.review.verdict));
  assert.deepEqual(verdicts, ['winnable', 'lost', 'lost', 'winnable']);
  page.do('play-from-here');
  assert.deepEqual(
    [page.model.review, page.model.hint.move, page.state.moveCount, page.play(better)],
    [null, better, 2, true],
  );
  assert.equal(page.state.assisted, true);
  await page.win();
  assert.equal(page.state.status, 'won');
});

test('a review says when the win was not lost, or never was there', async () => {
  for (const [attributes, expected] of [
    [{ suits: 1, deal: 1 }, 'still-winnable'],
    [{ suits: 4, deal: 14934 }, 'never-winnable'],
  ]) {
    const page = await open(attributes);
    page.play({ type: 'deal' });
    page.do('review');
    page.do('find-slip');
    await until(() => !page.model.review.searching);
    assert.deepEqual([page.model.review.noSlip, page.model.review.showsSummary], [expected, true]);
  }
});

test('a slip is not called proved where the search after it ran out', async () => {
  async function engine() {
    const real = await loadEngine();
    const solve = async (position, options) =>
      position.stock.length < 40 ? { status: 'unknown', positions: 1 } : real.solve(position, options);
    return { ...real, solve };
  }
  const page = await open({ suits: 1, deal: 1, engine });
  page.play(DEAL, DEAL, DEAL);
  page.do('review');
  page.do('find-slip');
  await until(() => !page.model.review.searching);
  assert.deepEqual([page.model.review.slip.index, page.model.review.slip.proved], [1, false]);
});

test('a review takes a game for lost once it is stuck, and not before', async () => {
  const page = await open({ position: SHUFFLE_ONLY });
  page.play(move(0, 1));
  await until(() => page.state.stuck);
  page.do('review');
  assert.deepEqual([page.model.review.isLost, page.state.hintCount], [true, 0]);
  await page.newGame(DEAL_ONE);
  page.play(DEAL);
  page.do('review');
  await until(() => page.model.review.report);
  assert.deepEqual([page.model.review.isLost, page.state.hintCount], [false, 1]);
});

test('a won game is reviewed move by move without a peek', async () => {
  const page = await open({ deal: 1 });
  const start = page.state.position;
  page.play(DEAL);
  await page.win();
  page.do('review');
  page.do('seek', { index: 1 });
  const { board, review, state } = page.model;
  assert.deepEqual(
    board.columns.map((cards) => cards.at(-1).card),
    play(start, DEAL).columns.map(({ up }) => up.at(-1)),
  );
  assert.deepEqual(
    [page.model.can('find-slip'), review.verdict, state.assisted, state.hintCount],
    [false, null, false, 0],
  );
});

test('help in a position with nothing hidden is no peek', async () => {
  const page = await open({ position: ENDGAME });
  page.play((await page.dealer.hint(true)).move);
  page.do('review');
  page.do('find-slip');
  await until(() => !page.model.review.searching);
  page.do('leave-study');
  await rescue(page);
  assert.equal(page.state.assisted, false);
});
