import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadEngine, parsePosition, play } from '../../src/engine.ts';

const engine = await loadEngine();
after(() => engine.dispose());

const REST = 'KS QS JS / KH QH JH TH / 4S 3S 2S AS / 4H 3H 2H AH / 8S 6S 9H 7H 5H';
const carry = (position, to, count) => engine.movesToCarry(position, { type: 'move', from: 0, to, count });

test('mixed cards are carried whole, also past the card that they turn', () => {
  const position = parsePosition(`TS | 8H 7S 6H 5S / 9S / - / - / - / ${REST}`);
  for (const to of [1, 4]) {
    const { columns } = carry(position, to, 3 + Number(to === 1)).reduce((at, move) => play(at, move), position);
    assert.deepEqual(columns[to].up, to === 1 ? ['9S', '8H', '7S', '6H', '5S'] : ['7S', '6H', '5S']);
    assert.deepEqual(columns[0].up, [to === 1 ? 'TS' : '8H']);
  }
});

test('there are no moves without room, for cards out of order, or to a column that does not take them', () => {
  const cramped = parsePosition(`TS | 8H 7S / 9S / 6H / 5S / - / ${REST}`);
  assert.equal(carry(cramped, 1, 2).length, 3);
  assert.deepEqual([carry(cramped, 4, 2), carry(cramped, 2, 2), carry(cramped, 0, 2)], [[], [], []]);
  assert.deepEqual(carry(parsePosition(`TS | 8H 6H / 9S / 7S / 5S / - / ${REST}`), 1, 2), []);
});
