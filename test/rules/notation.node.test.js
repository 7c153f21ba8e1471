import assert from 'node:assert/strict';
import { test } from 'node:test';
import { legalMoves, play } from '../../src/rules/moves.js';
import { formatPosition, parsePosition } from '../../src/rules/notation.js';
import { opening } from '../../src/rules/opening.js';
import { decodeText } from '../../src/rules/text.js';
import { pick, seededRandom } from '../support/games.js';
import { LAST_MOVE, run } from '../support/positions.js';

const POSITION = opening({ suits: 4, deal: 14934 });
const TEXT = formatPosition(POSITION);
const CARD = /\b([A2-9TJQK])([SHDC])\b/g;
const SOLID = { S: '♠', H: '♥', D: '♦', C: '♣' };
const HOLLOW = { S: '♤', H: '♡', D: '♢', C: '♧' };

test('a position is written a column to a line, with the stock last', () => {
  const lines = TEXT.split('\n');
  assert.deepEqual(lines.slice(0, 2), ['TS 3C KS 4C JH | 5S', '2H 4H KC 3H | KH']);
  assert.equal(lines[10], `stock: ${POSITION.stock.join(' ')}`);
  assert.equal(formatPosition(parsePosition(LAST_MOVE)), LAST_MOVE);
});

test('every position of a game is read back as it was written', () => {
  const random = seededRandom(1);
  for (const suits of [1, 2, 3, 4]) {
    let position = opening({ suits, deal: suits, faceUp: suits === 2 });
    for (let step = 0; step < 150 && legalMoves(position).length > 0; step++) {
      assert.deepEqual(parsePosition(formatPosition(position)), position);
      position = play(position, pick(random, legalMoves(position)));
    }
  }
});

test('runs already home follow from the missing cards', () => {
  assert.equal(parsePosition(LAST_MOVE).completed, 7);
  assert.equal(parsePosition(Array(10).fill('-').join('/')).completed, 8);
});

/** The position with its stock in lines of these sizes. */
function withStockLines(sizes, separator = '\n') {
  const cards = [...POSITION.stock];
  return TEXT.replace(/stock: .*/, ['stock:', ...sizes.map((size) => cards.splice(0, size).join(' '))].join(separator));
}

const COLUMNS = TEXT.split('\n').slice(0, 10);
const STOCK = TEXT.split('\n')[10];
const STOCK_ROWS = STOCK.replace(/(\w\w ){10}/g, '$&\n');
const numbered = (label) => COLUMNS.map((column, index) => label(index + 1) + column);
const lines = (...parts) => parts.flat().join('\n');
const NUMBERINGS = [
  ...['N: ', 'N. ', 'N.', 'N) ', '(N) ', '[N] ', 'N ', 'N\t', 'N,', 'N - ', 'N = ', '#N ', '#N: ', 'N：', 'Nth: '],
  ...['Column N: ', 'Column N ', 'Column #N: ', 'col. N – ', 'CN: ', 'Pile N:\n', 'Столбец N: ', 'Nth column: '],
];

const SPELLINGS = {
  ...Object.fromEntries(
    NUMBERINGS.flatMap((label) => {
      const columns = numbered((number) => label.replace('N', number));
      return [
        [`columns numbered ${JSON.stringify(label)}`, lines(columns, STOCK)],
        [`a title, the stock and columns numbered ${JSON.stringify(label)}`, lines('Deal 7', STOCK_ROWS, columns)],
      ];
    }),
  ),
  'columns numbered from 0': lines(
    numbered((number) => `${number - 1}: `),
    STOCK,
  ),
  'columns numbered as their keys are': lines(
    numbered((number) => `${number % 10}: `),
    STOCK,
  ),
  'columns numbered 01': lines(
    numbered((number) => `${String(number).padStart(2, '0')} `),
    STOCK,
  ),
  'numbered columns in another order': lines(numbered((number) => `${number}: `).reverse(), STOCK),
  'numbered columns and slashes': [...numbered((number) => `${number}: `), STOCK].join(' / '),
  'the stock first': lines(STOCK, COLUMNS),
  'the stock first, in rows, under a title': lines('Hard one', STOCK_ROWS, '', 'Columns:', COLUMNS),
  'numbered rows in the stock': lines(COLUMNS, 'Stock (50):', STOCK_ROWS.slice(7).replace(/^/gm, 'Row 1: ')),
  semicolons: TEXT.replaceAll(' ', ';'),
  'a stock in ten unequal lines': withStockLines([4, 6, 5, 5, 5, 5, 5, 5, 5, 5]),
  'a stock with a card to a line': withStockLines(Array(50).fill(1)),
  'a stock in pairs': withStockLines(Array(25).fill(2)),
  'doubled carriage returns': TEXT.replaceAll('\n', '\r\r\n'),
  'small letters': TEXT.toLowerCase(),
  capitals: TEXT.toUpperCase(),
  '10 for T': TEXT.replace(/T(?=[SHDC])/g, '10'),
  '0 for T': TEXT.replace(/T(?=[SHDC])/g, '0'),
  'suit symbols': TEXT.replace(CARD, (_, rank, suit) => rank + SOLID[suit]),
  'hollow symbols': TEXT.replace(CARD, (_, rank, suit) => rank + HOLLOW[suit]),
  'emoji suits': TEXT.replace(CARD, (_, rank, suit) => `${rank}${SOLID[suit]}\ufe0f`),
  'the suit first': TEXT.replace(CARD, (_, rank, suit) => suit + rank.replace('T', '10')),
  'a minus for face down': TEXT.replace(/^(.*) \|/gm, (_, down) => down.replace(CARD, '-$&')),
  'a typeset minus': TEXT.replace(/^(.*) \|/gm, (_, down) => down.replace(CARD, '–$&')),
  'no space at the bar': TEXT.replaceAll(' | ', '|'),
  commas: TEXT.replaceAll(' ', ', '),
  tabs: TEXT.replaceAll(' ', '\t'),
  'no-break spaces': TEXT.replaceAll(' ', '\u00a0'),
  'a stock over several lines': TEXT.replace(/stock: .*/, (line) => line.replace(/(\w\w ){10}/g, '\n$&')),
  'indentation and blank lines': `\n\n${TEXT.replace(/^/gm, '\n    ')}\n\n`,
  comments: `# from r/solitaire\n${TEXT.replace(/$/gm, ' # 3/4 done')}`,
  'a title': `Deal 14934, four suits\n${TEXT}`,
  'a title with a date and a colon': `Spider: 1/3/2026\n${TEXT}`,
  'a title that is mostly cards': `KS QS trouble\n${TEXT}`,
  'a title that begins with a dash': `- - - Spider - - -\n${TEXT}`,
  'CRLF and a byte-order mark': `\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n`,
  'CR alone': TEXT.replaceAll('\n', '\r'),
  slashes: TEXT.replaceAll('\n', ' / '),
  'slashes, a title and a comment': `Hard one / # really / ${TEXT.replaceAll('\n', '/')}`,
  'slashes over several lines': TEXT.replace('\n', ' / ').replace('\n', ' /\n'),
  'a title before slashes over several lines': `Hard one / ${TEXT.replace('\n', ' / ')}`,
};

for (const [name, text] of Object.entries(SPELLINGS))
  test(`position text may have ${name}`, () => assert.deepEqual(parsePosition(text), POSITION));

const withLine = (number, line) =>
  TEXT.split('\n')
    .toSpliced(number - 1, 1, ...(line === null ? [] : [line]))
    .join('\n');
const EMPTY = Array(9).fill('-');

const NUMBERED = numbered((number) => `${number}: `);

const FAULTS = [
  [withLine(2, '2H 4H KX 3H | KH').replaceAll('\n', ' / '), /^column 2: "KX" is not a card/],
  [`Hard one / ${TEXT.replaceAll('\n', ' / ')}X`, /^stock: "\w\wX" is not a card/],
  [withLine(2, 'KX').replace('\n', ' / '), /^line 1, column 2: "KX"/],
  [COLUMNS.slice(1).join(' / '), /^found 9 of 10 columns/],
  [withLine(2, '2 4H KC 3H | KH'), /^line 2: "2" is not a card/],
  [lines(NUMBERED.toSpliced(3, 1), STOCK), /^line 10: column 4 is missing/],
  [lines(NUMBERED, STOCK).replace('4: ', '3: '), /^line 4: there is a second column 3/],
  [lines(NUMBERED, STOCK).replace('4: ', '14: '), /^line 4: there are 10 columns, so none is 14/],
  [lines(NUMBERED, STOCK).replace('4: ', ''), /^line 4: this has no number/],
  [lines(STOCK_ROWS, '', COLUMNS.slice(1)), /^line 5: this may be part of the stock or the first of ten columns/],
  [lines(STOCK, COLUMNS.slice(1)), /^line 10: found 9 of 10/],
  [lines('Hard one', 'from a forum', TEXT), /^line 2: this is not a column/],
  [withLine(2, '2H 4H KC 3H | 5S'), /3 of 5S but .*\(5S is in line 1, line 2, line \d+\)/],
  [withLine(2, '2H 4H KX 3H | KH'), /^line 2: "KX" is not a card/],
  [withLine(1, 'TS 3C KS 4C 1H | 5S'), /^line 1: "1H" is not a card/],
  [`Title\n\n${withLine(2, '2H ?? | KH')}`, /^line 4: some cards are unknown.*needs the hidden cards/],
  [withLine(2, '2H 4H | KC 3H | KH'), /^line 2: a column has only one \|/],
  [withLine(2, '2H -4H -KC -3H KH'), /^line 2: a face-down card lies on a face-up one/],
  [withLine(2, '2H 4H KC 3H KH |'), /^line 2: column 2 has face-down cards and none face up/],
  [withLine(2, '|'), /^line 2: an empty column is written -/],
  [withLine(2, null), /^line 10: found 9 of 10 columns/],
  [TEXT.replace('stock: ', ''), /^line 11: there are more than 10 columns/],
  [TEXT.slice(0, -3), /^line 11: the stock must be whole rows of 10, not 49 cards/],
  [withStockLines(Array(10).fill(5)), /^line 11: a stock of 10 lines of 5 cards can be read two ways/],
  [withStockLines(Array(10).fill(2), ' / '), /two ways.*join them on one line.*write 2 lines of 10/],
  [withStockLines(Array(10).fill(3)).replace('stock:\n', 'stock: '), /10 lines of 3 cards/],
  [withLine(3, 'XX').replaceAll('\n', '\r\r\n'), /^line 3: "XX"/],
  [withLine(3, 'XX').replaceAll('\n', '\r\r'), /^line 5: "XX"/],
  [`${TEXT}\nstock: AS`, /^line 12: there is a second "stock:"/],
  [LAST_MOVE.replace('2S AS', '2S AS 5H'), /^line 2: the cards are not whole suits: 1 of 5H but 0 of AH/],
  [LAST_MOVE.replace('2S AS', 'AS'), /not whole suits: 1 of AS but 0 of 2S/],
  [[run('K', 'A', 'S'), ...EMPTY].join('/'), /^column 1 holds a finished run/],
  [[`${run('K', 'A', 'S')} AH ${run('K', '2', 'H')}`, ...EMPTY].join('/'), /holds a finished run/],
  [[...Array(9).fill(`AS ${run('K', '2', 'S')}`), '-'].join('\n'), /there are 117 cards/],
  ['', /^line 1: found 0 of 10 columns/],
  ['AS '.repeat(200_000), /^line 1: this is too long for a position/],
  [' '.repeat(1_000_001), /larger than the limit of 1 MB/],
  [undefined, /text must be a string, not undefined/],
];

for (const [text, message] of FAULTS)
  test(`position text is refused: ${message.source}`, () => assert.throws(() => parsePosition(text), { message }));

test('a last row with a card to a line reads the same either way, and is accepted', () => {
  const columns = [run('3', 'A', 'S'), ...EMPTY];
  const stock = run('K', '4', 'S').split(' ');
  assert.deepEqual(parsePosition([...columns, 'stock:', ...stock].join('\n')).stock, stock);
});

test('a numbered column may be empty in any usual way', () => {
  for (const mark of ['', '-', 'empty', '(empty)']) {
    const text = LAST_MOVE.split('\n').map((line, index) => `${index + 1}: ${line === '-' ? mark : line}`);
    assert.deepEqual(parsePosition(lines(text)), parsePosition(LAST_MOVE));
  }
});

test('only a possible position is written', () => {
  assert.throws(() => formatPosition({ ...POSITION, completed: 1 }), /position.completed is 1/);
});

test('files are read as UTF-8, or as their byte-order mark says', () => {
  const text = SPELLINGS['suit symbols'];
  const little = () => Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), little(), little().swap16()])
    assert.equal(decodeText(bytes), text);
});

test('numbered columns that hide their cards in an unknown way are refused at the first of them', () => {
  const text = lines(
    COLUMNS.map((_, index) => `${index + 1}) XX XX XX XX KS`),
    'stock: 5 rows',
  );
  assert.throws(() => parsePosition(text), /line 1: "XX"/);
});
