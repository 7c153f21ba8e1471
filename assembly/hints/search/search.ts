// Best-first search over what the player can see, ordered by the network.
//
// A plan ends where it first turns a card, or with a deal. The search still goes on past a turned card, since a plan
// that leaves more to do is the better one. Once the stock is gone, sending a run home counts as a turn too.

import { COLUMNS, KING } from '../../position';
import { roomForColumns, TURNED } from '../columns';
import { hasHistory } from '../history';
import { lookAt, lookAtGame, valueOf } from '../network/evaluate';
import { Outlook } from '../network/shape';
import { Table, TABLE_BYTES } from '../table';
import { openView, startTable, view, View } from '../view';
import { digOf, resetDigs, visit, visitsTo } from './digs';
import { listLikelySteps, wasNarrowed } from './focus';
import { listSteps, StepSet } from './generate';
import { isProved } from './proved';
import { Queue } from './queue';
import { Route, spellStep } from './spell';
import { movesIn, Step, STEP_LIST_BYTES, stepFrom, StepList, stepTo, takeStep } from './step';
import { draftNode, isTreeFull, keepDraft, Node, nodeAt, nodeCount, resetTree, slotFor } from './tree';

// All in log-odds of winning.
export const WON: f32 = 100;
/** Above this score, the budget shrinks with the chance of losing. More search would only lengthen the plan. */
const CONFIDENT: f32 = 5;
const MIN_NEEDED_POSITIONS: f32 = 300;
/** Keeps plans short. Log-odds are worth less the nearer a game is to won, so there a move costs more of them. */
const LEAST_MOVE_COST: f32 = 0.005;
const MOST_MOVE_COST: f32 = 0.04;
/** Moves past a turned card are not yet played, and may never be. */
const LATER_MOVE_SHARE: f32 = 0.3;
/** The network learns too little of what a turned card is worth, as it seldom sees a plan that passes one up. */
const FIRST_TURN_BONUS: f32 = 0.2;
const TURNED_CARD_BONUS: f32 = 0.14;
/** How much better a new way to a known position must be to search on from it again. */
const WORTH_REPEATING: f32 = 0.01;
/** A position waits longer the more often its dig has been visited. */
const STALENESS_COST: f32 = 0.35;
/** How much of the gain that the network expects beneath a position counts toward its place in the queue. */
const GAIN_TRUST: f32 = 1.5;
/** How far a queued position may have gone stale and still be searched at once. */
const STALENESS_SLACK: f32 = 0.2;
/** How much longer the unlikely steps from a position wait than its likely ones. */
const UNLIKELY_COST: f32 = 0.2;
/** Filling rarely improves a position by more than this. */
const FILLING_GAIN: f32 = 0.3;

/** A millisecond or two of work. */
export const POSITIONS_PER_SLICE = 1500;
/** Positions reached from before a turn, for each one reached from after it. */
const BEFORE_TURN_SHARE: f32 = 4;
/** Room for the children of one position, and for filling empty columns after the budget is spent. */
const NODE_MARGIN = 2400;
const COLUMN_MARGIN = 1000;
/** Spelling a step out makes at most this many new columns. */
const COLUMNS_PER_STEP = 300;
const MAX_FILLS = 60;
const POSITIONS_PER_FILL = 80;

// Values before and after a turn are of different plans, so each kind has its own queue and share of the budget.
const beforeTurn = changetype<Queue>(memory.data(offsetof<Queue>()));
const afterTurn = changetype<Queue>(memory.data(offsetof<Queue>()));

const routeTable = changetype<Table>(memory.data(TABLE_BYTES));
const routeMoves = changetype<StepList>(memory.data(STEP_LIST_BYTES));

let budget = 0;
/** How much of the budget is worth spending. */
let needed = 0;
let moveCost: f32 = 0;
let stepSet = StepSet.Useful;
let best: Node | null = null;

export function bestGoal(): Node | null {
  return best;
}

export function beginSearch(source: View, maxPositions: i32, set: StepSet): void {
  budget = needed = maxPositions;
  stepSet = set;
  best = null;
  const capacity = budget + budget / 8 + NODE_MARGIN;
  openView(source, budget / 2 + COLUMN_MARGIN * 2);
  resetTree(capacity);
  beforeTurn.reset(capacity);
  afterTurn.reset(capacity);
  resetDigs(budget);
  lookAtGame();

  const root = draftNode();
  root.table.copyFrom(startTable);
  root.parent = null;
  // A review starts a search just after a card has turned, to see what was left to do.
  const turnedCards = startTable.turnedCount();
  root.turn = turnedCards > 0 ? root : null;
  judge(root);
  const odds = Mathf.exp(root.turn || !view.rowsLeft ? root.value + valueOf(Outlook.Turn) : root.value);
  moveCost = min(LEAST_MOVE_COST * (1 + odds), MOST_MOVE_COST);
  root.wayValue = turnedCards > 0 ? root.turnValue + FIRST_TURN_BONUS + TURNED_CARD_BONUS * <f32>turnedCards : 0;
  keepDraft(slotFor(startTable.hash()));
  classify(root);
  (root.turn ? afterTurn : beforeTurn).push(root, 0);
}

function judge(node: Node): void {
  lookAt(node.table);
  node.value = valueOf(node.turn || !view.rowsLeft ? Outlook.Beyond : Outlook.Deal);
  node.gain = valueOf(node.turn ? Outlook.GainAfterTurn : Outlook.GainBeforeTurn);
  if (node.turn) node.turnValue = valueOf(Outlook.Turn);
}

function classify(node: Node): void {
  node.isReplaced = node.wasOpened = false;
  node.dig = digOf(node.table);
  node.isGoal = node.turn != null || (view.rowsLeft > 0 && (view.isRelaxed || node.table.firstEmpty() < 0));
  if (!node.isGoal || (best && node.score <= best!.score)) return;
  best = node;
  if (node.score > CONFIDENT)
    needed = min(budget, <i32>max(<f32>budget * Mathf.exp(CONFIDENT - node.score), MIN_NEEDED_POSITIONS));
}

/** With too few cards to fill the columns, the rest of the stock could never be dealt. */
function strandsStock(cardsOnTable: i32): bool {
  return view.rowsLeft > 0 && cardsOnTable < COLUMNS && !view.isRelaxed;
}

/** Whether a step's own moves stay out of the history, and send no run home by the way. */
function hasClearRoute(table: Table, step: Step): bool {
  routeTable.copyFrom(table);
  routeMoves.length = 0;
  return spellStep(routeTable, step, routeMoves) <= Route.Turned;
}

/** The node that a step leads to, new or known, or null if the search must not go there. */
function reach(parent: Node, parentHash: u64, step: Step, checksRoute: bool): Node | null {
  const node = draftNode();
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

  const sentHome = source.size + target.size < oldSource.size + oldTarget.size;
  const cardsLeft = sentHome ? table.cardCount() : COLUMNS;
  if (strandsStock(cardsLeft)) return null;

  const turnedCards = i32(source.suit == TURNED) + i32(target.suit == TURNED);
  const isSure = !parent.turn && isProved(hash);
  const turns = !parent.turn && (turnedCards > 0 || isSure || (sentHome && !view.rowsLeft));
  node.turn = turns ? node : parent.turn;
  const cost = (parent.turn ? moveCost * LATER_MOVE_SHARE : moveCost) * <f32>movesIn(parent.table, step);
  node.wayValue = parent.wayValue + TURNED_CARD_BONUS * <f32>turnedCards - cost;
  if (known) {
    node.value = known.value;
    node.gain = known.gain;
    node.turnValue = known.turnValue;
  } else {
    judge(node);
    if (isSure || (cardsLeft == 0 && !view.rowsLeft)) node.value = WON;
  }
  if (turns) node.wayValue += node.turnValue + FIRST_TURN_BONUS;
  if (known && node.wayValue < known.wayValue + WORTH_REPEATING) return known;
  if (checksRoute && !hasClearRoute(parent.table, step)) return null;
  if (known) known.isReplaced = true;
  node.parent = parent;
  node.step = <u16>step;
  keepDraft(slot);
  classify(node);
  return node;
}

/** Checking routes is slow, so it is done only where one could do harm. */
function needsRouteChecks(node: Node): bool {
  return !node.turn && (hasHistory() || strandsStock(node.table.cardCount() - KING));
}

function priorityOf(node: Node): f32 {
  const visits = <f32>visitsTo(node.dig);
  const wait = STALENESS_COST * sqrt(sqrt(visits)) + (node.wasOpened ? UNLIKELY_COST : 0);
  return node.score + GAIN_TRUST * node.gain - wait;
}

function enqueue(node: Node): void {
  (node.turn ? afterTurn : beforeTurn).push(node, priorityOf(node));
}

function hasRoom(): bool {
  return !isTreeFull() && roomForColumns() > COLUMNS_PER_STEP;
}

function expand(node: Node): void {
  const hash = node.table.hash();
  const checksRoutes = needsRouteChecks(node);
  visit(node.dig);
  const steps = node.wasOpened ? listSteps(node.table, stepSet) : listLikelySteps(node, stepSet);
  for (let index = 0; index < steps.length && hasRoom(); index++) {
    const draft = draftNode();
    if (reach(node, hash, steps.at(index), checksRoutes) == draft) enqueue(draft);
  }
  if (node.wasOpened || !wasNarrowed) return;
  node.wasOpened = true;
  enqueue(node);
}

/** Whether the search has been through every position that its steps can reach. */
export function isExhausted(): bool {
  return beforeTurn.size + afterTurn.size == 0;
}

function isOver(): bool {
  if (best && best!.value == WON) return true;
  return nodeCount > needed || roomForColumns() < COLUMN_MARGIN || isExhausted();
}

/** Fills a node's empty columns one at a time, each in the way that the network likes best. */
function fill(node: Node | null): void {
  while (node && !node.isGoal) {
    const parent: Node = node;
    const hash = parent.table.hash();
    const checksRoutes = needsRouteChecks(parent);
    const steps = listSteps(parent.table, StepSet.Filling);
    node = null;
    for (let index = 0; index < steps.length && hasRoom(); index++) {
      const child = reach(parent, hash, steps.at(index), checksRoutes);
      if (child && (!node || child.score > node.score)) node = child;
    }
  }
}

const unfilled = changetype<Queue>(memory.data(offsetof<Queue>()));

/** The best positions to deal from often have empty columns, which the search is in no hurry to give up. */
function fillBestPositions(): void {
  const floor: f32 = best ? best!.score - FILLING_GAIN : -Infinity;
  unfilled.reset(nodeCount);
  for (let index = 0; index < nodeCount; index++) {
    const node = nodeAt(index);
    if (!node.isGoal && !node.isReplaced && node.score >= floor) unfilled.push(node, node.score);
  }
  for (let fills = min(1 + budget / POSITIONS_PER_FILL, MAX_FILLS); unfilled.size && (fills > 0 || !best); fills--) {
    if (best && unfilled.topPriority < best!.score - FILLING_GAIN) break;
    fill(unfilled.pop());
  }
}

/** Searches about `positions` more. Returns whether the search is over. */
export function continueSearch(positions: i32): bool {
  for (const pause = nodeCount + positions; !isOver();) {
    if (nodeCount >= pause) return false;
    const isBeforesTurn = beforeTurn.size > 0 && <f32>beforeTurn.spent <= <f32>afterTurn.spent * BEFORE_TURN_SHARE;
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
  if (view.rowsLeft) fillBestPositions();
  return true;
}
