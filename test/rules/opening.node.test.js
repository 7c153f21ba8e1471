import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { isLegal, play } from '../../src/rules/checked.js';
import { opening } from '../../src/rules/opening.js';

// Digests of the same deals from an independent implementation of the numbering.
const DIGESTS = { 1: '5484bb7f3a592ea9', 2: 'd25c9bda5a32aba5', 3: 'b8f34672d64b53ac', 4: '9a35914032d59cfa' };

test('the cards behind a deal number never change', () => {
  for (const suits of [1, 2, 3, 4]) {
    const deals = [1, 2, 14934, 32000, 20260301, 2147483647].map((deal) => opening({ suits, deal }));
    assert.equal(createHash('sha256').update(JSON.stringify(deals)).digest('hex').slice(0, 16), DIGESTS[suits]);
  }
});

test('a face-up opening holds the same cards', () => {
  const hidden = opening({ suits: 4, deal: 7 });
  const expected = hidden.columns.map(({ down, up }) => ({ down: [], up: [...down, ...up] }));
  assert.deepEqual(opening({ suits: 4, deal: 7, faceUp: true }), { ...hidden, columns: expected });
});

test('bad options are refused by name', () => {
  assert.throws(() => opening({ suits: 5, deal: 1 }), /suits must be a whole number from 1 to 4, not 5/);
  assert.throws(() => opening({ suits: 1, deal: '7' }), /deal must be .* not "7"/);
  assert.throws(() => opening(), /suits must be/);
  assert.throws(() => opening({ suits: 1, deal: 7, faceUp: 'false' }), /faceUp must be true or false, not "false"/);
});

test('bad rules are refused by name', () => {
  const position = opening({ suits: 1, deal: 7 });
  for (const use of [isLegal, play]) {
    assert.throws(() => use(position, { type: 'deal' }, { relaxed: 'no' }), /relaxed must be true or false, not "no"/);
    assert.throws(() => use(position, { type: 'deal' }, true), /rules must be an object, not true/);
    assert.ok(use(position, { type: 'deal' }, null));
  }
});
