// The solver sees hidden cards. Where they are few it can try every order of them, and then its verdict does not peek.

import type { Card } from '../../rules/cards.js';
import { hiddenCount, type Position } from '../../rules/position.js';
import { checkEitherPosition, visiblePosition } from '../../rules/visible.js';
import { solve } from '../solve.js';
import type { RunJob } from '../worker-client.js';
import type { Effort } from './way-forward.js';

/** They have 24 orders. */
const MOST_UNSEEN = 4;

function ordersOf(cards: Card[]): Card[][] {
  if (cards.length === 0) return [[]];
  return [...new Set(cards)].flatMap((first) => {
    const index = cards.indexOf(first);
    return ordersOf(cards.filter((_, other) => other !== index)).map((rest) => [first, ...rest]);
  });
}

/** The share of those orders that are not proved lost, which no chance can pass. They share the budget. */
export async function chanceCeiling(run: RunJob, position: Position, effort: Effort): Promise<number> {
  const hidden = hiddenCount(position);
  // With one card or none, the hints ask the solver anyway.
  if (hidden < 2 || hidden > MOST_UNSEEN) return 1;
  const visible = visiblePosition(position);
  const orders = ordersOf(visible.unseen);
  let { maxPositions } = effort;
  let lost = 0;
  for (const unseen of orders) {
    if (maxPositions < 1) break;
    const laidOut = checkEitherPosition({ ...visible, unseen });
    const { status, positions } = await solve(run, laidOut, { signal: effort.signal, maxPositions, shorten: false });
    if (status === 'unwinnable') lost++;
    maxPositions -= positions;
  }
  return 1 - lost / orders.length;
}
