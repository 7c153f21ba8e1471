// Best-first search over what the player can see: which position to go on from next, and when to stop.

import { roomForColumns } from '../columns';
import { openView, view, View } from '../view';
import { resetDigs, visit, visitsTo } from './digs';
import { fillBestPositions } from './fill';
import { listNextSteps } from './focus';
import { StepSet } from './generate';
import { Queue } from './queue';
import { bestGoal, hasRoom, needsRouteChecks, plantRoot, reach, WON } from './reach';
import { draftNode, Node, nodeCount, resetTree } from './tree';

// In log-odds of winning.
/** A position waits longer the more often its dig has been visited. */
const STALENESS_COST: f32 = 0.35;
/** How much of the gain that the network expects beneath a position counts toward its place in the queue. */
const GAIN_TRUST: f32 = 1.5;
/** How far a queued position may have gone stale and still be searched at once. */
const STALENESS_SLACK: f32 = 0.2;
/** How much longer the unlikely steps from a position wait than its likely ones. */
const UNLIKELY_COST: f32 = 0.2;
/** Above this score, the budget shrinks with the chance of losing. More search would only lengthen the plan. */
const CONFIDENT: f32 = 5;

const MIN_NEEDED_POSITIONS: f32 = 300;
/** A millisecond or two of work. */
export const POSITIONS_PER_SLICE = 1500;
/** Positions reached from before a turn, for each one reached from after it. */
const BEFORE_TURN_SHARE: f32 = 4;
/** Room for the children of one position, and for filling empty columns after the budget is spent. */
const NODE_MARGIN = 2400;
const COLUMN_MARGIN = 1000;

// Values before and after a turn are of different plans, so each kind has its own queue and share of the budget.
const beforeTurn = changetype<Queue>(memory.data(offsetof<Queue>()));
const afterTurn = changetype<Queue>(memory.data(offsetof<Queue>()));

let budget = 0;
let stepSet = StepSet.Useful;
/** Most steps in a cramped position lead to known ones, so there this measures time better than `nodeCount` does. */
export let stepsTried = 0;

export function beginSearch(source: View, maxPositions: i32, set: StepSet): void {
  budget = maxPositions;
  stepSet = set;
  stepsTried = 0;
  const capacity = budget + budget / 8 + NODE_MARGIN;
  openView(source, budget / 2 + COLUMN_MARGIN * 2);
  resetTree(capacity);
  beforeTurn.reset(capacity);
  afterTurn.reset(capacity);
  resetDigs(budget);
  enqueue(plantRoot());
}

function priorityOf(node: Node): f32 {
  const visits = <f32>visitsTo(node.dig);
  const wait = STALENESS_COST * sqrt(sqrt(visits)) + (node.hasStepsWaiting ? UNLIKELY_COST : 0);
  return node.score + GAIN_TRUST * node.gain - wait;
}

function enqueue(node: Node): void {
  (node.turn ? afterTurn : beforeTurn).push(node, priorityOf(node));
}

function expand(node: Node): void {
  const hash = node.table.hash();
  const checksRoutes = needsRouteChecks(node);
  visit(node.dig);
  const steps = listNextSteps(node, stepSet);
  stepsTried += steps.length;
  for (let index = 0; index < steps.length && hasRoom(); index++) {
    const draft = draftNode();
    if (reach(node, hash, steps.at(index), checksRoutes) == draft) enqueue(draft);
  }
  if (node.hasStepsWaiting) enqueue(node);
}

/** Whether the search has been through every position that its steps can reach. */
export function isExhausted(): bool {
  return beforeTurn.size + afterTurn.size == 0;
}

function neededPositions(): i32 {
  const best = bestGoal();
  if (!best || best.score <= CONFIDENT) return budget;
  if (best.value == WON) return 0;
  return min(budget, <i32>max(<f32>budget * Mathf.exp(CONFIDENT - best.score), MIN_NEEDED_POSITIONS));
}

function isOver(): bool {
  return nodeCount > neededPositions() || roomForColumns() < COLUMN_MARGIN || isExhausted();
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
  if (view.rowsLeft) fillBestPositions(budget);
  return true;
}
