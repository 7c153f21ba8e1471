import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyStreak, dayOfDeal } from '../../src/game/daily.js';
import { NO_RESULT } from '../../src/game/result.js';
import { NO_TOTALS, summarise } from '../../src/game/statistics.js';

const TODAY = new Date(2028, 2, 2);
const wins = (deals) => new Map(deals.map((deal) => [deal, 1]));

test('a deal is a day’s only if it is a real date that has come', () => {
  assert.deepEqual(dayOfDeal(20280229, TODAY), new Date(2028, 1, 29));
  for (const deal of [20270229, 20271301, 20280303, 19991231, 7, null]) assert.equal(dayOfDeal(deal, TODAY), null);
});

test('the daily streak runs over the end of a month, and today can still add to it', () => {
  const won = [20280226, 20280228, 20280229, 20280301];
  assert.equal(dailyStreak(wins(won), TODAY), 3);
  assert.equal(dailyStreak(wins([...won, 20280302]), TODAY), 4);
  assert.equal(dailyStreak(wins(won), new Date(2028, 2, 3)), 0);
});

test('a day has the most suits that it was won with, in any order, and none from a guest or a loss', () => {
  const result = (suits, win) => ({ ...NO_RESULT, id: `${suits}`, suits, deal: 20280301, playedAt: 1, win });
  const results = [
    result(2, { at: 1 }),
    result(1, { at: 2 }),
    result(3, null),
    result(4, { at: 3, offCalendar: true }),
  ];
  for (const order of [results, results.toReversed()])
    assert.deepEqual([...summarise(NO_TOTALS, order).wonDeals], [[20280301, 2]]);
});
