import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readDealNumber } from '../../src/input/deal-number.ts';

describe('a typed deal number', () => {
  it('is read as each country writes it', () => {
    for (const locale of ['en', 'de', 'fr', 'de-CH', 'en-IN', 'ar-EG', 'fa', 'bn', 'my', 'ja-u-nu-fullwide'])
      for (const deal of [7, 123, 1234, 20261230, 2147483647])
        assert.equal(readDealNumber(deal.toLocaleString(locale)), deal, `${deal} in ${locale}`);
  });

  it('may have a number sign, spaces and marks of direction around it', () => {
    for (const text of [' #123 ', '＃１２３', '\u200f123\n']) assert.equal(readDealNumber(text), 123, text);
  });

  it('is refused if it may be a fraction, or is no deal', () => {
    for (const text of ['', '0', '-1', '1.5', '1,23', '1234.567', '1,234.567', '1e3', '12a', '2147483648'])
      assert.equal(readDealNumber(text), undefined, text);
  });
});
