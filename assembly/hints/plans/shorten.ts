// Looks for a shorter way to where a plan ends. The search that found the plan cared for the end, not for the way.

import { COLUMNS, KING } from '../../position';
import { SharedColumn, roomForColumns, stack } from '../columns';
import { isInHistory } from '../history';
import { listSteps, moveToward, StepSet } from '../search/generate';
import { Queue } from '../search/queue';
import { MAX_STEPS, Step, takeStep } from '../search/step';
import { draftNode, indexOf, isTreeFull, keepDraft, Node, nodeAt, resetTree, slotFor } from '../search/tree';
import { Table, TABLE_BYTES } from '../table';
import { openView, startTable, view } from '../view';
import { Plan } from './plan';

/** Above 1, the search hurries toward the end and may miss the shortest way, which it rarely has time to find. */
const HURRY: f32 = 2;
/** A long plan is first shortened a stretch at a time. */
const STRETCH = 12;
const COLUMN_MARGIN = 100;
/** Trying every move of a position makes no more new columns than this. */
const COLUMNS_PER_POSITION = 150;

/** The way so far, as the hash of each position on it. Unlike moves, these hold whichever empty column is used. */
const HASHES = memory.data((MAX_STEPS + 1) * sizeof<u64>(), 8);
let length = 0;

const queue = changetype<Queue>(memory.data(offsetof<Queue>()));
const table = changetype<Table>(memory.data(TABLE_BYTES));

function hashAt(index: i32): u64 {
  assert(index >= 0 && index <= length);
  return load<u64>(HASHES + index * sizeof<u64>());
}

function setHash(index: i32, hash: u64): void {
  assert(index >= 0 && index <= length);
  store<u64>(HASHES + index * sizeof<u64>(), hash);
}

/** Takes the positions from `start` up to `end` out of the way. */
function cut(start: i32, end: i32): void {
  memory.copy(HASHES + start * sizeof<u64>(), HASHES + end * sizeof<u64>(), (length + 1 - end) * sizeof<u64>());
  length -= end - start;
}

function cutLoops(): void {
  for (let start = 0; start < length; start++)
    for (let end = length; end > start; end--)
      if (hashAt(start) == hashAt(end)) {
        cut(start, end);
        break;
      }
}

/** Makes the move that takes `table` to the position at `index` on the way, and returns it. */
function moveTo(index: i32): Step {
  const move = moveToward(table, hashAt(index));
  takeStep(table, move);
  return move;
}

/** Marks each column that could grow into this one with no card leaving it. */
function markAsInPlace(column: SharedColumn): void {
  for (; column.isFaceUp; column = column.below)
    for (let low = column.low; low <= column.high; low++)
      stack(column.below, column.suit, column.high, low).isInPlace = true;
}

/** Each run that lies above a card out of place must move, unless a king heads it and it goes home. */
function runsToMove(column: SharedColumn, kingsGoHome: bool): i32 {
  let runs = 0;
  for (; column.isFaceUp && !column.isInPlace; column = column.below) runs += i32(column.high != KING || !kingsGoHome);
  return runs;
}

/** Never more than the moves that it takes to reach the marked columns. */
function fewestMoves(node: Node, goalCards: i32): i32 {
  const kingsGoHome = node.table.cardCount() > goalCards;
  let moves = 0;
  for (let index = 0; index < COLUMNS; index++) moves += runsToMove(node.table.at(index), kingsGoHome);
  return moves;
}

/** Puts the way from position `first` to `last` into a new tree. A node's `wayValue` is its number of moves. */
function plantWay(first: i32, last: i32, effort: i32): void {
  openView(view, effort + length * COLUMNS_PER_POSITION);
  resetTree(effort + last - first + 1);
  queue.reset(effort + last - first + 1);
  table.copyFrom(startTable);
  for (let index = 0; index <= last; index++) {
    if (index > 0) moveTo(index);
    if (index < first) continue;
    const node = draftNode();
    node.table.copyFrom(table);
    node.wayValue = <f32>(index - first);
    node.parent = index > first ? nodeAt(index - first - 1) : null;
    node.isReplaced = false;
    keepDraft(slotFor(hashAt(index)));
    if (index < last) queue.push(node, Infinity);
  }
  for (let index = 0; index < COLUMNS; index++) markAsInPlace(table.at(index));
}

/** The way now leads through `before` to its position number `joined`. */
function reroute(first: i32, before: Node, joined: i32): void {
  cut(first + before.depth + 1, joined);
  for (let node = before; node.parent; node = node.parent!) setHash(first + node.depth, node.table.hash());
  cutLoops();
}

/** A* from every position of a stretch toward its end. Returns whether it met the stretch again in fewer moves. */
function findShortcut(first: i32, last: i32, effort: i32): bool {
  plantWay(first, last, effort);
  const goal = nodeAt(last - first);
  const goalCards = goal.table.cardCount();
  while (queue.size > 0) {
    const parent = queue.pop();
    if (parent.isReplaced) continue;
    const moves = listSteps(parent.table, StepSet.Moves);
    for (let index = 0; index < moves.length; index++) {
      if (--effort < 0 || isTreeFull() || roomForColumns() < COLUMN_MARGIN) return false;
      const node = draftNode();
      node.table.copyFrom(parent.table);
      takeStep(node.table, moves.at(index));
      node.wayValue = parent.wayValue + 1;
      const hash = node.table.hash();
      const slot = slotFor(hash);
      const known = slot.node;
      if (known && known.wayValue <= node.wayValue) continue;
      if (known && indexOf(known) <= last - first) {
        reroute(first, parent, first + indexOf(known));
        return true;
      }
      const toGo = <f32>fewestMoves(node, goalCards);
      if (node.wayValue + toGo >= goal.wayValue || node.table.turnedCount() > 0 || isInHistory(hash)) continue;
      if (node.table.cardCount() < goalCards) continue;
      if (known) known.isReplaced = true;
      node.parent = parent;
      node.isReplaced = false;
      keepDraft(slot);
      queue.push(node, -node.wayValue - toGo * HURRY);
    }
  }
  return false;
}

/** Keeps the plan's end, but for the order of its columns. `effort` bounds the moves that each search tries. */
export function shorten(plan: Plan, effort: i32): void {
  const moves = plan.moves;
  if (moves.length < 2) return;
  length = moves.length;
  table.copyFrom(startTable);
  setHash(0, table.hash());
  for (let index = 0; index < length; index++) {
    takeStep(table, moves.at(index));
    setHash(index + 1, table.hash());
  }
  const turns = table.turnedCount() > 0;
  const cardsAtEnd = table.cardCount();
  cutLoops();
  for (let first = 0; first + STRETCH < length; first += STRETCH / 2)
    while (first + 1 < length && findShortcut(first, min(first + STRETCH, length), effort / 4));
  while (length > 1 && findShortcut(0, length, effort));
  openView(view, length * COLUMNS_PER_POSITION);
  table.copyFrom(startTable);
  moves.length = 0;
  // A plan whose aim was to send a run home ends there, though the shorter way may do that before it tidies.
  const endsAtRunHome = !plan.deals && !turns && cardsAtEnd > 0;
  for (let index = 1; index <= length; index++) {
    moves.push(moveTo(index));
    if (endsAtRunHome && table.cardCount() < startTable.cardCount()) break;
  }
}
