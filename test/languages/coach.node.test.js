// What the coach says, through whole games.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine } from '../../src/engine/load.js';
import { guideFor, hintAt } from '../../src/game/guide.js';
import { percent } from '../../src/languages/phrases/coach.js';
import { hintSentences } from '../../src/languages/phrases/hint.js';
import { dealSentence, earningsSentence, purposeSentence } from '../../src/languages/phrases/plan.js';
import { reviewMoment, reviewSummary } from '../../src/languages/phrases/review.js';
import { Words } from '../../src/languages/words.js';
import { nextTurn } from '../../src/plans/next-turn.js';
import { stagesOf } from '../../src/plans/stages.js';
import { followsSuit } from '../../src/rules/cards.js';
import { legalMoves } from '../../src/rules/moves.js';
import { parsePosition } from '../../src/rules/notation.js';
import { opening } from '../../src/rules/opening.js';
import { isEmpty } from '../../src/rules/position.js';
import { followHints } from '../../tools/players/follow-hints.ts';
import { move } from '../support/games.js';
import { run, withFaceUp } from '../support/positions.js';

const words = new Words('en');
const voice = { words, suits: 4, nameCard: (_, card) => card };
const DEAL = { type: 'deal' };

const engine = await loadEngine();
const plans = [];
for (const [suits, deal, maxPositions = 1000] of [
  [1, 1],
  [2, 11],
  [4, 1],
  [4, 2],
  [4, 3],
  // A larger search finds the long plans that have tidying stages.
  [2, 12, 20_000],
  [4, 4, 20_000],
])
  for (const { position, hints } of await followHints(engine, opening({ suits, deal }), { maxPositions }, true))
    plans.push(...hints.map((hint) => ({ suits, guide: guideFor(position, hint) })));
engine.dispose();

const moments = plans.flatMap(({ suits, guide }) =>
  guide.moves.map((marked, step) => {
    const hint = hintAt(guide, step);
    const said = hintSentences({ ...voice, suits }, hint);
    const rest = guide.moves.map((each, index) => [each, guide.path[index]]).slice(step + 1);
    const text = [said.move, ...said.stage, ...said.plan].join('. ');
    return {
      suits,
      marked,
      said,
      text,
      rest,
      stage: hint.stage,
      position: guide.path[step],
      later: guide.path.slice(step + 1),
    };
  }),
);

test('nineteen plans in twenty have at most six stages', () => {
  const long = plans.filter(({ guide }) => guide.stages.length > 6);
  assert.ok(plans.length > 200 && long.length <= plans.length / 20, `${long.length} of ${plans.length}`);
});

test('every sentence is whole, and none speaks of suits in a game of one', () => {
  for (const { text, suits } of moments) {
    assert.doesNotMatch(text, /[{}]|undefined|NaN| [ ,]/);
    if (suits === 1) assert.doesNotMatch(text, /suit|spades/);
  }
});

test('the first line fits the marked move, and no other', () => {
  const PUT =
    /^Put the (\w\w)(?:–\w\w)?(?: from column (\d+))? (?:on the (\w\w)(?: in column (\d+))?|in empty column (\d+))/;
  for (const { said, marked, position } of moments) {
    assert.equal(said.move === 'Deal a new row', marked.type === 'deal');
    if (marked.type === 'deal') continue;
    const [, card, source, base, target, empty] = PUT.exec(said.move);
    const isIn = (named, column) => named === undefined || Number(named) === column + 1;
    const fits = ({ type, from, to, count }) =>
      type === 'move' &&
      position.columns[from].up.at(-count) === card &&
      position.columns[to].up.at(-1) === base &&
      isIn(source, from) &&
      isIn(target ?? empty, to);
    assert.deepEqual(legalMoves(position).filter(fits), [marked], said.move);
  }
});

test('a stage is still to be done at each of its moves, and each of them serves it', () => {
  const seen = new Set();
  for (const { said, marked, position, later } of moments) {
    const [, aim, card, number] =
      /^(Emptying|Digging)(?: down to the buried (\w\w) in)? column (\d+)/.exec(said.stage[0]) ?? [];
    if (!aim) continue;
    const [now, ...then] = [position, ...later].map(({ columns }) => columns[number - 1]);
    const isBared = ({ up }) => up.length < now.up.length && up.at(-1) === card;
    assert.ok(aim === 'Emptying' ? !isEmpty(now) && then.some(isEmpty) : then.some(isBared), said.stage[0]);
    // The move either clears that column, or prepares one that follows it.
    const next = later.map(({ columns }) => columns);
    const isUsed = [marked.from, marked.to].some(
      (each) => each === number - 1 || next.some((columns) => columns[each] !== next[0][each]),
    );
    assert.ok(isUsed, `${said.move}: ${said.stage[0]}`);
    seen.add(aim);
  }
  assert.deepEqual([...seen].sort(), ['Digging', 'Emptying']);
});

test('a later hint says what it costs and why, and a long first one points to the short one', () => {
  const { guide } = plans[0];
  const said = ({ why, ...rank }) =>
    hintSentences(voice, hintAt({ ...guide, why, rank: { total: 3, shortIndex: 2, best: 0.35, ...rank } }, 0));
  const first = said({ index: 0, chance: 0.35 });
  assert.deepEqual([first.plan.slice(-2), first.standing], [['Hint 1 of 3', 'Hint 3 is shorter'], undefined]);
  assert.equal(said({ index: 1, chance: 0.349 }).standing, 'About as good');
  assert.equal(said({ index: 1, chance: 0.006, best: 0.014 }).standing, 'About as good');
  const why = [{ theme: 'empty-columns', better: 1, worse: 0, columns: [3] }];
  const alike = said({ index: 1, chance: 0.986, best: 0.994, why });
  assert.deepEqual([alike.standing, alike.why], ['About as good', []]);
  const short = said({ index: 2, chance: 0.3, why });
  assert.deepEqual(
    [short.plan.at(-1), short.standing, ...short.why],
    ['The best short plan', 'Worse: 30% to win, against 35%', 'The first hint leaves column 4 empty'],
  );
});

const withKings = (...columns) =>
  parsePosition(withFaceUp([...columns, ...'KH KH KS KS KD KD KC KC'.split(' ')].slice(0, 10)));

function purposes(position, ...steps) {
  const guide = guideFor(position, { stages: stagesOf(position, steps) });
  return guide.moves.map((_, step) => purposeSentence(voice, hintAt(guide, step)));
}

test('a plan says all that it earns, and the empty column that it costs', () => {
  const position = withKings('2C 9D', '2H 4S', '5S', '');
  assert.equal(
    earningsSentence(voice, position, [move(1, 2), move(0, 3), DEAL]),
    'The plan joins a card in suit, uses up an empty column and deals a row',
  );
  assert.equal(
    earningsSentence({ ...voice, suits: 1 }, position, [move(1, 2)]),
    'The plan puts a card in order and leaves a column empty',
  );
});

test('a hint to deal says why nothing better is left', () => {
  const reason = (first, second) => {
    const { columns, ...rest } = withKings(first, second);
    const hiding = columns.map(({ up }) => ({ down: ['AC'], up }));
    return dealSentence(words, { ...rest, columns: hiding });
  };
  assert.equal(reason('2C 5S', '9H'), 'No card can move');
  assert.equal(reason('2C 5S', '6H'), 'No series of moves can turn up a card now');
  assert.match(reason('QC 5S', '6H'), /^A card could be turned up in column 1, but/);
  const given = moments.filter(({ marked, position }) => marked.type === 'deal' && nextTurn(position) === 'unknown');
  assert.ok(given.length > 0);
  for (const { said } of given) assert.match(said.stage[0], /^The coach finds no way to turn up a card/);
});

test('a column that is freed by building a run is part of completing that run', () => {
  const position = parsePosition([run('T', 'A', 'C'), 'JC', 'KC QC', ...Array(7).fill('-')].join('\n'));
  assert.deepEqual(
    purposes(position, [move(0, 1, 10)], [move(1, 2, 11)]),
    Array(2).fill('Completing a run from king to ace in column 3'),
  );
});

test('a move that earns nothing says what it prepares or uncovers', () => {
  const position = withKings('2C 8H 7D', '8S', '2H 6C', '');
  assert.deepEqual(purposes(position, [move(0, 1)], [move(2, 1)], [move(0, 3)], [DEAL]).slice(0, 3), [
    'Making a place for the 6C',
    'Digging down to the buried 2H in column 3',
    'Filling an empty column before the deal',
  ]);
  assert.equal(
    earningsSentence(voice, withKings('8H 7D', '8S'), [move(0, 1), DEAL]),
    'The plan uncovers the 8H and deals a row',
  );
});

test('the moves of a tidying stage each name the join that they make or lead to', () => {
  const tidying = moments.filter(({ stage }) => stage.purpose === 'tidy');
  const vague = tidying.filter(({ said }) => !/^(Joining|Building a|Making way|Emptying)/.test(said.stage[0]));
  assert.ok(tidying.length > 50 && vague.length < tidying.length / 10, `${vague.length} of ${tidying.length}`);
  const promises = moments.filter(({ said }) => said.stage[0]?.startsWith('Making way'));
  assert.ok(promises.length > 20);
  for (const { said, rest } of promises) {
    const [, card, base] = /the (\w\w) to go on the (\w\w)/.exec(said.stage[0]);
    const isKept = ([{ type, from, to, count }, position]) =>
      type === 'move' && position.columns[from].up.at(-count) === card && position.columns[to].up.at(-1) === base;
    assert.ok(followsSuit(card, base) && rest.some(isKept), said.stage[0]);
  }
});

test('a review says how the coach did, and “either” only to a player who lost', () => {
  const ofCoach = (won, playerLost) =>
    reviewSummary(words, { accuracy: 1, decisions: [], coach: { won, moveCount: 212 } }, playerLost).notes.at(-1);
  assert.deepEqual(
    [ofCoach(true, true), ofCoach(false, false), ofCoach(false, true)],
    ['The coach won this deal in 212 moves', 'The coach lost this deal', 'The coach did not win this deal either'],
  );
});

const decision = (chance, loss, luck) => ({ chance, loss, luck });

test('luck in all is what the cards made of the first chance, however often mistakes gave it away', () => {
  const luck = (...decisions) => reviewSummary(words, { accuracy: null, decisions }).title[0];
  const again = (each) => [decision(0.5, 0, each), ...Array(5).fill(decision(0.5 + each, each, each))];
  assert.deepEqual([luck(...again(0.1)), luck(...again(0.4))], ['Luck: +42 points', 'Luck: +50 points']);
  assert.equal(luck(decision(0.3, 0, -0.3)), 'Luck: -30 points');
});

test('a summary gives accuracy and luck, and says why accuracy is low without a mistake', () => {
  const summary = (accuracy) =>
    reviewSummary(words, { accuracy, decisions: [decision(0.5, 0, 0.2), decision(0.7, 0, -0.08)] });
  assert.deepEqual(summary(0.28).title, ['Accuracy: 28%', 'Luck: +12 points']);
  assert.deepEqual(
    [...summary(0.28).notes, ...summary(1).notes],
    ['No big mistakes, but small slips add up', 'No mistakes found'],
  );
});

test('a review says that a move lost the win only where that is proved', () => {
  const note = (proved) => reviewMoment(voice, { index: 22, length: 40, slip: { index: 22, proved } }).notes;
  assert.deepEqual(
    [...note(true), ...note(false)],
    ['The marked move lost the win', 'No win was found after the marked move'],
  );
});

test('where the win slipped away, a review says whether that was a mistake to try again', () => {
  const note = (mistake) => {
    const report = { decisions: [{ from: 0, to: 1, ...decision(0.5, 0.2, 0), ...mistake }], moves: [DEAL] };
    return reviewMoment(voice, { index: 0, length: 1, report, slip: { index: 0 } }).notes[1];
  };
  assert.deepEqual(
    [note({}), note({ better: { plan: [move(0, 1)] } })],
    ['By what you could see, it was no mistake', 'Move 1 cut the chance from 50% to 30%'],
  );
});

test('a mistake is the moves that the better plan does not share, and the chance is that of the position on show', () => {
  const moves = [move(0, 1), move(2, 3), move(4, 5)];
  const at = (index, plan, chances = [0.22, 0.22, 0.15]) => {
    const decisions = [{ from: 0, to: 3, chance: 0.22, loss: 0.18, luck: 0, better: { plan }, why: [], chances }];
    const { title, notes } = reviewMoment(voice, { index, length: 3, report: { decisions, moves } });
    return [title[1], ...notes].join('. ');
  };
  const plan = [move(0, 1), DEAL];
  assert.equal(at(0, plan), 'Chance to win: 22%');
  assert.equal(at(1, plan), 'Chance to win: 22%. Moves 2 to 3 cut the chance from 22% to 4%');
  assert.equal(at(2, plan), 'Chance to win: 15%. Moves 2 to 3 cut the chance from 22% to 4%');
  assert.equal(
    at(2, [...moves.slice(0, 2), DEAL], [0.22, 0.22, 0.22]),
    'Chance to win: 22%. Move 3 cut the chance from 22% to 4%',
  );
});

test('a share is never rounded to 0% or 100%', () => {
  const shown = [0, 1e-9, 0.0049, 0.005, 0.5, 0.9949, 0.995, 1 - 1e-9, 1].map((share) =>
    percent(new Words('en'), share),
  );
  assert.deepEqual(shown, ['0%', '<1%', '<1%', '1%', '50%', '99%', '>99%', '>99%', '100%']);
});
