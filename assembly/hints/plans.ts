// Reads plans out of a finished search, best first.

import { allocate } from './arena';
import { Queue } from './queue';
import { Node, nodeAt, nodeCount } from './tree';
import { COLUMNS_AT, VIEW, writeColumns } from './view';

const MAX_STEPS = 1024;
/** One for each step that there can be. */
const GROUPS = 1 << 13;

/** The steps of the plan that was last read, as 16-bit numbers. */
export const PLAN = memory.data(MAX_STEPS * sizeof<u16>(), 2);

const goals = changetype<Queue>(memory.data(offsetof<Queue>()));

/** With nothing left unseen, a plan that wins goes all the way. */
function endOf(goal: Node): Node {
  return goal.turn && goal.table.cardCount() > 0 ? goal.turn! : goal;
}

/** Writes the columns where a goal's plan ends into the view, and returns how many bytes they take. */
export function viewPlanEnd(goal: Node): i32 {
  return writeColumns(endOf(goal).table, VIEW + COLUMNS_AT);
}

/** Writes a goal's plan into PLAN, and returns its length. */
export function readPlan(goal: Node): i32 {
  const end = endOf(goal);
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

/** Goals of one plan share a group. So, rarely, do those of two, and the worse is lost. */
function planGroup(goal: Node): i32 {
  return <i32>(changetype<usize>(goal.turn ? goal.turn! : goal) % (GROUPS - 1));
}

/** Ranks the best goal of each first step, or of each plan, for nextGoal. */
export function rankGoals(byFirstStep: bool): void {
  const bestOfGroups = allocate(GROUPS * sizeof<usize>());
  memory.fill(bestOfGroups, 0, GROUPS * sizeof<usize>());
  for (let index = 0; index < nodeCount; index++) {
    const node = nodeAt(index);
    if (!node.isGoal) continue;
    const entry = bestOfGroups + (byFirstStep ? firstStep(node) : planGroup(node)) * sizeof<usize>();
    const rival = load<Node | null>(entry);
    if (!rival || node.score > rival.score) store<Node>(entry, node);
  }
  goals.reset(GROUPS);
  for (let group = 0; group < GROUPS; group++) {
    const goal = load<Node | null>(bestOfGroups + group * sizeof<usize>());
    if (goal) goals.push(goal, goal.score);
  }
}

export function nextGoal(): Node | null {
  return goals.size ? goals.pop() : null;
}
