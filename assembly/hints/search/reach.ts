// Adds positions to the tree, scores them, and keeps the best one at which a plan may end.
//
// A plan ends where it first turns a card, or with a deal. The search still goes on past a turned card, since a plan
// that leaves more to do is the better one. Once the stock is gone, sending a run home counts as a turn too.

import { COLUMNS, KING } from '../../position';
import { roomForColumns, TURNED } from '../columns';
import { hasHistory } from '../history';
import { lookAt, lookAtGame, valueOf } from '../network/evaluate';
import { Outlook } from '../network/shape';
import { Table, TABLE_BYTES } from '../table';
import { startTable, view } from '../view';
import { digOf } from './digs';
import { isProved } from './proved';
import { Route, spellStep } from './spell';
import { movesIn, Step, STEP_LIST_BYTES, stepFrom, StepList, stepTo, takeStep } from './step';
import { draftNode, isTreeFull, keepDraft, Node, slotFor } from './tree';

// Scores and costs are in log-odds of winning.
export const WON: f32 = 100;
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
/** Spelling a step out makes at most this many new columns. */
const COLUMNS_PER_STEP = 300;

const routeTable = changetype<Table>(memory.data(TABLE_BYTES));
const routeMoves = changetype<StepList>(memory.data(STEP_LIST_BYTES));

let moveCost: f32 = 0;
let best: Node | null = null;

export function bestGoal(): Node | null {
  return best;
}

/** Starts an empty tree from the open view. */
export function plantRoot(): Node {
  best = null;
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
  return root;
}

function judge(node: Node): void {
  lookAt(node.table);
  node.value = valueOf(node.turn || !view.rowsLeft ? Outlook.Beyond : Outlook.Deal);
  node.gain = valueOf(node.turn ? Outlook.GainAfterTurn : Outlook.GainBeforeTurn);
  if (node.turn) node.turnValue = valueOf(Outlook.Turn);
}

function classify(node: Node): void {
  node.isReplaced = node.hasStepsWaiting = false;
  node.dig = digOf(node.table);
  node.isGoal = node.turn != null || (view.rowsLeft > 0 && (view.isRelaxed || node.table.firstEmpty() < 0));
  if (node.isGoal && (!best || node.score > best!.score)) best = node;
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
export function reach(parent: Node, parentHash: u64, step: Step, checksRoute: bool): Node | null {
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
export function needsRouteChecks(node: Node): bool {
  return !node.turn && (hasHistory() || strandsStock(node.table.cardCount() - KING));
}

export function hasRoom(): bool {
  return !isTreeFull() && roomForColumns() > COLUMNS_PER_STEP;
}
