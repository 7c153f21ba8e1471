import assert from 'node:assert/strict';
import { test } from 'node:test';
import { suitsToSuggest } from '../../src/learn/daily/more-suits.ts';
import { SENTENCES } from '../../src/learn/daily/sentences.ts';

const suggested = ({ streak = 3, suits = 1, played = [], fixedSettings = [] }) =>
  suitsToSuggest({
    achievement: { streak },
    game: { suits },
    library: { summary: { outcomes: played.map((suits) => ({ suits })) } },
    fixedSettings,
  });

test('one more suit is suggested at the third win in a row, and then only at every tenth', () => {
  const streaks = Array.from({ length: 25 }, (_, streak) => streak);
  assert.deepEqual(
    streaks.filter((streak) => suggested({ streak })),
    [3, 10, 20],
  );
  assert.deepEqual(
    [1, 2, 3, 4].map((suits) => suggested({ suits })),
    [2, 3, 4, undefined],
  );
});

test('it is not suggested where the page fixes the suits, or to a player who has lately played more', () => {
  assert.equal(suggested({ fixedSettings: ['suits'] }), undefined);
  assert.equal(suggested({ played: [4, ...Array(9).fill(1)] }), undefined);
  assert.equal(suggested({ played: [4, ...Array(10).fill(1)] }), 2);
});

test('all eight languages have every sentence, with its blanks', () => {
  const blanks = (sentences) => Object.entries(sentences).map(([key, text]) => [key, text.match(/\{\w+\}/g)]);
  assert.equal(Object.keys(SENTENCES).length, 8);
  for (const [tag, sentences] of Object.entries(SENTENCES))
    assert.deepEqual(blanks(sentences), blanks(SENTENCES.en), tag);
});
