import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countedAfterAll, movesToGoal, statusOf } from '../../src/learn/exercise/goal.ts';
import { findWay } from '../../src/learn/exercise/search.ts';
import { layOut } from '../../src/learn/lessons/layout.ts';
import { LESSONS } from '../../src/learn/lessons/lessons.ts';
import { SENTENCES } from '../../src/learn/sentences/index.ts';
import { parseCards, parseMoves } from '../../src/puzzles/format.ts';
import { checkPosition } from '../../src/rules/validate.ts';
import { LANGUAGE_TAGS } from '../../tools/build/languages.ts';

const STEPS = LESSONS.flatMap(({ id, suits, steps }) =>
  steps.map((step, index) => ({ ...step, name: `${id}-${index + 1}`, position: layOut(suits, step.cards) })),
);

function wayFrom(exercise, position) {
  const search = findWay(exercise, position);
  for (let step = search.next(); ; step = search.next()) if (step.done) return step.value;
}

test('each step is a legal position, and its solution meets its goal with its last move', () => {
  for (const step of STEPS) {
    checkPosition(step.position);
    assert.deepEqual(movesToGoal(step, parseMoves(step.solution)), parseMoves(step.solution), step.name);
  }
});

test('each tempting try is known to be wrong, and has an answer', () => {
  for (const step of STEPS) {
    assert.equal(`${step.name}-wrong` in SENTENCES.en, 'wrong' in step, step.name);
    if (!step.wrong) continue;
    const reached = countedAfterAll(step.position, parseMoves(step.wrong));
    assert.ok(statusOf(step, reached) === 'missed' || wayFrom(step, reached) === 'closed', step.name);
  }
});

test('each card that a step names is on its table', () => {
  for (const { name, cards } of STEPS) {
    const named = parseCards(SENTENCES.en[name] + SENTENCES.en[`${name}-wrong`]);
    assert.deepEqual(
      named.filter((card) => !parseCards(cards).includes(card)),
      [],
      name,
    );
  }
});

test('each language has every sentence, with the same blanks', () => {
  const blanks = (sentences) =>
    Object.fromEntries(Object.entries(sentences).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]));
  for (const tag of LANGUAGE_TAGS) assert.deepEqual(blanks(SENTENCES[tag]), blanks(SENTENCES.en), tag);
});
