import { FULL_RUN, isCard, RANKS, SUITS, topRunLength, type Card } from './cards.js';
import { checkInteger, isRecord, refuseValue, SpiderError } from './errors.js';
import { COLUMN_COUNT, RUNS_TO_WIN, type Column, type Position } from './position.js';

const CODE = 'bad-position';
export const DECK_SIZE = RUNS_TO_WIN * FULL_RUN;

function throwBadPosition(message: string): never {
  throw new SpiderError(CODE, message);
}

export function checkCards(field: string, cards: unknown): Card[] {
  if (!Array.isArray(cards) || cards.length > DECK_SIZE)
    refuseValue(CODE, field, `a list of at most ${DECK_SIZE} cards`, cards);
  const bad = cards.findIndex((card) => !isCard(card));
  if (bad >= 0) refuseValue(CODE, `${field}[${bad}]`, 'a card such as "TS"', cards[bad]);
  return [...cards];
}

export const hasFinishedRun = (cards: Card[]): boolean =>
  cards.some((_, index) => index + 1 >= FULL_RUN && topRunLength(cards.slice(0, index + 1)) === FULL_RUN);

export function checkColumn(field: string, value: unknown): Column {
  if (!isRecord(value)) refuseValue(CODE, field, '{ down, up }', value);
  const column = { down: checkCards(`${field}.down`, value.down), up: checkCards(`${field}.up`, value.up) };
  if (column.down.length > 0 && column.up.length === 0)
    throwBadPosition(`${field} has face-down cards and none face up`);
  if (hasFinishedRun(column.up)) throwBadPosition(`${field} holds a finished run, which would have gone home`);
  return column;
}

export const cardsInPlay = ({ columns, stock }: Pick<Position, 'columns' | 'stock'>): Card[] => [
  ...columns.flatMap(({ down, up }) => [...down, ...up]),
  ...stock,
];

/** A card that has more or fewer copies than most of its suit, or null if the cards are whole suits. */
export function oddCardOut(cards: Card[]): { card: Card; cause: string } | null {
  const copies = new Map<string, number>();
  for (const card of cards) copies.set(card, (copies.get(card) ?? 0) + 1);
  for (const suit of SUITS) {
    const counts = RANKS.map((rank) => copies.get(rank + suit) ?? 0);
    const usual = [...counts].sort((a, b) => a - b)[FULL_RUN >> 1];
    const surplus = counts.findIndex((count) => count > usual);
    const shortage = counts.findIndex((count) => count < usual);
    if (surplus < 0 && shortage < 0) continue;
    const [more, fewer] = [surplus, shortage].map((index) => (index < 0 ? counts.indexOf(usual) : index));
    const tally = (index: number): string => `${counts[index]} of ${RANKS[index]}${suit}`;
    const card: Card = `${RANKS[surplus < 0 ? shortage : surplus]}${suit}`;
    return { card, cause: `the cards are not whole suits: ${tally(more)} but ${tally(fewer)}` };
  }
  return null;
}

function checkWholeSuits(cards: Card[], completed: number): void {
  const odd = oddCardOut(cards);
  if (odd) throwBadPosition(odd.cause);
  const inPlay = cards.length / FULL_RUN;
  if (inPlay + completed !== RUNS_TO_WIN)
    throwBadPosition(
      `position.completed is ${completed} with ${inPlay} whole suits in play, but they must add up to 8`,
    );
}

/** Whether a value is meant as a `VisiblePosition`. */
export const isVisibleShape = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && 'unseen' in value && !('stock' in value);

/** A checked copy of a position that came from outside. Throws if it is not a possible one. */
export function checkPosition(value: unknown, field = 'position'): Position {
  if (isVisibleShape(value))
    throwBadPosition(`${field} has only the cards that show, and this needs the hidden cards too`);
  if (!isRecord(value)) refuseValue(CODE, field, '{ columns, stock, completed }', value);
  if (!Array.isArray(value.columns) || value.columns.length !== COLUMN_COUNT)
    refuseValue(CODE, `${field}.columns`, `a list of ${COLUMN_COUNT}`, value.columns);
  const position = {
    columns: Array.from(value.columns, (column, index) => checkColumn(`${field}.columns[${index}]`, column)),
    stock: checkCards(`${field}.stock`, value.stock),
    completed: checkInteger(CODE, `${field}.completed`, value.completed, 0, RUNS_TO_WIN),
  };
  if (position.stock.length % COLUMN_COUNT !== 0)
    throwBadPosition(`${field}.stock must be whole rows of ${COLUMN_COUNT}, not ${position.stock.length} cards`);
  checkWholeSuits(cardsInPlay(position), position.completed);
  return position;
}
