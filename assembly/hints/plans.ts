// Reads plans out of a finished search, best first.

import { allocate } from './arena';
import { Queue } from './queue';
import { Node, nodeAt, nodeCount } from './tree';

const MAX_STEPS = 1024;
const STEP_CODES = 1 << 13;

/** The steps of the plan that was last read, as 16-bit numbers. */
export const PLAN = memory.data(MAX_STEPS * sizeof<u16>(), 2);

const goals = changetype<Queue>(memory.data(offsetof<Queue>()));

/** Writes the way to a goal into PLAN, and returns its length. With nothing left unseen, a turn need not end it. */
export function readPlan(goal: Node): i32 {
  const end = goal.turn && goal.table.cardCount() > 0 ? goal.turn! : goal;
  let length = 0;
  for (let node = end; node.parent; node = node.parent!) length++;
  let index = length;
  for (let node = end; node.parent; node = node.parent!)
    if (--index < MAX_STEPS) store<u16>(PLAN + index * sizeof<u16>(), node.step);
  return min(length, MAX_STEPS);
}

export function planDeals(goal: Node): bool {
  return !goal.turn;
}

export function planScore(goal: Node): f32 {
  return goal.score;
}

function firstStep(goal: Node): i32 {
  if (!goal.parent) return 0;
  while (goal.parent!.parent) goal = goal.parent!;
  return goal.step;
}

/** Ranks the best goal of each first step, for nextGoal. */
export function rankGoals(): void {
  const bestByStep = allocate(STEP_CODES * sizeof<usize>());
  memory.fill(bestByStep, 0, STEP_CODES * sizeof<usize>());
  for (let index = 0; index < nodeCount; index++) {
    const node = nodeAt(index);
    if (!node.isGoal) continue;
    const entry = bestByStep + firstStep(node) * sizeof<usize>();
    const rival = load<Node | null>(entry);
    if (!rival || node.score > rival.score) store<Node>(entry, node);
  }
  goals.reset(STEP_CODES);
  for (let step = 0; step < STEP_CODES; step++) {
    const goal = load<Node | null>(bestByStep + step * sizeof<usize>());
    if (goal) goals.push(goal, goal.score);
  }
}

export function nextGoal(): Node | null {
  return goals.size ? goals.pop() : null;
}
