// What sets a typed-in position apart from those of games. Nothing here depends on where an unseen card lies.

import { fitsOn, followsSuit, FULL_RUN, rankOf, suitOf, SUITS, type Card } from '../../../rules/cards.js';
import { COLUMN_COUNT, hiddenCount, isEmpty, tableCardCount, type Position } from '../../../rules/position.js';
import { cardsInPlay } from '../../../rules/validate.js';

const OPENING_ROWS = 5;
/** Most first. */
const OPENING_FACE_DOWN = [5, 5, 5, 5, 4, 4, 4, 4, 4, 4];

/** By the number of suits in play. */
const MOST_RUNS_OF_A_SUIT = [0, 8, 4, 4, 2];

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
const mostFirst = (numbers: number[]): number[] => [...numbers].sort((one, other) => other - one);

/** The cards that do not continue the one beneath them. */
const headsOf = (cards: Card[], continues = fitsOn): Card[] =>
  cards.filter((card, index) => index === 0 || !continues(card, cards[index - 1]));

/** For each suit in play, how many runs are left to make. */
function runsBySuit(position: Position): number[] {
  const cards = cardsInPlay(position);
  return SUITS.map((suit) => cards.filter((card) => suitOf(card) === suit).length / FULL_RUN).filter(Boolean);
}

/** Whether it keeps the limits of a dealt game. There, only a dealt row can lay a card on one that it does not fit. */
export function isLikeAGame(position: Position): boolean {
  const { columns, stock } = position;
  const rowsDealt = OPENING_ROWS - stock.length / COLUMN_COUNT;
  const runs = runsBySuit(position);
  return (
    rowsDealt >= 0 &&
    columns.every(({ up }) => headsOf(up).length <= rowsDealt + 1) &&
    mostFirst(columns.map(({ down }) => down.length)).every((count, index) => count <= OPENING_FACE_DOWN[index]) &&
    runs.every((count) => count <= MOST_RUNS_OF_A_SUIT[runs.length])
  );
}

/** How many of the `heads` outnumber the `tails` that they could go on. */
function homeless(heads: Card[], tails: Card[]): number {
  const excess = Array<number>(FULL_RUN + 1).fill(0);
  for (const card of heads) excess[rankOf(card)]++;
  for (const card of tails) excess[rankOf(card) - 1]--;
  return sum(excess.map((count) => Math.max(count, 0)));
}

/** Each is about 1 in size. After any change, `npm run train:set-ups` must fit the weights anew. */
export function describeSetUp(position: Position, relaxed: boolean): number[] {
  const { columns, stock } = position;
  const runs = runsBySuit(position);
  const faceDown = columns.map(({ down }) => down.length);
  const heads = columns.map(({ up }) => headsOf(up));
  const blocks = heads.map(({ length }) => length);
  const tails = columns.flatMap(({ up }) => up.filter((card, index) => !up[index + 1] || !fitsOn(up[index + 1], card)));
  const tops = columns.flatMap(({ up }) => up.slice(-1));
  const counts = [
    ...mostFirst(faceDown.map((count, index) => count + blocks[index])),
    ...[faceDown, blocks].flatMap((each) => [sum(each), Math.max(...each)]),
    sum(columns.map(({ up }) => headsOf(up, followsSuit).length)) - sum(blocks),
    stock.length / COLUMN_COUNT,
    tableCardCount(position),
    columns.filter(isEmpty).length,
    new Set(tops.map(rankOf)).size,
    homeless(tops, tops),
    homeless(heads.flat(), tails),
    sum(
      heads.map((cards) => cards.filter((card, index) => index > 0 && rankOf(card) >= rankOf(cards[index - 1])).length),
    ),
  ];
  return [
    ...counts.map((count) => Math.log1p(count) - 1.5),
    sum(faceDown) / 40,
    sum(blocks) / 40,
    stock.length / 40,
    sum(runs) / 4 - 1.5,
    runs.length / 2 - 1,
    // The chance that two cards are of one suit.
    (2 * sum(runs.map((count) => count ** 2))) / sum(runs) ** 2 - 1,
    ...[stock.length === 0, hiddenCount(position) === 0, relaxed && stock.length > 0].map(Number),
  ];
}
