// The baseline: a plain best-first search on the TypeScript rules, as anyone would write it first.

import type { Solution } from '../../../src/engine/types.js';
import { fitsOn, followsSuit } from '../../../src/rules/cards.js';
import { legalMoves, play } from '../../../src/rules/moves.js';
import { isWon, type Column, type Move, type Position, type Rules } from '../../../src/rules/position.js';

interface ReachedPosition {
  position: Position;
  parent?: ReachedPosition;
  move?: Move;
}

const COST = { offSuit: 2, gap: 3, faceDown: 4, column: 2, stockCard: 3 };

function columnCost({ down, up }: Column): number {
  const linkCosts = up.slice(1).map((card, index): number => {
    if (followsSuit(card, up[index])) return 0;
    return fitsOn(card, up[index]) ? COST.offSuit : COST.gap;
  });
  return linkCosts.reduce((sum, cost) => sum + cost, down.length * COST.faceDown + (up.length > 0 ? COST.column : 0));
}

const costOf = ({ columns, stock }: Position): number =>
  columns.reduce((sum, column) => sum + columnCost(column), stock.length * COST.stockCard);

const keyOf = ({ columns, stock }: Position): string =>
  stock.length + columns.map(({ down, up }) => `/${down.length}${up.join('')}`).join('');

function lineTo(node: ReachedPosition): Move[] {
  const moves: Move[] = [];
  for (; node.parent; node = node.parent) moves.push(node.move!);
  return moves.reverse();
}

export function solveBestFirst(start: Position, rules: Rules, maxPositions: number): Solution {
  // Costs are small whole numbers, so the queue is a list for each.
  const queues: ReachedPosition[][] = [[{ position: start }]];
  const seen = new Set([keyOf(start)]);
  for (let positions = 1; positions <= maxPositions; positions++) {
    const node = queues.find((queue) => queue?.length > 0)?.pop();
    if (!node) return { status: 'unwinnable', positions };
    if (isWon(node.position)) return { status: 'solved', moves: lineTo(node), positions };
    for (const move of legalMoves(node.position, rules)) {
      const position = play(node.position, move, rules);
      const key = keyOf(position);
      if (seen.has(key)) continue;
      seen.add(key);
      (queues[costOf(position)] ??= []).push({ position, parent: node, move });
    }
  }
  return { status: 'unknown', positions: maxPositions };
}
