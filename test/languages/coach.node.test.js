// What the coach says, through whole games.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine } from '../../src/engine/load.js';
import { guideFor, hintAt, titleColumn } from '../../src/game/guide.js';
import { stagesOf } from '../../src/plans/stages.js';
import { parsePosition } from '../../src/rules/notation.js';
import { opening } from '../../src/rules/opening.js';
import {
  cardSign,
  hintGoal,
  hintNotes,
  hintTitle,
  percent,
  reviewMoment,
  reviewSummary,
  stageSentence,
} from '../../src/languages/phrases/coach.js';
import { Words } from '../../src/languages/words.js';
import { followHints } from '../../tools/players/follow-hints.ts';
import { move } from '../support/games.js';
import { run, withFaceUp } from '../support/positions.js';

const words = new Words('en');
const engine = await loadEngine();
const turns = [];
for (const [suits, deal] of [
  [1, 1],
  [2, 11],
  [4, 1],
  [4, 2],
  [4, 3],
])
  turns.push(...(await followHints(engine, opening({ suits, deal }), { maxPositions: 1000 }, true)));
engine.dispose();
const plans = turns.flatMap(({ position, hints }) => hints.map((hint) => guideFor(position, hint)));

test('nineteen plans in twenty have at most six stages', () => {
  const long = plans.filter(({ stages }) => stages.length > 6);
  assert.ok(plans.length > 200 && long.length <= plans.length / 20, `${long.length} of ${plans.length}`);
});

test('every sentence is whole, counts the plan’s moves, and speaks of a deal just when the stock is marked', () => {
  for (const guide of plans)
    guide.moves.forEach((move, step) => {
      const hint = hintAt(guide, step);
      const [title, notes] = [hintTitle(words, hint, cardSign), hintNotes(words, hint, cardSign)];
      assert.doesNotMatch([title, hintGoal(words, hint), ...notes].join(), /[{}]|undefined|NaN|Try this move| [ ,]/);
      assert.equal(title === 'Deal a new row', move.type === 'deal', title);
      const named = /^(?!Swap|Get).*?column (\d+)/.exec(title);
      if (named && !title.startsWith('Move the')) assert.equal(titleColumn(hint), named[1] - 1, title);
      if (guide.moves.length > 1) assert.equal(notes[0], `Move ${step + 1} of ${guide.moves.length}`);
    });
});

test('an alternative says whether it is about as good or worse, and the best hint says neither', () => {
  const { position, hints } = turns[0];
  const lastNote = (index, isAboutAsGood) =>
    hintNotes(words, hintAt(guideFor(position, hints[0], { index, total: 3, isAboutAsGood }), 0), cardSign).at(-1);
  assert.deepEqual(
    [lastNote(0, true), lastNote(1, true), lastNote(2, false)],
    ['Hint 1 of 3', 'About as good', 'Worse'],
  );
});

test('a review says how the coach did, and “either” only to a player who lost', () => {
  const ofCoach = (won, playerLost) =>
    reviewSummary(words, { accuracy: 1, decisions: [], coach: { won, moveCount: 212 } }, playerLost).at(-1);
  assert.deepEqual(
    [ofCoach(true, true), ofCoach(false, false), ofCoach(false, true)],
    ['The coach won this deal in 212 moves', 'The coach lost this deal', 'The coach did not win this deal either'],
  );
});

test('a review says that a move would have kept the win only where the played one is proved to lose', () => {
  const note = (proved) =>
    reviewMoment(words, { index: 22, length: 40, report: null, slip: { index: 22, proved } }).notes;
  assert.deepEqual(note(true), ['The marked move would have kept the win']);
  assert.deepEqual(note(false), ['The marked move wins. No win was found after the one played']);
});

const plainName = (_, card) => card;
const withKings = (...columns) =>
  parsePosition(withFaceUp([...columns, ...'KH KH KS KS KD KD KC KC'.split(' ')].slice(0, 10)));
const sentences = (position, ...steps) =>
  stagesOf(position, steps).map((stage) => stageSentence(words, stage, plainName));

test('a stage names its whole run, its column, what else it moves and the empty column that it costs', () => {
  assert.deepEqual(sentences(withKings('2H 6S 5S 4S', '7S'), [move(0, 1, 3)]), [
    'Join the run 6S–4S to the 7S in column 2',
  ]);
  const position = withKings('3D TC', 'JH', '2C 6D', '7C', '2H 4S');
  const [uncover] = sentences(position, [move(2, 3), move(0, 1)], [move(0, 4)]);
  assert.equal(uncover, 'Move the 6D, and uncover the 3D in column 1');
  assert.deepEqual(sentences(withKings('2C 9D', '2H 4S', '5S', ''), [move(0, 3), move(1, 2)]), [
    'Get the 4S onto its own suit, using up empty column 4',
  ]);
});

test('a column that is freed by building a run is part of completing that run', () => {
  const position = parsePosition([run('T', 'A', 'C'), 'JC', 'KC QC', ...Array(7).fill('-')].join('\n'));
  assert.deepEqual(sentences(position, [move(0, 1, 10)], [move(1, 2, 11)]), ['Complete the clubs in column 3']);
});

test('a move that only parks a card names it', () => {
  const position = withKings('2C TH 9S', 'JH', '');
  const stages = stagesOf(position, [[move(0, 2), move(0, 1), move(2, 1)]]);
  assert.equal(
    hintNotes(words, hintAt(guideFor(position, { stages }), 0), plainName)[1],
    'This move only parks the 9S',
  );
});

test('a review says which moves were the mistake, and why accuracy is low without one', () => {
  const note = (to) => {
    const decisions = [{ from: 14, to, chance: 0.08, loss: 0.04, luck: 0, better: {} }];
    return reviewMoment(words, { index: 14, length: 30, report: { decisions } }).notes[0];
  };
  assert.equal(note(21), 'Moves 15 to 21 cut the chance from 8% to 4%');
  assert.equal(note(15), 'Move 15 cut the chance from 8% to 4%');
  const verdict = (accuracy) => reviewSummary(words, { accuracy, decisions: [] })[1];
  assert.deepEqual([verdict(0.28), verdict(1)], ['No big mistakes, but small slips add up', 'No mistakes found']);
});

test('a share is never rounded to 0% or 100%', () => {
  const shown = [0, 1e-9, 0.0049, 0.005, 0.5, 0.9949, 0.995, 1 - 1e-9, 1].map((share) =>
    percent(new Words('en'), share),
  );
  assert.deepEqual(shown, ['0%', '<1%', '<1%', '1%', '50%', '99%', '>99%', '>99%', '100%']);
});
