// Copies the best plans out of a finished search, so that they outlive its tree.

import { allocateZeros } from '../arena';
import { Queue } from '../search/queue';
import { MAX_STEPS, movesIn, STEP_LIST_BYTES, StepList } from '../search/step';
import { indexOf, Node, nodeAt, nodeCount } from '../search/tree';

/** A plan as the search found it: in steps, and not yet shortened. */
@unmanaged
export class Outline {
  /** What the search ranks plans by. */
  score: f32;
  /** The search network's own log-odds of winning: the score without costs, bonuses or the judge. */
  value: f32;
  deals: bool;
  /** How many of the steps are the plan. The rest are what could follow if the turned card were of no use. */
  length: i32;

  @inline get steps(): StepList {
    return changetype<StepList>(changetype<usize>(this) + offsetof<Outline>());
  }
}

const OUTLINE_BYTES = <i32>offsetof<Outline>() + STEP_LIST_BYTES;
const MAX_OUTLINES = 112;
const OUTLINES = memory.data(MAX_OUTLINES * OUTLINE_BYTES);
const SHORT_OUTLINE = memory.data(OUTLINE_BYTES);
const SPARE_OUTLINE = memory.data(OUTLINE_BYTES);

/** A person can take in a plan of up to this many moves, counting any deal. */
export const SHORT_PLAN = 8;

export let outlineCount = 0;
/** The best of the short plans, once `keepBestShortOutline` has found one. */
export let shortOutline: Outline | null = null;

export function outlineAt(index: i32): Outline {
  assert(index >= 0 && index < outlineCount);
  return changetype<Outline>(OUTLINES + index * OUTLINE_BYTES);
}

export function clearOutlines(): void {
  outlineCount = 0;
  shortOutline = null;
}

/** With nothing left unseen, a plan that wins goes all the way. */
function endOf(goal: Node): Node {
  return goal.turn && goal.table.cardCount() > 0 ? goal.turn! : goal;
}

function copyOut(goal: Node, outline: Outline): Outline {
  outline.score = goal.score;
  outline.value = goal.value + (goal.turn ? goal.turn!.turnValue : 0);
  outline.deals = !goal.turn;
  outline.length = endOf(goal).depth;
  let index = (outline.steps.length = goal.depth);
  for (let node = goal; node.parent; node = node.parent!) outline.steps.set(--index, node.step);
  return outline;
}

export function addOutline(goal: Node): void {
  if (goal.depth > MAX_STEPS) return;
  assert(outlineCount < MAX_OUTLINES);
  copyOut(goal, outlineAt(outlineCount++));
}

function isShort(goal: Node): bool {
  let moves = i32(!goal.turn);
  for (let node = endOf(goal); node.parent && moves <= SHORT_PLAN; node = node.parent!)
    moves += movesIn(node.parent!.table, node.step);
  return moves <= SHORT_PLAN;
}

export function keepBestShortOutline(): void {
  let best: Node | null = null;
  for (let index = 0; index < nodeCount; index++) {
    const node = nodeAt(index);
    if (node.isGoal && (!best || node.score > best.score) && isShort(node)) best = node;
  }
  if (best && best.depth <= MAX_STEPS) shortOutline = copyOut(best, changetype<Outline>(SHORT_OUTLINE));
}

/** Which goals count as the same. Only the best of each group is of interest. */
export enum Grouping {
  ByPlan,
  ByFirstStep,
}

/** Adds the best goal of each of the best `count` groups, best first. */
export function addBestOutlines(grouping: Grouping, count: i32): void {
  // A group is named by a node: the one where its plan ends, or the one after its first step.
  const groupOfNode = allocateZeros(nodeCount * sizeof<i32>());
  const bestOfGroup = allocateZeros(nodeCount * sizeof<usize>());
  for (let index = 0; index < nodeCount; index++) {
    const node = nodeAt(index);
    const parent = node.parent;
    const joinsParent = parent != null && (grouping == Grouping.ByPlan ? parent.turn : parent.parent) != null;
    const group = joinsParent ? load<i32>(groupOfNode + indexOf(parent!) * sizeof<i32>()) : index;
    store<i32>(groupOfNode + index * sizeof<i32>(), group);
    const entry = bestOfGroup + group * sizeof<usize>();
    const rival = load<Node | null>(entry);
    if (node.isGoal && (!rival || node.score > rival.score)) store<Node>(entry, node);
  }
  const ranking = changetype<Queue>(memory.data(offsetof<Queue>()));
  ranking.reset(nodeCount);
  for (let group = 0; group < nodeCount; group++) {
    const goal = load<Node | null>(bestOfGroup + group * sizeof<usize>());
    if (goal) ranking.push(goal, goal.score);
  }
  for (; count > 0 && ranking.size > 0; count--) addOutline(ranking.pop());
}

function swap(first: Outline, second: Outline): void {
  memory.copy(SPARE_OUTLINE, changetype<usize>(first), OUTLINE_BYTES);
  memory.copy(changetype<usize>(first), changetype<usize>(second), OUTLINE_BYTES);
  memory.copy(changetype<usize>(second), SPARE_OUTLINE, OUTLINE_BYTES);
}

/** Of the outlines from `first` up to `end`, keeps the best `count`, best first. Later ones move up behind them. */
export function keepBestOutlines(first: i32, end: i32, count: i32): void {
  const keptEnd = min(first + count, end);
  for (let place = first; place < keptEnd; place++) {
    let best = outlineAt(place);
    for (let index = place + 1; index < end; index++) if (outlineAt(index).score > best.score) best = outlineAt(index);
    swap(outlineAt(place), best);
  }
  memory.copy(OUTLINES + keptEnd * OUTLINE_BYTES, OUTLINES + end * OUTLINE_BYTES, (outlineCount - end) * OUTLINE_BYTES);
  outlineCount -= end - keptEnd;
}
