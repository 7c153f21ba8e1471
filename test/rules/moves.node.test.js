import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isLegal, play } from '../../src/rules/checked.js';
import { refusal } from '../../src/rules/moves.js';
import { parsePosition } from '../../src/rules/notation.js';
import { opening } from '../../src/rules/opening.js';
import { DEAL, move, NEARLY_BARE } from '../support/games.js';
import { LAST_MOVE, MIDDLE, run, withFaceUp } from '../support/positions.js';

const POSITION = parsePosition(withFaceUp(MIDDLE));
const WITH_A_GAP = parsePosition(withFaceUp(MIDDLE.with(9, '')));

test('a run of one suit goes on the next higher rank of any suit, or on an empty column', () => {
  for (const legal of [move(0, 1, 3), move(0, 2, 3), move(0, 5), move(0, 9, 2), move(4, 9)])
    assert.equal(isLegal(WITH_A_GAP, legal), true);
});

test('an illegal move is refused with its cause', () => {
  const refused = [
    ['wrong-rank', move(0, 1)],
    ['wrong-rank', move(4, 9)],
    ['not-a-run', move(3, 1, 2)],
    ['same-column', move(0, 0)],
    ...[0, 4, 1.5, '1', NaN].map((count) => ['bad-count', move(0, 1, count)]),
    ...[-1, 10, 0.5, '0', undefined].map((from) => ['bad-column', move(from, 1)]),
    ...[null, undefined, 'deal', {}, { type: 'undo' }].map((odd) => ['bad-move', odd]),
  ];
  for (const [code, illegal] of refused) {
    assert.equal(isLegal(POSITION, illegal), false);
    assert.throws(() => play(POSITION, illegal), { code, message: /^Illegal move: / });
  }
});

test('an uncovered card turns up, and the position given is left as it was', () => {
  const before = structuredClone(POSITION);
  const { columns } = play(POSITION, move(0, 1, 3));
  const { down } = before.columns[0];
  assert.deepEqual(columns[0], { down: down.slice(0, -1), up: down.slice(-1) });
  assert.deepEqual([columns[1].up, POSITION], [['TS', '9S', '8S', '7S'], before]);
});

test('a row is dealt from column 0, and only onto full columns unless the rule is relaxed', () => {
  const { columns, stock } = play(POSITION, DEAL);
  assert.deepEqual([...columns.map(({ up }) => up.at(-1)), ...stock], POSITION.stock);
  assert.deepEqual([refusal(WITH_A_GAP, DEAL), refusal(WITH_A_GAP, DEAL, { relaxed: true })], ['empty-column', null]);
  assert.equal(refusal(parsePosition(LAST_MOVE), DEAL, { relaxed: true }), 'no-stock');
  assert.equal(refusal(play(parsePosition(NEARLY_BARE), move(1, 0, 2)), DEAL), 'too-few-cards');
});

test('a dealt row can send two runs home at once, but not one of mixed suits', () => {
  const mixed = [`KH ${run('Q', '2', 'D')}`, `KD ${run('Q', '2', 'H')}`];
  const rest = [run('K', '7', 'C'), ...Array(5).fill('-'), `stock: AS AS AD AH ${run('6', 'A', 'C')}`];
  const position = parsePosition([run('K', '2', 'S'), run('K', '2', 'S'), ...mixed, ...rest].join('\n'));
  const { columns, completed } = play(position, DEAL, { relaxed: true });
  assert.deepEqual(
    [completed - position.completed, columns.slice(0, 4).map(({ up }) => up.length)],
    [2, [0, 0, 13, 13]],
  );
});

test('an impossible position is refused with its field and cause', () => {
  const start = opening({ suits: 4, deal: 1 });
  const withColumn = (column) => ({ ...start, columns: start.columns.with(0, column) });
  const { down, up } = start.columns[0];
  const refused = [
    [null, /position must be/],
    [{ ...start, columns: start.columns.slice(1) }, /position.columns must be a list of 10/],
    [withColumn({ down, up: ['1S'] }), /position.columns\[0\].up\[0\] must be a card/],
    [withColumn({ down, up: ['KS'] }), /not whole suits/],
    [withColumn({ down: [...down, ...up], up: [] }), /face-down cards and none face up/],
    [withColumn({ down, up: run('K', 'A', 'S').split(' ') }), /finished run/],
    [{ ...start, stock: start.stock.slice(1) }, /position.stock must be whole rows/],
    [{ ...start, completed: 1 }, /must add up to 8/],
    [{ ...start, completed: undefined }, /position.completed must be/],
  ];
  for (const [position, message] of refused)
    assert.throws(() => play(position, DEAL), { code: 'bad-position', message });
});
