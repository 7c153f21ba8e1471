// Best-first search over what the player can see, ordered by the network.
//
// A plan ends where it first turns a card, or with a deal. The search still goes on past a turned card, since a plan
// that leaves more to do is the better one. Once the stock is gone, sending a run home counts as a turn too.

import { freeAll } from './arena';
import { COLUMN_COUNT, resetColumns, roomForColumns, Table, TURNED, withCards, without } from './columns';
import { lookAt, lookAtGame, Outlook, valueOf } from './network';
import { Queue } from './queue';
import { isSwap, listSteps, movesToCarry, Step, stepAt, stepFrom, stepRank, StepSet, stepTo } from './steps';
import { keepDraft, keyOf, Node, nodeAt, nodeCount, resetTree, slotFor } from './tree';
import { COLUMNS_AT, isRelaxed, readColumns, rowsLeft, VIEW } from './view';

// All in log-odds of winning.
const WON: f32 = 100;
/** A game that is as good as won does not need the whole of a large budget. */
const SURE: f32 = 7;
const LARGE_BUDGET = 8000;
/** Keeps plans short, and stops shuffling for gains that are only the network's noise. */
const MOVE_COST: f32 = 0.015;
/** The network learns too little of what a turned card is worth, as it never sees a plan that passes one up. */
const FIRST_TURN_BONUS: f32 = 0.3;
const TURNED_CARD_BONUS: f32 = 0.12;
/** How much better a new way to a known position must be to search on from it again. */
const WORTH_REPEATING: f32 = 0.04;
/** Steps that were tried in many other positions wait, or the search would try every mix of a few harmless ones. */
const STALENESS_COST: f32 = 0.2;
/** How far a queued position may have gone stale and still be searched at once. */
const STALENESS_SLACK: f32 = 0.05;
/** Filling rarely improves a position by more than this. */
const FILLING_GAIN: f32 = 0.3;

/** Positions reached from before a turn, for each one reached from after it. */
const BEFORE_TURN_SHARE = 2;
/** Room for the children of one position, and for filling empty columns after the budget is spent. */
const NODE_MARGIN = 1200;
const COLUMN_MARGIN = 600;
const MAX_FILLS = 12;
const POSITIONS_PER_FILL = 400;

// Values before and after a turn are of different plans, so each kind has its own queue and share of the budget.
const beforeTurn = changetype<Queue>(memory.data(offsetof<Queue>()));
const afterTurn = changetype<Queue>(memory.data(offsetof<Queue>()));

let budget = 0;
let capacity = 0;
let stepSet = StepSet.Useful;
let best: Node | null = null;

export function bestGoal(): Node | null {
  return best;
}

/** Starts from the position in the view. `avoided` is how many calls of avoidView will follow. */
export function beginSearch(maxPositions: i32, avoided: i32, triesAllSteps: bool): void {
  budget = maxPositions;
  capacity = budget + budget / 4 + NODE_MARGIN * 2;
  stepSet = triesAllSteps ? StepSet.All : StepSet.Useful;
  best = null;
  freeAll();
  resetColumns(budget / 2 + avoided * 4 + COLUMN_MARGIN * 4);
  resetTree(capacity + avoided);
  beforeTurn.reset(capacity);
  afterTurn.reset(capacity);
  lookAtGame();

  const root = nodeAt(0);
  readColumns(VIEW + COLUMNS_AT, root.table);
  root.parent = root.turn = null;
  root.wayValue = 0;
  judge(root);
  avoidView();
  keep(root);
  beforeTurn.push(root, 0);
}

/** Keeps the search out of the position whose columns are in the view. */
export function avoidView(): void {
  if (roomForColumns() < COLUMN_MARGIN * 2) return;
  const table = nodeAt(max(nodeCount, 1)).table;
  readColumns(VIEW + COLUMNS_AT, table);
  const hash = table.hash();
  slotFor(hash).key = keyOf(hash);
}

function judge(node: Node): void {
  lookAt(node.table);
  node.value = valueOf(node.turn || !rowsLeft() ? Outlook.Beyond : Outlook.Deal);
  if (node.turn) node.turnValue = valueOf(Outlook.Turn);
}

function keep(node: Node): void {
  keepDraft();
  node.isReplaced = false;
  node.isGoal = node.turn != null || (rowsLeft() > 0 && (isRelaxed() || node.table.firstEmpty() < 0));
  if (node.isGoal && (!best || node.score > best!.score)) best = node;
}

function takeStep(table: Table, step: Step): void {
  const source = table.at(stepFrom(step));
  const target = table.at(stepTo(step));
  const rank = stepRank(step);
  const rest = without(source, rank);
  table.put(stepFrom(step), isSwap(step) ? withCards(rest, target, rank) : rest);
  table.put(stepTo(step), withCards(isSwap(step) ? without(target, rank) : target, source, rank));
}

function movesIn(table: Table, step: Step): i32 {
  const out = movesToCarry(table.at(stepFrom(step)), stepRank(step));
  const back = movesToCarry(table.at(stepTo(step)), stepRank(step));
  return isSwap(step) ? out + back + min(out, back) : out;
}

/** The node that a step leads to, new or known, or null if the search must not go there. */
function reach(parent: Node, parentHash: u64, step: Step): Node | null {
  const node = nodeAt(nodeCount);
  const table = node.table;
  table.copyFrom(parent.table);
  takeStep(table, step);
  const oldSource = parent.table.at(stepFrom(step));
  const oldTarget = parent.table.at(stepTo(step));
  const source = table.at(stepFrom(step));
  const target = table.at(stepTo(step));
  const hash = parentHash - oldSource.hash - oldTarget.hash + source.hash + target.hash;
  const slot = slotFor(hash);
  const known = slot.node;
  if (slot.key && !known) return null;

  const sentHome = source.size + target.size < oldSource.size + oldTarget.size;
  const cardsLeft = sentHome ? table.cardCount() : COLUMN_COUNT;
  // With too few cards to fill the columns, the rest of the stock could never be dealt.
  if (rowsLeft() && cardsLeft < COLUMN_COUNT && !isRelaxed()) return null;

  const turnedCards = i32(source.suit == TURNED) + i32(target.suit == TURNED);
  const turns = !parent.turn && (turnedCards > 0 || (sentHome && !rowsLeft()));
  node.turn = turns ? node : parent.turn;
  node.wayValue = parent.wayValue + TURNED_CARD_BONUS * <f32>turnedCards - MOVE_COST * <f32>movesIn(parent.table, step);
  if (known) {
    node.value = known.value;
    node.turnValue = known.turnValue;
  } else {
    judge(node);
    if (cardsLeft == 0 && !rowsLeft()) node.value = WON;
  }
  if (turns) node.wayValue += node.turnValue + FIRST_TURN_BONUS;
  if (known) {
    if (node.wayValue < known.wayValue + WORTH_REPEATING) return known;
    known.isReplaced = true;
  }
  node.parent = parent;
  node.step = <u16>step;
  slot.key = keyOf(hash);
  slot.node = node;
  keep(node);
  return node;
}

function priorityOf(node: Node): f32 {
  if (!node.parent) return 0;
  const uses = min(node.table.at(stepFrom(node.step)).uses, node.table.at(stepTo(node.step)).uses);
  return node.score - STALENESS_COST * sqrt(sqrt(<f32>uses));
}

function expand(node: Node): void {
  const hash = node.table.hash();
  if (node.parent) {
    node.table.at(stepFrom(node.step)).uses++;
    node.table.at(stepTo(node.step)).uses++;
  }
  for (let index = 0, count = listSteps(node.table, stepSet); index < count && hasRoom(); index++) {
    const draft = nodeAt(nodeCount);
    if (reach(node, hash, stepAt(index)) == draft) (draft.turn ? afterTurn : beforeTurn).push(draft, priorityOf(draft));
  }
}

/** One step makes at most a node, and a column for each card that it carries. */
function hasRoom(): bool {
  return nodeCount < capacity - 1 && roomForColumns() > 32;
}

function isOver(): bool {
  if (best && best!.value == WON) return true;
  if (best && best!.score > SURE && budget >= LARGE_BUDGET && nodeCount > budget / 8) return true;
  return nodeCount > budget || roomForColumns() < COLUMN_MARGIN || isExhausted();
}

export function isExhausted(): bool {
  return beforeTurn.size + afterTurn.size == 0;
}

/** Fills a node's empty columns one at a time, each in the way that the network likes best. */
function fill(node: Node | null): void {
  while (node && !node.isGoal) {
    const parent: Node = node;
    const hash = parent.table.hash();
    node = null;
    for (let index = 0, count = listSteps(parent.table, StepSet.Filling); index < count && hasRoom(); index++) {
      const child = reach(parent, hash, stepAt(index));
      if (child && (!node || child.score > node.score)) node = child;
    }
  }
}

/** The best positions to deal from often have empty columns, which the search is in no hurry to give up. */
function fillBestPositions(): void {
  beforeTurn.size = 0;
  for (let index = 0; index < nodeCount; index++) {
    const node = nodeAt(index);
    if (!node.isGoal && !node.isReplaced) beforeTurn.push(node, node.score);
  }
  for (let fills = min(1 + budget / POSITIONS_PER_FILL, MAX_FILLS); beforeTurn.size && (fills > 0 || !best); fills--) {
    if (best && beforeTurn.topPriority < best!.score - FILLING_GAIN) break;
    fill(beforeTurn.pop());
  }
}

/** Searches about `positions` more. Returns whether the search is over. */
export function continueSearch(positions: i32): bool {
  for (const pause = nodeCount + positions; !isOver();) {
    if (nodeCount >= pause) return false;
    const isBeforesTurn = beforeTurn.size > 0 && beforeTurn.spent <= afterTurn.spent * BEFORE_TURN_SHARE;
    const queue = isBeforesTurn || !afterTurn.size ? beforeTurn : afterTurn;
    const node = queue.pop();
    if (node.isReplaced) continue;
    const priority = priorityOf(node);
    if (queue.size && priority < queue.topPriority - STALENESS_SLACK) {
      queue.push(node, priority);
      continue;
    }
    const countBefore = nodeCount;
    expand(node);
    queue.spent += nodeCount - countBefore;
  }
  if (rowsLeft()) fillBestPositions();
  return true;
}
