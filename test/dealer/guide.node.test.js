// A plan that stays on show, and the offer to carry mixed suits.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine } from '../../src/engine/load.js';
import { stagesOfLine } from '../../src/plans/line.js';
import { playAll } from '../../src/rules/moves.js';
import { formatPosition } from '../../src/rules/notation.js';
import { opening } from '../../src/rules/opening.js';
import { followHints } from '../../tools/players/follow-hints.ts';
import { nextTask, open, until } from '../support/dealer.js';
import { ENDGAME, withFaceUp } from '../support/positions.js';

const engine = await loadEngine();
const turns = [];
for (const deal of [1, 2])
  turns.push(...(await followHints(engine, opening({ suits: 2, deal }), { maxPositions: 2000 }, true)));
engine.dispose();

/** A table whose best hint, now showing, has several stages. */
async function withLongPlan() {
  for (const { position, hints } of turns) {
    if (!(hints[0]?.stages.length > 2) || position.stock.length === 0) continue;
    const page = await open({ position: formatPosition(position) });
    page.choose({ animation: 'off' });
    const hint = await page.dealer.hint(false);
    if (hint.stages.length > 2) return { page, hint };
    page.close();
  }
}

test('a hint stays while it is followed, and a program sees no change', async () => {
  const { page, hint } = await withLongPlan();
  page.do('play', { move: hint.plan[0] });
  const { move, step, length } = page.model.hint;
  assert.deepEqual([move, step, length], [hint.plan[1], 1, hint.plan.length]);
  assert.equal(page.heard('hint').length, 1);

  assert.deepEqual((await page.dealer.hint(false)).plan, hint.plan.slice(1));
  assert.deepEqual([page.model.hint.step, page.heard('hint').length, page.state.hintCount], [1, 2, 1]);
  const { list } = page.dealer.state.turn.hints;
  assert.equal(await page.dealer.hint(false), list[1 % list.length]);
});

test('an undo goes back along the plan, and leaving the plan or finishing it ends the hint', async () => {
  const { page, hint } = await withLongPlan();
  page.play(hint.plan[0], hint.plan[1]);
  page.do('undo');
  assert.equal(page.model.hint.step, 1);
  page.play(...hint.plan.slice(1));
  assert.equal(page.model.hint, null);

  const other = (await withLongPlan()).page;
  const engine = await loadEngine();
  const stray = engine
    .legalMoves(other.state.position)
    .find((move) => JSON.stringify(move) !== JSON.stringify(hint.move));
  engine.dispose();
  other.play(stray);
  assert.deepEqual([other.state.moveCount, other.model.hint], [1, null]);
});

test('in a preview, Play stage plays through the stage on show, and Play all to the end', async () => {
  for (const part of ['stage', 'all']) {
    const { page, hint } = await withLongPlan();
    const [first, second] = hint.stages.map(({ moves }) => moves.length);
    for (let count = 0; count < first; count++) page.do('step-plan', { by: 1 });
    page.do('play-plan', { part });
    await until(() => page.state.moveCount > 0 && !page.model.can('interrupt'));
    assert.deepEqual(
      [page.model.study, page.state.moveCount],
      [null, part === 'all' ? hint.plan.length : first + second],
    );
  }
});

test('the clock runs in a preview, so the game can be paused from one', async () => {
  const { page } = await withLongPlan();
  page.do('step-plan', { by: 1 });
  page.do('pause-game');
  assert.deepEqual([page.model.study, page.state.paused, page.state.moveCount], [null, true, 0]);
});

test('stepping through a plan ends on the table that it leaves, shows no new card, and changes nothing', async () => {
  const { page, hint } = await withLongPlan();
  const faceUp = () =>
    page.model.board.columns
      .flat()
      .concat(page.model.board.home.flat())
      .filter(({ card }) => card).length;
  const before = faceUp();
  for (let count = 0; count < hint.plan.length + 2; count++) page.do('step-plan', { by: 1 });
  const { board, markedMove, playable } = page.model;
  assert.deepEqual([faceUp(), page.state.moveCount, playable, markedMove], [before, 0, null, null]);
  const heights = playAll(page.state.position, hint.plan).columns.map(({ down, up }) => down.length + up.length);
  assert.deepEqual(
    board.columns.map(({ length }) => length),
    heights,
  );
  page.do('step-plan', { by: -1 });
  assert.deepEqual(page.model.markedMove, hint.plan.at(-1));
  page.do('interrupt');
  page.do('preview-result');
  assert.equal(page.model.board, board);
  page.do('interrupt');
  assert.deepEqual([page.model.hint.move, page.model.playable], [hint.move, page.state.position]);
});

test('a stage or the whole plan is played as one undo, and is no peek', async () => {
  const { page, hint } = await withLongPlan();
  const firstStage = hint.stages[0].moves.length;
  page.do('play-plan', { part: 'stage' });
  await until(() => !page.model.guide.isRunning);
  assert.deepEqual([page.state.moveCount, page.model.hint.stage], [firstStage, hint.stages[1]]);
  page.do('play-plan', { part: 'all' });
  await until(() => page.model.hint === null);
  assert.deepEqual([page.moves, page.state.assisted], [hint.plan, false]);
  page.do('undo');
  assert.deepEqual([page.state.moveCount, page.model.hint.step], [firstStage, firstStage]);
});

test('the page is asked before each move of a plan that is played, and a refusal stops it there', async () => {
  const { page, hint } = await withLongPlan();
  page.listeners['before-move'] = () => page.state.moveCount < 1;
  page.do('play-plan', { part: 'all' });
  await until(() => !page.model.guide.isRunning);
  const asked = page.heard('before-move').map(({ move }) => move);
  assert.deepEqual([asked, page.moves, page.model.hint.step], [hint.plan.slice(0, 2), [hint.move], 1]);
});

test('a winning move and a move that the page shows are not played for the player', async () => {
  const page = await open({ position: ENDGAME, finish: 'off' });
  const { move } = await page.dealer.hint(true);
  page.do('play-plan', { part: 'all' });
  assert.equal(page.model.guide.isRunning, false);
  page.dealer.showMove(move);
  page.do('play-plan', { part: 'stage' });
  assert.equal(page.model.guide.isRunning, false);
});

test('with nothing hidden, a hint is cut into stages as any winning line is', async () => {
  const page = await open({ position: ENDGAME, finish: 'off' });
  const { plan, stages } = await page.dealer.hint(false);
  assert.deepEqual(stages, stagesOfLine(page.state.position, plan, {}));
});

const MIXED = 'TS | 8H 7S / 9S / 6H / 5S / 8S / KS QS JS / KH QH JH TH / 4S 3S 2S AS / 4H 3H 2H AH / 6S 9H 7H 5H';

test('trying to move mixed suits offers the legal moves, which are no hint', async () => {
  const page = await open({ position: MIXED });
  page.choose({ animation: 'off' });
  page.do('tap', { from: 0, count: 2 });
  await until(() => page.model.hint);
  assert.deepEqual([page.model.hint.reason, page.model.hint.length, page.notice], ['carry', 3, undefined]);
  page.do('play-plan', { part: 'all' });
  await until(() => page.state.moveCount === 3);
  assert.deepEqual(page.state.position.columns[1].up, ['9S', '8H', '7S']);
  assert.deepEqual([page.heard('hint'), page.state.hintCount], [[], 0]);
  page.do('undo');
  assert.equal(page.state.moveCount, 0);
});

test('the offer is only for the column that the cards were pulled to, and names it', async () => {
  const page = await open({ position: MIXED });
  page.do('tap', { from: 0, count: 2, toward: 2 });
  await until(() => page.dealer.state.turn.carry === null);
  assert.deepEqual([page.model.hint, page.notice], [null, 'not-a-run']);
  page.do('tap', { from: 0, count: 2, toward: 1 });
  await until(() => page.model.hint);
  assert.deepEqual(page.model.markedMove, { type: 'move', from: 0, to: 1, count: 2 });
});

test('a hint goes on after an offer that it asked for', async () => {
  const blocked = ['2C QH', '2C QH', '2D QD', '2D QD', '2H QC', '2H QC', '2S QS'];
  const page = await open({ position: withFaceUp(['KC 8H 7S', '4C 9S', '', ...blocked]) });
  page.choose({ animation: 'off' });
  const { plan } = await page.dealer.hint(false);
  page.do('tap', { from: 0, count: 2, toward: 1 });
  await until(() => page.model.hint.reason === 'carry');
  page.do('play-plan', { part: 'all' });
  await until(() => page.state.moveCount === 3);
  assert.deepEqual([page.model.hint.step, page.model.markedMove], [3, plan[3]]);
});

test('there is no such offer without room, or without help', async () => {
  const cramped = await open({ position: MIXED.replace('5S / 8S', '8S 5S / 6S').replace('6S 9H', '9H') });
  const unhelped = await open({ position: MIXED, assist: 'none' });
  for (const page of [cramped, unhelped]) {
    page.do('tap', { from: 0, count: 2 });
    await until(() => page.dealer.state.turn.carry === null);
    await nextTask();
    assert.deepEqual([page.model.hint, page.notice], [null, 'not-a-run']);
  }
});
