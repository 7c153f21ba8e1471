// The best positions to deal from often have empty columns, which the search is in no hurry to give up. So when it is
// over, the best of those are filled.

import { listSteps, StepSet } from './generate';
import { Queue } from './queue';
import { bestGoal, hasRoom, needsRouteChecks, reach } from './reach';
import { Node, nodeAt, nodeCount } from './tree';

/** In log-odds. Filling rarely improves a position by more than this. */
const FILLING_GAIN: f32 = 0.3;
const MAX_FILLS = 60;
const POSITIONS_PER_FILL = 80;

const unfilled = changetype<Queue>(memory.data(offsetof<Queue>()));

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

function leastWorthFilling(): f32 {
  return bestGoal() ? bestGoal()!.score - FILLING_GAIN : -Infinity;
}

export function fillBestPositions(budget: i32): void {
  unfilled.reset(nodeCount);
  for (let index = 0; index < nodeCount; index++) {
    const node = nodeAt(index);
    if (!node.isGoal && !node.isReplaced && node.score >= leastWorthFilling()) unfilled.push(node, node.score);
  }
  let fills = min(1 + budget / POSITIONS_PER_FILL, MAX_FILLS);
  while (unfilled.size && unfilled.topPriority >= leastWorthFilling() && (fills-- > 0 || !bestGoal()))
    fill(unfilled.pop());
}
