// The reasons of real games, counted again on the plain rules.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine, opening, parsePosition } from '../../src/engine.ts';
import { alignedWith } from '../../src/engine/review/align.ts';
import { whySentences } from '../../src/languages/phrases/why.ts';
import { Words } from '../../src/languages/words.ts';
import { isAboutAsGood } from '../../src/plans/odds.ts';
import { stagesOf } from '../../src/plans/stages.ts';
import { THEME_NAMES } from '../../src/plans/themes.ts';
import { whyBetter } from '../../src/plans/why.ts';
import { fitsOn, followsSuit, topRunLength } from '../../src/rules/cards.ts';
import { playAll } from '../../src/rules/moves.ts';
import { seededRandom } from '../../tools/players/random.ts';
import { movesBySimpleHints } from '../../tools/players/simple-hints.ts';
import { move } from '../support/games.js';
import { withFaceUp } from '../support/positions.js';
import { shuffleUnseen } from '../support/unseen.js';

const QUICK = { maxPositions: 1500 };
const DEAL = { type: 'deal' };

const engine = await loadEngine();
const [mistakes, hintLists] = [[], []];
for (const suits of [1, 2, 4])
  for (const deal of [1, 2]) {
    const start = opening({ suits, deal });
    for (const moves of [movesBySimpleHints(start), await engine.playByHints(start, { maxPositions: 30 })])
      for (const { from, to, chance, loss, better, why } of (await engine.review(start, moves, QUICK)).decisions) {
        const position = playAll(start, moves.slice(0, from));
        assert.equal(Boolean(why), Boolean(better));
        const worse = { plan: moves.slice(from, to), chance: chance - loss };
        if (better) mistakes.push({ position, better, worse, why });
        hintLists.push({ position, hints: await engine.hints(position, QUICK) });
      }
  }
engine.dispose();

const worseHints = hintLists.flatMap(({ position, hints }) =>
  hints.filter(({ why }) => why).map((worse) => ({ position, better: hints[0], worse, why: worse.why })),
);
const comparisons = [...mistakes, ...worseHints];

function countsAfter(start, plan) {
  const end = playAll(
    start,
    plan.filter(({ type }) => type === 'move'),
  );
  const turned = end.columns.filter(({ down }, index) => down.length < start.columns[index].down.length);
  const known = end.columns.filter((column) => column.up.length > 0 && !turned.includes(column));
  const tops = known.map(({ up }) => up.at(-1));
  const cardsWhere = (holds) => known.flatMap((column) => column.up.filter((card, at) => holds(card, at, column)));
  return {
    'runs-home': end.completed,
    'cards-turned': turned.length,
    'empty-columns': end.columns.filter(({ up }) => up.length === 0).length,
    'suit-joins': cardsWhere((card, at, { up }) => at > 0 && followsSuit(card, up[at - 1])).length + 12 * end.completed,
    'movable-runs': known.filter(({ up }) => tops.some((top) => fitsOn(up.at(-topRunLength(up)), top))).length,
    'top-ranks': new Set(tops.map(([rank]) => rank).filter((rank) => rank !== 'A')).size,
  };
}

test('every reason is true, favours the better plan, and points at cards that lie where it says', () => {
  const seen = new Set();
  for (const { position, better, worse, why } of comparisons) {
    assert.ok(why.length <= 2);
    for (const { theme, cards, columns, heights, ...counts } of why) {
      const [one, other] = [better, worse].map(({ plan }) => countsAfter(position, plan)[theme]);
      assert.deepEqual(counts, { better: one, worse: other }, theme);
      assert.ok(one > other, theme);
      assert.ok(columns.length >= one - other, theme);
      assert.deepEqual(
        heights.map((height, index) => position.columns[columns[index]].up[height]),
        cards,
      );
      seen.add(theme);
    }
  }
  assert.deepEqual([...seen].sort(), [...THEME_NAMES].sort());
});

test('four mistakes in five get a reason', () => {
  const explained = mistakes.filter(({ why }) => why.length > 0);
  assert.ok(mistakes.length > 20 && explained.length >= 0.8 * mistakes.length, `${explained.length}`);
});

test('a reason is the same however the unseen cards lie', () => {
  for (const [index, { position, better, worse, why }] of comparisons.entries())
    assert.deepEqual(whyBetter(shuffleUnseen(position, seededRandom(index)), better, worse), why);
});

test('just the hints that are worse say why', () => {
  for (const { hints } of hintLists)
    for (const { chance, why } of hints) assert.equal(why === undefined, isAboutAsGood(chance, hints[0].chance));
});

const withKings = (...columns) =>
  parsePosition(withFaceUp([...columns, ...'KH KH KS KS KD KD KC KC'.split(' ')].slice(0, 10)));

test('a small fact is no reason for a large difference, and the sentence for that does not deny the fact', () => {
  const position = withKings('2C 5S', '6S', '6H');
  const themes = (chance) =>
    whyBetter(position, { plan: [move(0, 1), DEAL], chance: 0.5 }, { plan: [move(0, 2), DEAL], chance }).map(
      ({ theme }) => theme,
    );
  assert.deepEqual([themes(0.49), themes(0.1)], [['suit-joins'], []]);
  assert.deepEqual(whySentences(new Words('en'), [], { suits: 4, worse: 'hint' }), [
    'A matter of judgement: counting alone does not explain the gap',
  ]);
});

test('a better plan takes the empty column that the player took', () => {
  const position = withKings('2C 9S', '2H 8D', '', '');
  const plan = [move(0, 2), move(1, 2)];
  const hint = { move: plan[0], plan, chance: 0.5, stages: stagesOf(position, [plan]) };
  const aligned = alignedWith(position, hint, [move(0, 3), move(1, 2)]);
  assert.deepEqual(aligned.plan, [move(0, 3), move(1, 3)]);
  assert.deepEqual(
    aligned.stages.flatMap(({ moves }) => moves),
    aligned.plan,
  );
  assert.equal(alignedWith(position, hint, [move(1, 3)]), hint);
});

test('reasons are worded for the player, with no talk of suits at one suit', () => {
  const turns = { theme: 'cards-turned', better: 1, worse: 0, cards: [], columns: [3] };
  const joins = { theme: 'suit-joins', better: 20, worse: 17, cards: ['5S'], columns: [1] };
  const said = (why, suits, worse) => whySentences(new Words('en'), why, { suits, worse }).join('. ');
  assert.equal(
    said([turns, joins], 4, 'deal'),
    'You dealt, but could have turned up a card in column 4. The better plan also has 3 more cards joined in suit',
  );
  assert.equal(
    said([joins, turns], 1, 'hint'),
    'The first hint has 3 more cards in order and turns up a card in column 4',
  );
});
