import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyStreak, dayOfDeal } from '../../src/game/daily.js';

const TODAY = new Date(2028, 2, 2);

test('a deal is a day’s only if it is a real date that has come', () => {
  assert.deepEqual(dayOfDeal(20280229, TODAY), new Date(2028, 1, 29));
  for (const deal of [20270229, 20271301, 20280303, 19991231, 7, null]) assert.equal(dayOfDeal(deal, TODAY), null);
});

test('the daily streak runs over the end of a month, and today can still add to it', () => {
  const won = [20280226, 20280228, 20280229, 20280301];
  assert.equal(dailyStreak(new Set(won), TODAY), 3);
  assert.equal(dailyStreak(new Set([...won, 20280302]), TODAY), 4);
  assert.equal(dailyStreak(new Set(won), new Date(2028, 2, 3)), 0);
});
