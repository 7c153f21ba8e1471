// Position text, as docs/formats.md describes it.

import { FULL_RUN, type Card } from './cards.js';
import { describe, isIntegerIn } from './errors.js';
import { COLUMN_COUNT, RUNS_TO_WIN, type Position } from './position.js';
import { isUnknown, readCard, readSections, throwAt, unmarked, type Sections, type TextLine } from './text-lines.js';
import { cardsInPlay, checkColumn, checkPosition, DECK_SIZE, oddCardOut } from './validate.js';

const ROWS_IN_A_DEAL = 5;

/** Where the cards lie. A hidden card that is not known is null. */
export interface Tableau {
  columns: { down: (Card | null)[]; up: Card[] }[];
  stock: (Card | null)[];
}

const isMarkedDown = (word: string): boolean => word.startsWith('-') || isUnknown(word);
const isEmptyMark = (words: string[]): boolean => /^(|-|\(?(empty|none)\)?)$/i.test(words.join(' '));

const cardsOf = (line: TextLine, words: string[]): (Card | null)[] =>
  words.map((word) =>
    isUnknown(word)
      ? null
      : (readCard(unmarked(word)) ?? throwAt(line, `${describe(word)} is not a card such as TS or 10♠`)),
  );

function readColumn(line: TextLine, index: number): Tableau['columns'][number] {
  const { words, place } = line;
  if (isEmptyMark(words)) return { down: [], up: [] };
  const bar = words.indexOf('|');
  if (bar !== words.lastIndexOf('|')) throwAt(line, 'a column has only one |');
  const cardWords = words.filter((word) => word !== '|');
  const cards = cardsOf(line, cardWords);
  if (cards.length === 0) throwAt(line, 'an empty column is written -');
  const downCount = bar < 0 ? words.filter(isMarkedDown).length : bar;
  if (cardWords.slice(downCount).some(isMarkedDown))
    throwAt(line, `a face-down card${cards.includes(null) ? ', such as ??,' : ''} lies on a face-up one`);
  const [down, up] = [cards.slice(0, downCount), cards.slice(downCount) as Card[]];
  // Only their number matters to this check.
  const backs = down.map(() => 'AS');
  checkColumn(place.includes('column') ? place : `${place}: column ${index + 1}`, { down: backs, up });
  return { down, up };
}

/** People also post a stock with a line for each column, which must not be taken for cards in the order of dealing. */
function checkStockIsUnambiguous(all: TextLine[]): void {
  const lines = all.filter(({ words }) => !isEmptyMark(words));
  const size = lines[0]?.words.length;
  if (lines.length !== COLUMN_COUNT || !isIntegerIn(size, 2, ROWS_IN_A_DEAL)) return;
  if (lines.some(({ words }) => words.length !== size)) return;
  throwAt(
    all[0],
    `a stock of ${COLUMN_COUNT} lines of ${size} cards can be read two ways. ` +
      'If the cards are in the order of dealing, join them on one line. ' +
      `If each line is what one column gets, write ${size} lines of ${COLUMN_COUNT} instead: ` +
      "every column's first card, then every column's second, and so on",
  );
}

/** Its cards, of which the last may be given only as a number of rows. */
function readStock(lines: TextLine[]): Tableau['stock'] {
  const filled = lines.filter(({ words }) => !isEmptyMark(words));
  const stock = filled.flatMap((line) => {
    const [, cards, count, unit] = /^(|.* )(\d\d?) ?(rows?|deals?|cards)(?: left)?$/i.exec(line.words.join(' ')) ?? [];
    if (count) {
      const unknown = Array<null>(Number(count) * (/cards/i.test(unit) ? 1 : COLUMN_COUNT)).fill(null);
      return [...cardsOf(line, cards.split(' ').slice(0, -1)), ...unknown];
    }
    if (line.words.length > 1 || !/^\d+$/.test(line.words[0])) return cardsOf(line, line.words);
    return Number(line.words[0]) === 0 ? [] : throwAt(line, 'an unknown stock is written as "stock: 3 rows"');
  });
  if (stock.length % COLUMN_COUNT !== 0)
    throwAt(lines[0], `the stock must be whole rows of ${COLUMN_COUNT}, not ${stock.length} cards`);
  checkStockIsUnambiguous(lines);
  return stock;
}

export const readTableau = ({ columns, stock }: Sections): Tableau => ({
  columns: columns.map(readColumn),
  stock: readStock(stock),
});

export const hiddenCards = ({ columns, stock }: Tableau): (Card | null)[] => [
  ...columns.flatMap(({ down }) => down),
  ...stock,
];

/** Refuses a text for one of its cards, and names each line that holds the card. */
export function throwForCard({ columns, stock, end }: Sections, card: Card, cause: string): never {
  const holders = [...columns, ...stock].filter(({ words }) => words.some((word) => readCard(unmarked(word)) === card));
  const places = [...new Set(holders.map(({ place }) => place))];
  throwAt(holders.at(-1) ?? end, places.length > 1 ? `${cause} (${card} is in ${places.join(', ')})` : cause);
}

/** The position of a text in which every card is known. */
export function wholePosition(sections: Sections, tableau: Tableau): Position {
  const { columns, stock } = tableau as Omit<Position, 'completed'>;
  const cards = cardsInPlay({ columns, stock });
  const odd = oddCardOut(cards);
  if (odd) throwForCard(sections, odd.card, odd.cause);
  if (cards.length > DECK_SIZE)
    throwAt(sections.end, `there are ${cards.length} cards, and two decks have ${DECK_SIZE}`);
  return { columns, stock, completed: RUNS_TO_WIN - cards.length / FULL_RUN };
}

/** Reads position text in which every card is known. Throws with the line and the cause if it cannot. */
export function parsePosition(text: string): Position {
  const sections = readSections(text);
  const tableau = readTableau(sections);
  if (hiddenCards(tableau).includes(null))
    throwAt(
      [...sections.columns, ...sections.stock].find(({ words }) => words.some(isUnknown)) ?? sections.stock[0],
      'some cards are unknown. Playing or solving a game needs the hidden cards; a hint or the analysis board does not',
    );
  return wholePosition(sections, tableau);
}

/** Whether position text has a title line that names the relaxed rule, as the analysis board's may. */
export const saysRelaxed = (text: unknown): boolean =>
  typeof text === 'string' && /^[^\S\r\n]*rules *: *relaxed\b/im.test(text);

const spell = (cards: (Card | null)[]): string[] => cards.map((card) => card ?? '??');

export function formatTableau({ columns, stock }: Tableau): string {
  const lines = columns.map(({ down, up }) => (down.length > 0 ? [...spell(down), '|', ...up] : up).join(' ') || '-');
  const knownRows = Math.ceil((stock.findLastIndex(Boolean) + 1) / COLUMN_COUNT);
  const rows = stock.length / COLUMN_COUNT - knownRows;
  const rest = rows > 0 ? [rows, rows === 1 ? 'row' : 'rows'] : [];
  if (stock.length > 0) lines.push(['stock:', ...spell(stock.slice(0, knownRows * COLUMN_COUNT)), ...rest].join(' '));
  return lines.join('\n');
}

/** Writes a position as the text that `parsePosition` reads. */
export const formatPosition = (position: Position): string => formatTableau(checkPosition(position));
