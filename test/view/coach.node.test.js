// What the coach says, through whole games.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadEngine } from '../../src/engine/load.js';
import { guideFor, hintAt } from '../../src/game/guide.js';
import { opening } from '../../src/rules/opening.js';
import { cardSign, hintNotes, hintTitle, reviewMoment, reviewSummary } from '../../src/view/messages/coach.js';
import { Words } from '../../src/view/messages/language.js';
import { followHints } from '../../tools/players/follow-hints.ts';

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
      const [title, notes] = [hintTitle(words, hint, cardSign), hintNotes(words, hint)];
      assert.doesNotMatch([title, ...notes].join(), /[{}]|undefined|NaN|Try this move| [ ,]/);
      assert.equal(title === 'Deal a new row', move.type === 'deal', title);
      if (guide.moves.length > 1) assert.equal(notes[0], `Move ${step + 1} of ${guide.moves.length}`);
    });
});

test('an alternative says whether it is about as good or worse, and the best hint says neither', () => {
  const { position, hints } = turns[0];
  const lastNote = (index, isAboutAsGood) =>
    hintNotes(words, hintAt(guideFor(position, hints[0], { index, total: 3, isAboutAsGood }), 0)).at(-1);
  assert.deepEqual(
    [lastNote(0, true), lastNote(1, true), lastNote(2, false)],
    ['Hint 1 of 3', 'About as good', 'Worse'],
  );
});

test('a review says how the coach did, and “either” only to a player who lost', () => {
  const ofCoach = (won, playerLost) =>
    reviewSummary(words, { accuracy: 1, coach: { won, moveCount: 212 } }, playerLost)[1];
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
