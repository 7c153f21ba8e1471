import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import {
  formatPosition,
  formatVisiblePosition,
  isLegal,
  loadEngine,
  opening,
  parsePosition,
  parseVisiblePosition,
  play,
  visiblePosition,
} from '../../src/engine.ts';
import { LAST_MOVE, run } from '../support/positions.js';

const engine = await loadEngine();
after(() => engine.dispose());

const TEXT = `suits: SH
?? ?? ?? ?? ?? | AS KH AH
?? ?? ?? ?? | 4H 3H 5S
?? ?? ?? | QS 6H 7H
?? ?? ?? ?? | AS KS 9H
?? ?? ?? ?? | AH TH
?? ?? | 8S 4S 3S TS
?? ?? ?? ?? ?? | AS 2H
?? ?? ?? | TS 9H 8H 7H 6H QH
?? ?? ?? ?? | KH QH JH TS 9S QS
?? ?? ?? ?? ?? | 4S KS 4S
stock: 3 rows`;
const POSITION = parseVisiblePosition(TEXT);
const copiesOf = (card, { unseen }) => unseen.filter((other) => other === card).length;

test('the unseen cards are those of the deck that do not show', () => {
  assert.deepEqual(POSITION.columns[5], { down: 2, up: ['8S', '4S', '3S', 'TS'] });
  assert.deepEqual([POSITION.rows, POSITION.completed, POSITION.unseen.length], [3, 0, 69]);
  assert.deepEqual(
    ['AS', '2S', '2D'].map((card) => copiesOf(card, POSITION)),
    [1, 4, 0],
  );
  assert.deepEqual(POSITION.unseen, POSITION.unseen.toSorted());
  assert.equal(formatVisiblePosition(POSITION), TEXT);
});

const SPELLINGS = {
  'a count of suits': TEXT.replace('SH\n', '2\n'),
  'a count in words': TEXT.replace('SH\n', 'Two suits\n'),
  'suit symbols': TEXT.replace('SH\n', '♥️ ♠️\n'),
  'suit names': TEXT.replace('SH\n', 'hearts and spades\n'),
  'the suits last, and none home': `${TEXT.slice(10)}\nSuits: hs\nhome: -`,
  'no bars': TEXT.replaceAll('| ', ''),
  'single question marks': TEXT.replaceAll('??', '?'),
  'a face-down card that is known': TEXT.replace('?? |', '2S |'),
  'a stock of unknown cards': TEXT.replace('3 rows', '?? '.repeat(30)),
  'a stock counted in cards': TEXT.replace('3 rows', '30 cards'),
  'a stock whose first row is known': TEXT.replace('3 rows', `${run('Q', '3', 'H')} 2 rows`),
  'the stock first': `stock: 3 rows\n${TEXT.replace('stock: 3 rows', '')}`,
  slashes: TEXT.replaceAll('\n', ' / '),
};

for (const [name, text] of Object.entries(SPELLINGS))
  test(`text with unknown cards may have ${name}`, () => assert.deepEqual(parseVisiblePosition(text), POSITION));

const FOUR_SUITS = formatVisiblePosition(opening({ suits: 4, deal: 1 }));
const withTops = (text, tops) => text.replace(/\| \w\w/g, (top) => (tops.length > 0 ? `| ${tops.shift()}` : top));
/** Seven runs are home, and the last shows only this. */
const ending = (card) => [`${'?? '.repeat(12)}| ${card}`, ...Array(9).fill('-')].join('\n');
const ONE_HOME = TEXT.replace('3 rows', '2 rows').replace('?? ?? ?? ', '');

test('suits and home may be left out where the cards settle them', () => {
  const text = withTops(FOUR_SUITS, ['AS', 'AH', 'AD', 'AC']);
  assert.deepEqual(parseVisiblePosition(text.replace(/.*\n/, '')), parseVisiblePosition(text));
  assert.equal(
    parseVisiblePosition(ending('5D')).unseen.join(' '),
    'AD 2D 3D 4D 6D 7D 8D 9D TD JD QD KD'.split(' ').sort().join(' '),
  );
  assert.deepEqual(parseVisiblePosition(LAST_MOVE), visiblePosition(parsePosition(LAST_MOVE)));
  assert.deepEqual(
    ['S', 'H'].map((suit) => copiesOf('2S', parseVisiblePosition(`home: ${suit}\n${ONE_HOME}`))),
    [3, 4],
  );
});

test('a count of suits means those that show', () => {
  assert.equal(copiesOf('2D', parseVisiblePosition(TEXT.replace('SH\n', '2\n').replaceAll('H', 'D'))), 3);
});

const FAULTS = [
  [withTops(FOUR_SUITS, ['QD', 'QD', 'QD']), /3 of QD, but with the suits SHDC, 2 can .*line 2, line 3, line 4/],
  [withTops(FOUR_SUITS, ['QD', 'QD', 'QD', 'AS', 'AH', 'AC']).replace(/.*\n/, ''), /3 of QD.*line 1, line 2, line 3/],
  [TEXT.replace('AH TH', 'AH TD'), /^line 6: there is 1 of TD, but with the suits SH, none can be in play$/],
  [formatVisiblePosition(opening({ suits: 2, deal: 1 })).replace(/.*\n/, ''), /do not settle which suits.*"suits: SH"/],
  [ONE_HOME, /do not settle which runs are home/],
  [`home: D\n${ONE_HOME}`, /^line 1: "home:" names more runs of a suit/],
  [`home: S\n${TEXT}`, /^line 1: "home:" names 1, but .* 0 of 8/],
  [`home: lots\n${TEXT}`, /^line 1: "home:" takes the suit/],
  [TEXT.replace('SH\n', '5\n'), /^line 1: "suits:" takes a count from 1 to 4/],
  [TEXT.replace('?? ', ''), /103 cards, 73 in the columns and 30 in the stock/],
  [TEXT.replace('3 rows', '3'), /^line 12: an unknown stock is written as "stock: 3 rows"/],
  [TEXT.replace('AH TH', 'AH ??'), /^line 6: a face-down card, such as \?\?, lies on a face-up one/],
  [TEXT.replace('| AH TH', ''), /^line 6: column 5 has face-down cards and none face up/],
];

for (const [text, message] of FAULTS)
  test(`text with unknown cards is refused: ${message.source}`, () =>
    assert.throws(() => parseVisiblePosition(text), { code: 'bad-position', message }));

for (const suits of [1, 2, 3, 4])
  test(`through a game of ${suits} suits, what shows gives the very answers of the whole position`, async () => {
    const [whole, seen] = [engine, await loadEngine()];
    const history = [];
    let position = opening({ suits, deal: 3 });
    while (history.length < 150) {
      const visible = parseVisiblePosition(formatVisiblePosition(position));
      assert.deepEqual(visible, visiblePosition(position));
      assert.deepEqual(parseVisiblePosition(formatPosition(position)), visible);
      assert.deepEqual(seen.legalMoves(visible), whole.legalMoves(position));
      const hints = await whole.hints(position, { history, maxPositions: 200 });
      assert.deepEqual(await seen.hints(visible, { history: history.map(visiblePosition), maxPositions: 200 }), hints);
      if (hints.length === 0) break;
      assert.ok(isLegal(visible, hints[0].move));
      history.push(position);
      position = play(position, hints[0].move);
    }
    assert.ok(history.length > 30);
    seen.dispose();
  });

test('what needs the hidden cards says so', async () => {
  const message = /needs the hidden cards/;
  for (const call of [() => engine.solve(POSITION), () => engine.grade(POSITION), () => engine.review(POSITION, [])])
    await assert.rejects(call, { message });
  assert.throws(() => play(POSITION, { type: 'deal' }), { message });
  assert.throws(() => parsePosition(TEXT), { message });
  assert.deepEqual([await engine.isStuck(POSITION), await engine.isCertainWin(POSITION)], [false, false]);
});

test('a visible position that cannot occur is refused', async () => {
  await assert.rejects(engine.hints({ ...POSITION, rows: 2 }), /unseen has 69 cards, but 59 are face down/);
  await assert.rejects(engine.hints({ ...POSITION, unseen: POSITION.unseen.with(0, 'AS') }), /not whole suits/);
  await assert.rejects(engine.hints({ ...POSITION, columns: POSITION.columns.with(0, { up: [] }) }), /\[0\].down/);
});
