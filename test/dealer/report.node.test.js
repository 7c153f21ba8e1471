// The fair review at the table: its report, trying a decision again, and the accuracy in the statistics.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine } from '../../src/engine/load.js';
import { chanceAt } from '../../src/game/chances.js';
import { countKinds, mistakeNotes } from '../../src/game/mistake-kinds.js';
import { forkOf, mistakesIn } from '../../src/game/report.js';
import { en } from '../../src/languages/packs/en.js';
import { THEME_NAMES } from '../../src/plans/themes.js';
import { opening } from '../../src/rules/opening.js';
import { sameMove } from '../../src/rules/position.js';
import { movesBySimpleHints } from '../../tools/players/simple-hints.ts';
import { open, until } from '../support/dealer.js';

const DEAL = { suits: 2, deal: 1 };
const CARELESS = movesBySimpleHints(opening(DEAL)).slice(0, 60);

/** The real engine, at a budget that keeps these tests quick. */
async function engine() {
  const real = await loadEngine();
  const small = (options) => ({ ...options, maxPositions: 600 });
  return {
    ...real,
    review: (start, moves, options) => real.review(start, moves, small(options)),
    leadOver: (start, better, worse, options) => real.leadOver(start, better, worse, small(options)),
    playByHints: (start, options) => real.playByHints(start, small(options)),
  };
}

async function reviewed(attributes) {
  const page = await open({ ...DEAL, engine, ...attributes });
  page.play(...CARELESS);
  page.do('review');
  await until(() => page.model.review.report);
  const { report } = page.model.review;
  // Its better plan starts with the player's own move.
  const worst = mistakesIn(report).find(({ from, better }) => sameMove(better.move, CARELESS[from]));
  return { page, report, worst, fork: forkOf(report, worst) };
}

test('a review peeks at nothing, and counts as one hint while the game goes on', async () => {
  const { page } = await reviewed({ assist: 'hints' });
  const { report, verdict, progress } = page.model.review;
  assert.deepEqual(
    [report.decisions.at(-1).to, verdict, page.model.can('find-slip'), progress],
    [60, null, false, null],
  );
  page.do('find-slip');
  page.do('leave-study');
  page.do('review');
  await null;
  assert.equal(page.model.review.report.decisions, report.decisions);
  assert.deepEqual([page.state.assisted, page.state.hintCount, page.heard('before-hint').length], [false, 1, 1]);
});

test('the coach plays the deal only once the game is over, since its win would tell of the hidden cards', async () => {
  let asked = 0;
  const counting = async () => ({ ...(await engine()), playByHints: async () => (asked++, []) });
  const { page } = await reviewed({ engine: counting });
  page.do('leave-study');
  await page.newGame();
  assert.equal(asked, 0);
  page.do('review-game', { line: page.model.library.games[0].line });
  await until(() => page.model.review?.report?.coach);
  assert.equal(asked, 1);
});

test('a try is no better or worse than the game’s moves unless a direct comparison says so', async () => {
  const { page, report } = await reviewed({ engine: async () => ({ ...(await engine()), leadOver: async () => 0 }) });
  const stages = new Set();
  for (const mistake of mistakesIn(report)) {
    page.do('seek', { index: forkOf(report, mistake) });
    page.do('try-again');
    page.do('play', { move: { type: 'deal' } });
    await until(() => page.model.trial.stage !== 'judging');
    stages.add(page.model.trial.stage);
    page.do('close-study');
  }
  assert.ok(stages.has('same') && !stages.has('better') && !stages.has('worse'));
});

test('a game that is taken up again has the accuracy of all its moves', async () => {
  const page = await open({ ...DEAL, engine });
  page.play(...CARELESS.slice(0, 12));
  const { id } = page.model.game;
  await page.newGame();
  const early = await until(() => page.tally.accuracy !== null).then(() => page.dealer.exportData());
  const first = page.tally.accuracy;
  await page.dealer.openGame(id);
  page.play(...CARELESS.slice(12));
  await page.newGame();
  await until(() => page.tally.accuracy !== first);
  page.dealer.mergeData(early);
  assert.ok(page.tally.accuracy < first);
});

test('a review shows its progress, and closing it ends the work', async () => {
  let signal;
  const watched = async () => {
    const real = await loadEngine();
    return { ...real, review: (start, moves, options) => (({ signal } = options), real.review(start, moves, options)) };
  };
  const page = await open({ ...DEAL, engine: watched });
  page.play(...CARELESS);
  page.do('review');
  await until(() => page.model.review.progress > 0);
  page.do('leave-study');
  assert.deepEqual([signal.aborted, page.heard('error')], [true, []]);
});

test('a review opens on its summary, with nothing marked', async () => {
  const { page, fork } = await reviewed();
  assert.deepEqual([page.model.review.showsSummary, page.model.markedMove], [true, null]);
  page.do('seek', { index: fork });
  assert.equal(page.model.review.showsSummary, false);
  page.do('show-summary');
  assert.deepEqual([page.model.review.showsSummary, page.model.markedMove, page.model.reasonMarks], [true, null, null]);
});

test('a mistake acts out the player’s own moves from the first that differs, and keeps the answer back', async () => {
  const { page, report, worst, fork } = await reviewed();
  const answer = worst.better.plan[fork - worst.from];
  assert.ok(fork > worst.from && !sameMove(answer, CARELESS[fork]));
  assert.deepEqual(
    [worst.from, fork, fork + 1].map((index) => chanceAt(report, index)),
    [worst.chance, worst.chance, worst.chances[fork + 1 - worst.from]],
  );
  page.do('seek', { index: worst.from });
  assert.equal(page.model.markedMove, null);

  page.do('show-mistake', { index: fork });
  const { reasonMarks } = page.model;
  assert.ok(reasonMarks.cards.length + reasonMarks.columns.length > 0);
  await until(() => page.model.review.index === worst.to - 1);
  assert.deepEqual([page.model.markedMove, page.model.reasonMarks], [CARELESS[worst.to - 1], reasonMarks]);
  await until(() => !page.model.can('interrupt'));
  assert.deepEqual([page.model.review.index, page.model.markedMove], [fork, CARELESS[fork]]);

  page.do('show-better');
  page.do('play-plan', { part: 'all' });
  assert.deepEqual([page.model.markedMove, page.model.playable, page.state.moveCount], [answer, null, 60]);
  assert.deepEqual([page.model.hint.guide.why, page.model.reasonMarks], [worst.why, null]);
  page.do('close-study');
  page.do('play-from-here');
  assert.deepEqual([page.state.moveCount, page.model.hint], [fork, null]);
});

test('a try that gives up more than the game did is called worse, and says why', async () => {
  const page = await open({ ...DEAL, engine });
  page.play(...CARELESS);
  page.do('review');
  await until(() => page.model.review.report);
  const { report } = page.model.review;
  const trials = [];
  for (const mistake of mistakesIn(report)) {
    page.do('seek', { index: forkOf(report, mistake) });
    page.do('try-again');
    page.do('play', { move: { type: 'deal' } });
    await until(() => page.model.trial.stage !== 'judging');
    trials.push(page.model.trial);
    page.do('close-study');
  }
  const worse = trials.filter(({ stage }) => stage === 'worse');
  assert.ok(worse.length > 0 && worse.every(({ now, before, why, dealt }) => now < before && why.length > 0 && dealt));
});

test('a decision is tried again on a copy, which shows no new card, and is judged', async () => {
  const { page, worst, fork } = await reviewed();
  const [save, heard] = [page.save(), page.events.length];
  const hidden = () =>
    [...page.model.board.columns.flat(), ...page.model.board.stock].filter(({ card }) => !card).length;
  page.do('seek', { index: worst.to - 1 });
  for (const [moves, expected] of [
    [CARELESS.slice(fork, worst.to), 'same'],
    [worst.better.plan.slice(fork - worst.from), 'best'],
  ]) {
    page.do('try-again');
    const before = hidden();
    page.do('play', { move: moves[0] });
    page.do('undo');
    for (const move of moves) page.do('play', { move });
    assert.deepEqual([page.model.trial.stage, page.model.playable, hidden()], ['judging', null, before]);
    await until(() => page.model.trial.stage !== 'judging');
    assert.equal(page.model.trial.stage, expected);
  }
  page.do('close-study');
  assert.equal(page.model.review.index, fork);
  assert.equal(page.save(), save);
  assert.deepEqual(
    page.events.slice(heard).filter(({ name }) => name !== 'data'),
    [],
  );
});

test('the accuracy of a game that ends is kept, and survives a reload and a merge', async () => {
  const { page } = await reviewed();
  const { accuracy, decisions } = page.model.review.report;
  assert.equal(page.tally.accuracy, null);
  await page.newGame();
  await until(() => page.tally.accuracy !== null);
  assert.ok(Math.abs(page.tally.accuracy - accuracy) < 0.001 && accuracy < 1);
  const other = await open(DEAL);
  await other.dealer.mergeData(page.dealer.exportData());
  assert.deepEqual(
    [other.tally.accuracy, (await page.reload()).tally.accuracy],
    [page.tally.accuracy, page.tally.accuracy],
  );

  const themes = decisions.flatMap(({ why }) => why?.[0]?.theme ?? []);
  const kinds = countKinds(other.model.library.summary.reviewed[2]);
  assert.ok(themes.length > 0);
  assert.deepEqual(kinds.flatMap(({ theme, count }) => Array(count).fill(theme)).sort(), themes.sort());
});

test('every theme is kept as a kind of mistake, and has its advice', () => {
  const notes = mistakeNotes(THEME_NAMES.map((theme) => ({ why: [{ theme }] })));
  assert.deepEqual(
    countKinds([{ notes }]).map(({ theme }) => theme),
    THEME_NAMES,
  );
  for (const theme of THEME_NAMES)
    assert.ok(
      ['lead', 'kind', 'advice'].every((use) => `${use}-${theme}` in en),
      theme,
    );
});

test('a review gives no accuracy for decisions that had a hint', async () => {
  const page = await open({ ...DEAL, engine });
  page.play(...(await page.dealer.hint(false)).plan);
  page.do('review');
  await until(() => page.model.review.report);
  assert.equal(page.model.review.report.accuracy, null);
});

test('a review whose engine cannot load gives the reason, and counts no hint', async () => {
  const page = await open({ ...DEAL, engine: () => Promise.reject(new Error('offline')) });
  page.play(...CARELESS);
  page.do('review');
  await until(() => page.model.review.fault);
  assert.deepEqual([page.model.review.fault, page.state.hintCount], ['engine-not-loaded', 0]);
});

test('Games says that a review costs a hint only where it does, and has none during a pause', async () => {
  const page = await open({ ...DEAL, engine });
  page.play(CARELESS[0]);
  await null;
  const [{ line }] = page.model.library.games;
  const costs = () => [page.model.reviewCostsHint(line), page.model.reviewCostsHint()];
  assert.deepEqual(costs(), [true, true]);
  await page.dealer.hint(false);
  assert.deepEqual(costs(), [false, false]);
  page.do('pause-game');
  await page.do('review-game', { line });
  assert.deepEqual([page.model.can('review-game'), page.model.review], [false, null]);
});

test('the move that lost the win can be tried again if it was part of a mistake', async () => {
  const page = await open({ ...DEAL, engine });
  page.play(...movesBySimpleHints(opening(DEAL)));
  page.do('review');
  await until(() => page.model.review.report);
  page.do('find-slip');
  await until(() => page.model.review.slip);
  assert.equal(page.model.review.index, page.model.review.slip.index);
  page.do('try-again');
  assert.equal(page.model.trial.stage, 'open');
});

test('a peek in a review makes the game assisted only once it is played on, also after a reload', async () => {
  const { page } = await reviewed();
  page.do('find-slip');
  await until(() => !page.model.review.searching);
  const again = await page.reload();
  assert.equal(again.state.assisted, false);
  again.do('undo');
  again.play(CARELESS.at(-1));
  assert.equal(again.state.assisted, true);
});
