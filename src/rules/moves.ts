import { fitsOn, FULL_RUN, rankOf, topRunLength } from './cards.js';
import { isIntegerIn, SpiderError } from './errors.js';
import {
  COLUMN_COUNT,
  isEmpty,
  tableCardCount,
  type CardMove,
  type Column,
  type Move,
  type Position,
  type Rules,
} from './position.js';

const REFUSALS = {
  'bad-move': 'a move is { type: "deal" } or { type: "move", from, to, count }',
  'bad-column': 'from and to must be whole numbers from 0 to 9',
  'same-column': 'from and to are the same column',
  'bad-count': 'count must be from 1 to the number of face-up cards in the column',
  'not-a-run': 'only a descending run of one suit moves as one',
  'wrong-rank': 'a card goes on the next higher rank or on an empty column',
  'no-stock': 'the stock is empty',
  'empty-column': 'a row cannot be dealt while a column is empty',
  'too-few-cards': 'too few cards are left to fill every column before a deal',
};

export type Refusal = keyof typeof REFUSALS;

function dealRefusal(position: Position, rules?: Rules): Refusal | null {
  if (position.stock.length === 0) return 'no-stock';
  if (rules?.relaxed || !position.columns.some(isEmpty)) return null;
  return tableCardCount(position) < COLUMN_COUNT ? 'too-few-cards' : 'empty-column';
}

const isColumn = (value: unknown): boolean => isIntegerIn(value, 0, COLUMN_COUNT - 1);

function cardMoveRefusal({ columns }: Position, { from, to, count }: CardMove): Refusal | null {
  if (!isColumn(from) || !isColumn(to)) return 'bad-column';
  if (from === to) return 'same-column';
  const source = columns[from].up;
  if (!isIntegerIn(count, 1, source.length)) return 'bad-count';
  if (count > topRunLength(source)) return 'not-a-run';
  return isEmpty(columns[to]) || fitsOn(source.at(-count)!, columns[to].up.at(-1)!) ? null : 'wrong-rank';
}

/** Why a move cannot be played, or null if it can. */
export function refusal(position: Position, move: Move, rules?: Rules): Refusal | null {
  if (move?.type === 'deal') return dealRefusal(position, rules);
  return move?.type === 'move' ? cardMoveRefusal(position, move) : 'bad-move';
}

export const isLegal = (position: Position, move: Move, rules?: Rules): boolean =>
  refusal(position, move, rules) === null;

export function legalMoves(position: Position, rules?: Rules): Move[] {
  const candidates: Move[] = [];
  position.columns.forEach(({ up }, from) => {
    for (let count = topRunLength(up); count > 0; count--)
      for (let to = 0; to < COLUMN_COUNT; to++) candidates.push({ type: 'move', from, to, count });
  });
  candidates.push({ type: 'deal' });
  return candidates.filter((move) => isLegal(position, move, rules));
}

function shiftCards({ columns }: Position, { from, to, count }: CardMove): Column[] {
  const source = columns[from];
  const target = columns[to];
  const shifted = [...columns];
  shifted[from] = { down: source.down, up: source.up.slice(0, -count) };
  shifted[to] = { down: target.down, up: [...target.up, ...source.up.slice(-count)] };
  return shifted;
}

const dealRow = ({ columns, stock }: Position): Column[] =>
  columns.map(({ down, up }, index) => ({ down, up: [...up, stock[index]] }));

const holdsFinishedRun = ({ up }: Column): boolean =>
  up.length >= FULL_RUN && rankOf(up[up.length - FULL_RUN]) === FULL_RUN && topRunLength(up) === FULL_RUN;

const sendHome = ({ down, up }: Column): Column => ({ down, up: up.slice(0, -FULL_RUN) });

const turnUp = (column: Column): Column =>
  isEmpty(column) && column.down.length > 0 ? { down: column.down.slice(0, -1), up: column.down.slice(-1) } : column;

/** The position after a move, with finished runs sent home and uncovered cards turned up. Throws if it is illegal. */
export function play(position: Position, move: Move, rules?: Rules): Position {
  const code = refusal(position, move, rules);
  if (code) throw new SpiderError(code, `Illegal move: ${REFUSALS[code]}`);
  const columns = move.type === 'deal' ? dealRow(position) : shiftCards(position, move);
  let { completed } = position;
  for (let index = 0; index < COLUMN_COUNT; index++) {
    const finished = holdsFinishedRun(columns[index]);
    if (finished) completed++;
    columns[index] = turnUp(finished ? sendHome(columns[index]) : columns[index]);
  }
  return { columns, stock: move.type === 'deal' ? position.stock.slice(COLUMN_COUNT) : position.stock, completed };
}

/** The position after a series of moves. Throws if one is illegal. */
export const playAll = (position: Position, moves: Move[], rules?: Rules): Position =>
  moves.reduce((reached, move) => play(reached, move, rules), position);
