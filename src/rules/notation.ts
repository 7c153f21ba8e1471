import { FULL_RUN, isCard, SUITS, type Card } from './cards.js';
import { describe, isIntegerIn, SpiderError } from './errors.js';
import { COLUMN_COUNT, RUNS_TO_WIN, type Column, type Position } from './position.js';
import { checkText } from './text.js';
import { cardsInPlay, checkColumn, checkPosition, DECK_SIZE, oddCardOut } from './validate.js';

const CODE = 'bad-position';
const ROWS_IN_A_DEAL = 5;
const STOCK_LABEL = /^[\s,]*stock\s*:/i;
/** Solid, then hollow, each in the order of `SUITS`. */
const SUIT_SYMBOLS = '♠♥♦♣♤♡♢♧';
/** Phones put one of these after a suit symbol, to choose between text and emoji. */
const VARIATION_SELECTORS = /[\ufe0e\ufe0f]/g;
/** Forums and word processors turn a hyphen into one of these. */
const TYPESET_DASHES = /[–—−]/g;

interface TextLine {
  number: number;
  opensStock: boolean;
  words: string[];
}

function throwAtLine(line: Pick<TextLine, 'number'>, cause: string): never {
  throw new SpiderError(CODE, `line ${line.number}: ${cause}`);
}

function readCard(word: string): Card | null {
  const plain = word
    .toUpperCase()
    .replace(/1?0/, 'T')
    .replace(/[♠-♧]/, (symbol) => SUITS[SUIT_SYMBOLS.indexOf(symbol) % SUITS.length]);
  if (isCard(plain)) return plain;
  const rankFirst = plain.slice(1) + plain[0];
  return isCard(rankFirst) ? rankFirst : null;
}

const isMarkedDown = (word: string): boolean => word.startsWith('-');
const unmarked = (word: string): string => word.replace(/^-/, '');
const isEmptyMark = (words: string[]): boolean => words.length === 1 && words[0] === '-';
const isNotation = (word: string): boolean => word === '|' || word === '-' || readCard(unmarked(word)) !== null;

const cardsOf = (line: TextLine, words: string[]): Card[] =>
  words.map(
    (word) => readCard(unmarked(word)) ?? throwAtLine(line, `${describe(word)} is not a card such as TS or 10♠`),
  );

/** Carriage returns before a line feed are part of its line break, and any other is a line break itself. */
const withLineFeeds = (text: string): string =>
  text.replace(/\r+\n?/g, (breaks) => (breaks.endsWith('\n') ? '\n' : '\n'.repeat(breaks.length)));

/** The lines that hold something. In a text of one line every `/` is a line break, even in a comment. */
function splitLines(text: string): TextLine[] {
  const clean = withLineFeeds(text).replace(VARIATION_SELECTORS, '').replace(TYPESET_DASHES, '-');
  const rows = clean.split(clean.trim().includes('\n') ? '\n' : '/');
  const lines: TextLine[] = [];
  rows.forEach((row, index) => {
    for (const part of row.split('#', 1)[0].split('/')) {
      const words = part.replace(STOCK_LABEL, '').match(/\||[^\s,|]+/g) ?? [];
      const line = { number: index + 1, opensStock: STOCK_LABEL.test(part), words };
      if (words.length > DECK_SIZE + 1) throwAtLine(line, `there are more than ${DECK_SIZE} cards`);
      if (words.length > 0 || line.opensStock) lines.push(line);
    }
  });
  return lines;
}

/** A first line that is not all cards is a title, unless it is needed as a column and is mostly cards. */
function withoutTitle(lines: TextLine[]): TextLine[] {
  // A slash in a title, as in a date, has split it in parts.
  const parts = lines.length === COLUMN_COUNT + 1 ? 1 : lines.filter(({ number }) => number === lines[0].number).length;
  const words = lines.slice(0, parts).flatMap((line) => line.words);
  const rest = lines.slice(parts);
  const known = words.filter(isNotation).length;
  if (known === words.length || rest.length === 0) return lines;
  return rest.length === COLUMN_COUNT || known * 2 < words.length ? rest : lines;
}

function readColumn(line: TextLine, index: number): Column {
  const { words } = line;
  if (isEmptyMark(words)) return { down: [], up: [] };
  const bar = words.indexOf('|');
  if (bar !== words.lastIndexOf('|')) throwAtLine(line, 'a column has only one |');
  const cardWords = words.filter((word) => word !== '|');
  const cards = cardsOf(line, cardWords);
  if (cards.length === 0) throwAtLine(line, 'an empty column is written -');
  const downCount = bar < 0 ? words.filter(isMarkedDown).length : bar;
  if (cardWords.slice(downCount).some(isMarkedDown)) throwAtLine(line, 'a face-down card lies on a face-up one');
  const column = { down: cards.slice(0, downCount), up: cards.slice(downCount) };
  return checkColumn(`line ${line.number}: column ${index + 1}`, column);
}

/** People also post a stock with a line for each column, which must not be taken for cards in the order of dealing. */
function checkStockIsUnambiguous(lines: TextLine[]): void {
  const filled = lines.filter(({ words }) => words.length > 0 && !isEmptyMark(words));
  const size = filled[0]?.words.length;
  if (filled.length !== COLUMN_COUNT || !isIntegerIn(size, 2, ROWS_IN_A_DEAL)) return;
  if (filled.some(({ words }) => words.length !== size)) return;
  throwAtLine(
    lines[0],
    `a stock of ${COLUMN_COUNT} lines of ${size} cards can be read two ways. ` +
      'If the cards are in the order of dealing, join them on one line. ' +
      `If each line is what one column gets, write ${size} lines of ${COLUMN_COUNT} instead: ` +
      "every column's first card, then every column's second, and so on",
  );
}

function readStock(lines: TextLine[]): Card[] {
  const secondLabel = lines.slice(1).find((line) => line.opensStock);
  if (secondLabel) throwAtLine(secondLabel, 'there is a second "stock:"');
  const stock = lines.flatMap((line) => (isEmptyMark(line.words) ? [] : cardsOf(line, line.words)));
  if (stock.length % COLUMN_COUNT !== 0)
    throwAtLine(lines[0], `the stock must be whole rows of ${COLUMN_COUNT}, not ${stock.length} cards`);
  checkStockIsUnambiguous(lines);
  return stock;
}

/** Reads position text, as docs/formats.md describes it. Throws with the line and the cause if it cannot. */
export function parsePosition(text: string): Position {
  const lines = splitLines(checkText(CODE, text));
  const stockStart = lines.findIndex((line) => line.opensStock);
  const stockLines = stockStart < 0 ? [] : lines.slice(stockStart);
  const columnLines = withoutTitle(lines.slice(0, lines.length - stockLines.length));
  const lastLine = lines.at(-1) ?? { number: 1 };

  const columns = columnLines.slice(0, COLUMN_COUNT + 1).map(readColumn);
  if (columns.length > COLUMN_COUNT)
    throwAtLine(
      columnLines[COLUMN_COUNT],
      `there are more than ${COLUMN_COUNT} columns; the stock begins with "stock:"`,
    );
  if (columns.length < COLUMN_COUNT)
    throwAtLine(
      stockLines[0] ?? lastLine,
      `found ${columns.length} of ${COLUMN_COUNT} columns; an empty one is written -`,
    );

  const stock = readStock(stockLines);
  const cards = cardsInPlay({ columns, stock });
  const odd = oddCardOut(cards);
  if (odd) {
    const holder = lines.findLast(({ words }) => words.some((word) => readCard(unmarked(word)) === odd.card));
    throwAtLine(holder ?? lastLine, odd.cause);
  }
  if (cards.length > DECK_SIZE)
    throwAtLine(lastLine, `there are ${cards.length} cards, and two decks have ${DECK_SIZE}`);
  return { columns, stock, completed: RUNS_TO_WIN - cards.length / FULL_RUN };
}

const formatColumn = ({ down, up }: Column): string => (down.length > 0 ? [...down, '|', ...up] : up).join(' ') || '-';

/** Writes a position as the text that `parsePosition` reads. */
export function formatPosition(position: Position): string {
  const { columns, stock } = checkPosition(position);
  const lines = columns.map(formatColumn);
  if (stock.length > 0) lines.push(`stock: ${stock.join(' ')}`);
  return lines.join('\n');
}
