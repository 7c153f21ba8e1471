import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadEngine, opening, parsePosition, play } from '../../src/engine.ts';
import { accuracyOf } from '../../src/plans/accuracy.ts';
import { sharedMoveCount } from '../../src/plans/plan.ts';
import { hiddenCount, isWon } from '../../src/rules/position.ts';
import { seededRandom } from '../../tools/players/random.ts';
import { movesBySimpleHints } from '../../tools/players/simple-hints.ts';
import { ENDLESS_SHUFFLES } from '../support/positions.js';
import { shuffleUnseen } from '../support/unseen.js';

const QUICK = { maxPositions: 1500 };

const engine = await loadEngine();
after(() => engine.dispose());

const playAll = (position, moves) => moves.reduce((reached, move) => play(reached, move), position);

const start = opening({ suits: 2, deal: 1 });
const careless = movesBySimpleHints(start);
const carelessReview = await engine.review(start, careless, QUICK);

test('decisions cover the game, and each ends at the sight of a new card or with the last move', () => {
  const { decisions } = carelessReview;
  assert.deepEqual([...decisions.map(({ from }) => from), careless.length], [0, ...decisions.map(({ to }) => to)]);
  for (const { from, to, chance, loss, luck } of decisions) {
    const hidden = [from, to - 1, to].map((count) => hiddenCount(playAll(start, careless.slice(0, count))));
    assert.equal(hidden[1], hidden[0]);
    assert.ok(hidden[2] < hidden[0] || (to === careless.length && luck === 0));
    assert.ok(loss >= 0 && loss <= chance && chance <= 1);
    const after = chance - loss + luck;
    assert.ok(after > -1e-9 && after < 1 + 1e-9, `luck takes the chance to ${after}`);
  }
});

test('a mistake comes with a better plan, which can be played where the mistake was made', () => {
  const mistakes = carelessReview.decisions.filter(({ better }) => better);
  assert.ok(mistakes.length > 0);
  for (const { from, to, loss, chance, better } of mistakes) {
    playAll(start, [...careless.slice(0, from), ...better.plan]);
    assert.notDeepEqual(better.plan, careless.slice(from, to));
    assert.ok(loss >= 0.03 && better.chance === chance);
  }
});

test('luck is just the step from what a decision left to the next one’s chance', () => {
  for (const [index, { chance }] of carelessReview.decisions.slice(1).entries()) {
    const before = carelessReview.decisions[index];
    assert.ok(Math.abs(before.chance - before.loss + before.luck - chance) < 1e-9);
  }
});

test('inside a mistake, each position has the chance of its own first hint, within the fall of the whole', async () => {
  const fresh = await loadEngine();
  const seen = new Set();
  for (const { from, to, chance, loss, better, chances } of carelessReview.decisions) {
    assert.equal(chances?.length, better && to - from);
    for (const [made, shown] of chances?.entries() ?? []) {
      const isShared = made <= sharedMoveCount(better.plan, careless.slice(from));
      const [hint] = isShared ? [{ chance }] : await fresh.hints(playAll(start, careless.slice(0, from + made)), QUICK);
      if (hint) assert.equal(shown, [chance - loss, hint.chance, chance].sort((a, b) => a - b)[1]);
      seen.add(isShared);
    }
  }
  fresh.dispose();
  assert.equal(seen.size, 2);
});

test('following the hints loses nothing, and ranks above careless play', async () => {
  const moves = await engine.playByHints(start, QUICK);
  const { decisions, accuracy } = await engine.review(start, moves, QUICK);
  assert.deepEqual(
    decisions.filter(({ better }) => better),
    [],
  );
  assert.ok(accuracy > 0.95 && carelessReview.accuracy < accuracy - 0.1);
  assert.equal(decisions.at(-1).chance === 1, isWon(playAll(start, moves)));
});

test('a game that is not proved lost keeps some chance', async () => {
  const position = parsePosition(ENDLESS_SHUFFLES);
  assert.deepEqual(await engine.hints(position, QUICK), []);
  const [{ chance, loss }] = (await engine.review(position, engine.legalMoves(position).slice(0, 1), QUICK)).decisions;
  assert.ok(chance - loss > 0 && chance < 0.001, `${chance} less ${loss}`);
});

test('only luck depends on the cards that were unseen', async () => {
  let luckDiffers = false;
  for (const [index, decision] of carelessReview.decisions.slice(0, 20).entries()) {
    const { from, to, luck, ...fair } = decision;
    const shuffled = shuffleUnseen(playAll(start, careless.slice(0, from)), seededRandom(index));
    const [{ chance, loss, better, why, chances, ...other }] = (
      await engine.review(shuffled, careless.slice(from, to), QUICK)
    ).decisions;
    assert.deepEqual(
      { chance, loss, better, why, chances },
      { better: undefined, why: undefined, chances: undefined, ...fair },
    );
    luckDiffers ||= other.luck !== luck;
  }
  assert.ok(luckDiffers);
});

test('luck comes to about nothing over the cards that might have come', async () => {
  const { from, to } = carelessReview.decisions[3];
  const position = playAll(start, careless.slice(0, from));
  const lucks = [];
  for (let seed = 0; seed < 60; seed++) {
    const shuffled = shuffleUnseen(position, seededRandom(seed));
    lucks.push((await engine.review(shuffled, careless.slice(from, to), { maxPositions: 300 })).decisions[0].luck);
  }
  const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
  assert.ok(Math.abs(mean(lucks)) < mean(lucks.map(Math.abs)) / 2);
});

test('accuracy is the mean share of the odds kept, to the fourth power', () => {
  assert.equal(accuracyOf([]), 1);
  const halved = { chance: 0.5, loss: 0.505 / 3 };
  assert.ok(Math.abs(accuracyOf([halved, { chance: 0.2, loss: 0 }]) - 0.75 ** 4) < 1e-9);
});

test('progress is reported, and a review can be cancelled', async () => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => reports.push(progress) === 2 && controller.abort();
  await assert.rejects(engine.review(start, careless, { ...QUICK, onProgress, signal: controller.signal }), {
    name: 'AbortError',
  });
  const total = carelessReview.decisions.length;
  assert.deepEqual(
    reports,
    [1, 2].map((done) => ({ done, total })),
  );
});

test('bad moves are refused with their place and cause', async () => {
  await assert.rejects(engine.review(start, 'moves'), { code: 'bad-option', message: /moves must be a list/ });
  const moves = [careless[0], { type: 'move', from: 1, to: 1, count: 1 }];
  await assert.rejects(engine.review(start, moves), { code: 'same-column', message: /^moves\[1\]: / });
  assert.deepEqual(await engine.review(start, []), { decisions: [], accuracy: 1 });
});
