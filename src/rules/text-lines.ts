// Sorts the lines of position text into columns, stock and the rest, however people have laid them out.

import { isCard, SUITS, type Card } from './cards.js';
import { SpiderError } from './errors.js';
import { COLUMN_COUNT } from './position.js';
import { checkText } from './text.js';
import { DECK_SIZE } from './validate.js';

const CODE = 'bad-position';
/** Solid, then hollow, each in the order of `SUITS`. */
const SUIT_SYMBOLS = '♠♥♦♣♤♡♢♧';
const FIELD = /^[\s,]*(stock|suits|home)\s*(?:\([^()]*\)\s*)?:/i;
const HEADING = /^[\s,]*(?:columns|piles|tableau)[\s:,]*$/i;
/** Such as `1.`, `(1)`, `1 -`, `1st:`, `C1:` or `Column 1`, in any language. */
const NUMBERING =
  /^[\s,]*(?:(\p{L}+)\.?\s*)?[([]?(\d\d?)(?:(?:st|nd|rd|th)(?: \p{L}{3,})?)?(?:\s*[.:)\]=]+|\s+-(?=\s+\S)|(?=[\s,|]|$))/u;
/** A `#` before the number of a column, where it begins no comment. */
const NUMBER_SIGN = /(?<=(?:^|[\n/]) ?(?:\p{L}{1,12} ?)?)#(?=\d\d?\b)/gu;

/** No position has more lines than this, or more words on a line. */
const MAX_PIECES = 2 * DECK_SIZE;
const TOO_LONG = `this is too long for a position, which has no more than ${DECK_SIZE} cards`;

export interface TextLine {
  /** In a text of one line, this counts its parts. */
  number: number;
  /** How a message names it: "line 3", or "column 3" where slashes part the columns. */
  place: string;
  words: string[];
  field?: string;
  /** How it begins, if that may be a column's number, and the words after that. */
  numbering?: { noun: string; number: number; words: string[] };
}

export interface Sections {
  /** Ten, from the left. */
  columns: TextLine[];
  stock: TextLine[];
  suits?: TextLine;
  home?: TextLine;
  /** Where a fault of the whole text is reported. */
  end: Pick<TextLine, 'place'>;
}

export function throwAt({ place }: Pick<TextLine, 'place'>, cause: string): never {
  throw new SpiderError(CODE, place ? `${place}: ${cause}` : cause);
}

export const withSuitLetters = (word: string): string =>
  word.toUpperCase().replace(/[♠-♧]/g, (symbol) => SUITS[SUIT_SYMBOLS.indexOf(symbol) % SUITS.length]);

export function readCard(word: string): Card | null {
  const plain = withSuitLetters(word).replace(/1?0/, 'T');
  if (isCard(plain)) return plain;
  const rankFirst = plain.slice(1) + plain[0];
  return isCard(rankFirst) ? rankFirst : null;
}

/** A card's word without the minus that says it is face down. */
export const unmarked = (word: string): string => word.replace(/^-/, '');
export const isUnknown = (word: string): boolean => /^-?\?\??$/.test(word);
const isCardWord = (word: string): boolean => isUnknown(word) || readCard(unmarked(word)) !== null;
const isNotation = (word: string): boolean => word === '|' || word === '-' || isCardWord(word);
const isMostlyNotation = (words: string[]): boolean => words.filter(isNotation).length * 2 >= words.length;
const wordsOf = (text: string): string[] => text.match(/\||[^\s,|]+/g) ?? [];

/** Undoes what phones, forums and word processors do to typed text. It keeps the number of each line. */
export const plainText = (text: string): string =>
  text
    .normalize('NFKC')
    // Carriage returns before a line feed are part of its line break, and any other is a line break itself.
    .replace(/\r+\n?/g, (breaks) => (breaks.endsWith('\n') ? '\n' : '\n'.repeat(breaks.length)))
    // A terminal's colours, emoji selectors, and marks of no width.
    .replace(/\p{Cc}\[[\d;]*m|\ufe0e|\ufe0f|[\u200b\u200e\u200f\u2060]/gu, '')
    .replace(/[–—−]/g, '-')
    .replace(/[;"]/g, ',');

/** Whether a text has enough cards in it to have been meant as a position, sound or not. */
export const looksLikePosition = (text: string): boolean =>
  !text.includes('\0') && wordsOf(plainText(text).replace(/[/:]/g, ' ')).filter(isCardWord).length >= 5;

function numberingOf(text: string): TextLine['numbering'] {
  const [label, noun = '', number] = NUMBERING.exec(text) ?? [];
  if (!label || readCard(wordsOf(label).join(' '))) return undefined;
  return { noun: noun.toLowerCase(), number: Number(number), words: wordsOf(text.slice(label.length)) };
}

/** The lines that hold something. In a text of one line every `/` is a line break, even in a comment. */
function splitLines(given: string): TextLine[] {
  let text = plainText(given);
  if ((text.match(NUMBER_SIGN)?.length ?? 0) > COLUMN_COUNT / 2) text = text.replace(NUMBER_SIGN, '');
  const isOneLine = !text.trim().includes('\n') && text.includes('/');
  const lines: TextLine[] = [];
  text.split(isOneLine ? '/' : '\n').forEach((row, index) => {
    for (const part of row.split('#', 1)[0].split('/').filter(Boolean)) {
      const field = FIELD.exec(part)?.[1].toLowerCase();
      const place = isOneLine ? (field ?? '') : `line ${index + 1}`;
      const words = wordsOf(part.replace(FIELD, ''));
      if (words.length > MAX_PIECES || lines.length > MAX_PIECES) throwAt({ place }, TOO_LONG);
      if (field || (words.length > 0 && !HEADING.test(part)))
        lines.push({ number: index + 1, place, words, field, numbering: numberingOf(part) });
    }
  });
  return lines;
}

/** The word before the columns' numbers, which may be empty. Undefined if they are not numbered. */
function columnNoun(lines: TextLine[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { numbering } of lines) if (numbering) counts.set(numbering.noun, (counts.get(numbering.noun) ?? 0) + 1);
  return [...counts].find(([, count]) => count > COLUMN_COUNT / 2)?.[0];
}

/** A first line that is not all cards is a title, unless it is needed as a column and is mostly cards. */
function withoutTitle(lines: TextLine[]): TextLine[] {
  // A slash in a title, as in a date, has split it in parts.
  const parts = lines.length === COLUMN_COUNT + 1 ? 1 : lines.filter(({ number }) => number === lines[0].number).length;
  const words = lines.slice(0, parts).flatMap((line) => line.words);
  const rest = lines.slice(parts);
  if (words.every(isNotation) || rest.length === 0) return lines;
  return rest.length === COLUMN_COUNT || !isMostlyNotation(words) ? rest : lines;
}

function unnumberedColumns(lines: TextLine[], end: Sections['end']): TextLine[] {
  const columns = withoutTitle(lines);
  if (columns.length > COLUMN_COUNT) {
    // Text above the columns is the likelier cause than an eleventh column.
    const prose = columns.slice(0, -COLUMN_COUNT).find(({ words }) => !isMostlyNotation(words));
    if (prose) throwAt(prose, 'this is not a column; a comment begins with #');
    throwAt(columns[COLUMN_COUNT], `there are more than ${COLUMN_COUNT} columns; the stock begins with "stock:"`);
  }
  if (columns.length < COLUMN_COUNT)
    throwAt(end, `found ${columns.length} of ${COLUMN_COUNT} columns; an empty one is written -`);
  return columns;
}

/** Puts the columns in the order of their numbers, which start at 1, or at 0 if one has that. */
function numberedColumns(lines: TextLine[], noun: string, end: Sections['end']): TextLine[] {
  const found: TextLine[] = [];
  for (const line of lines) {
    const { numbering } = line;
    const words = numbering?.noun === noun ? numbering.words : line.words;
    // A title may begin with a number too, but not with one that no other line has.
    const hasOwnNumber =
      numbering?.noun === noun &&
      numbering.number <= COLUMN_COUNT &&
      !lines.some((other) => other !== line && other.numbering?.number === numbering.number);
    const isTitle = found.length === 0 && !isMostlyNotation(words) && !hasOwnNumber;
    if (isTitle) continue;
    if (numbering?.noun === noun) found.push({ ...line, words });
    // The cards may stand on the line below their number.
    else if (found.at(-1)?.words.length === 0) found.push({ ...found.pop()!, place: line.place, words });
    else throwAt(line, 'this has no number, as the other columns do; the stock begins with "stock:"');
  }
  const numbers = found.map(({ numbering }) => numbering!.number);
  // The tenth column is 0 on a keyboard.
  if (numbers.indexOf(0) === COLUMN_COUNT - 1) numbers[COLUMN_COUNT - 1] = COLUMN_COUNT;
  const first = numbers.includes(0) ? 0 : 1;
  numbers.forEach((number, index) => {
    if (numbers.indexOf(number) < index) throwAt(found[index], `there is a second column ${number}`);
    if (number >= first + COLUMN_COUNT)
      throwAt(found[index], `there are ${COLUMN_COUNT} columns, so none is ${number}`);
  });
  return Array.from(
    { length: COLUMN_COUNT },
    (_, index) =>
      found[numbers.indexOf(first + index)] ??
      throwAt(end, `column ${first + index} is missing; an empty one is written -`),
  );
}

/** How many lines a stock takes that stands before the columns. `lines` begin with it. */
function leadingStockLength(lines: TextLine[], noun?: string): number {
  if (noun !== undefined) return lines.findIndex(({ numbering }) => numbering?.noun === noun);
  const length = Math.max(1, lines.length - COLUMN_COUNT);
  const [row, next] = lines.slice(length - 1);
  const isLikeRow = next?.words.length === row.words.length && next.words.length % COLUMN_COUNT === 0;
  if (isLikeRow && next.number === row.number + 1 && next.words.every(isCardWord))
    throwAt(next, 'this may be part of the stock or the first of ten columns; put the stock last');
  return length;
}

/** Reads the layout of position text. Throws with the line and the cause unless it has ten columns. */
export function readSections(text: string): Sections {
  const all = splitLines(checkText(CODE, text));
  const [stockLine, suits, home] = ['stock', 'suits', 'home'].map((name) => {
    const [line, second] = all.filter(({ field }) => field === name);
    return second ? throwAt(second, `there is a second "${name}:"`) : line;
  });
  const lines = all.filter((line) => line !== suits && line !== home);
  const noun = columnNoun(lines);
  const start = stockLine ? lines.indexOf(stockLine) : lines.length;
  const [before, after] = [lines.slice(0, start), lines.slice(start)];
  const isColumn = ({ words, numbering }: TextLine): boolean =>
    noun === undefined ? words.every(isNotation) : numbering?.noun === noun;
  const stockLeads = after.length > 1 && before.length < COLUMN_COUNT && !before.some(isColumn);
  const stock = stockLeads ? after.slice(0, leadingStockLength(after, noun)) : after;
  const rest = stockLeads ? after.slice(stock.length) : before;

  const end = { place: all.at(-1)?.place.replace(/^\D+$/, '') ?? 'line 1' };
  const columnsEnd = !stockLeads && stockLine && end.place ? stockLine : end;
  const columns = noun === undefined ? unnumberedColumns(rest, columnsEnd) : numberedColumns(rest, noun, columnsEnd);
  const sharesLine = (line: TextLine): boolean => all.some((other) => other.number === line.number && other !== line);
  const columnPlace = (line: TextLine, index: number): string => {
    if (!line.place) return `column ${index + 1}`;
    return noun === undefined && sharesLine(line) ? `${line.place}, column ${index + 1}` : line.place;
  };
  return {
    columns: columns.map((line, index) => ({ ...line, place: columnPlace(line, index) })),
    // Its rows may be numbered too, as in "Row 1:".
    stock: stock.map((line) => ({
      ...line,
      place: line.place || 'stock',
      words: line.numbering?.noun ? line.numbering.words : line.words,
    })),
    suits,
    home,
    end,
  };
}
