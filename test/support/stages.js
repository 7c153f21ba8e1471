// What each purpose of a stage promises, checked on the plain rules.

import assert from 'node:assert/strict';
import { fitsOn, followsSuit } from '../../src/rules/cards.ts';
import { play } from '../../src/rules/moves.ts';
import { isEmpty } from '../../src/rules/position.ts';

const liesOn = ({ up }, card, base) => up.some((found, index) => found === card && up[index - 1] === base);
const isOnFloor = ({ down, up }, card) => down.length === 0 && up[0] === card;
const holds = (column, [card, base]) => (base ? liesOn(column, card, base) : isOnFloor(column, card));
const sameColumn = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const isUncovered = (card, column, { after, later }) =>
  after.columns[column].up.at(-1) === card &&
  later.some(({ columns }) => !sameColumn(columns[column], after.columns[column]));

/** `before` and `after` are around the stage's last move, and `later` are the plan's positions from then on. */
export const PURPOSES = {
  deal: ({ moves }) => moves.length === 1 && moves[0].type === 'deal',
  'complete-run': ({ cards: [king], columns: [column], before, after }) =>
    after.completed > before.completed &&
    before.columns[column].up.slice(
      after.columns[column].down.length < before.columns[column].down.length ? 0 : after.columns[column].up.length,
    )[0] === king,
  'turn-card': ({ cards: [card], columns: [from, to], before, after }) =>
    after.columns[from].down.length < before.columns[from].down.length &&
    before.columns[from].up[0] === card &&
    after.columns[to].up.includes(card),
  'free-column': ({ columns: [column], after }) => isEmpty(after.columns[column]),
  'fill-column': ({ cards: [card, uncovered], columns: [from, to], ...facts }) =>
    isOnFloor(facts.after.columns[to], card) && (!uncovered || isUncovered(uncovered, from, facts)),
  'fill-columns': ({ cards, columns, after }) =>
    columns.length > 1 && columns.every((column, index) => isOnFloor(after.columns[column], cards[index])),
  'join-suit': ({ cards, columns: [, to], after }) => followsSuit(...cards) && holds(after.columns[to], cards),
  'swap-tails': ({ cards, columns: [from, to], moves, after }) =>
    followsSuit(...cards) && holds(after.columns[to], cards) && moves.some((move) => [from, to].includes(move.to)),
  carry: ({ cards: [card, base, uncovered], columns: [from, to], ...facts }) =>
    fitsOn(card, base) &&
    !followsSuit(card, base) &&
    liesOn(facts.after.columns[to], card, base) &&
    (!uncovered || isUncovered(uncovered, from, facts)),
  park: ({ cards, columns: [, to], after, later }) =>
    holds(after.columns[to], cards) && later.some(({ columns }) => !sameColumn(columns[to], after.columns[to])),
  uncover: ({ cards: [card, ...others], columns: [column], ...facts }) =>
    isUncovered(card, column, facts) && others.every((other) => facts.moved.includes(other)),
  tidy: ({ cards, columns, after }) =>
    cards.length > 0 &&
    cards.every((card) =>
      columns.some((column) =>
        after.columns[column].up.some((found, at, up) => found === card && at > 0 && followsSuit(card, up[at - 1])),
      ),
    ),
};

const links = ({ columns }) => columns.flatMap(({ up }) => up.slice(1).filter((card, at) => followsSuit(card, up[at])));

/** Whether a stage's aim is still to be met in a position on its way. The other purposes end with their moves. */
const IS_TO_DO = {
  'free-column': (now, { columns: [column] }) => !isEmpty(now.columns[column]),
  uncover: (now, { columns: [column], after }) => now.columns[column].up.length > after.columns[column].up.length,
  tidy: (now, { after }) => links(now).length < links(after).length,
  'fill-columns': (now, { columns }) => columns.some((column) => isEmpty(now.columns[column])),
};

export function checkStage(position, stages, index, rules) {
  const path = [position];
  for (const move of stages.flatMap(({ moves }) => moves)) path.push(play(path.at(-1), move, rules));
  const end = stages.slice(0, index + 1).flatMap(({ moves }) => moves).length;
  const { moves, fills = [] } = stages[index];
  const start = end - moves.length;
  const moved = moves.map(({ from, count }, at) => path[start + at].columns[from]?.up.at(-count));
  const isFilled = (at) => isEmpty(path[start].columns[at]) && !isEmpty(path[end].columns[at]);
  assert.ok(fills.every(isFilled), `Fills no such column: ${JSON.stringify(stages[index])}`);
  const facts = { ...stages[index], moved, before: path[end - 1], after: path[end], later: path.slice(end + 1) };
  for (const now of path.slice(start, end))
    assert.ok(IS_TO_DO[facts.purpose]?.(now, facts) ?? true, `Done early: ${JSON.stringify(stages[index])}`);
  assert.ok(PURPOSES[facts.purpose](facts), `Untrue: ${JSON.stringify(stages[index])} in ${JSON.stringify(position)}`);
}
