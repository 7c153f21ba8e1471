// A model of which moves catch a player's eye. Its weights are a guess, not a measurement.

import { keyIgnoringColumnOrder } from '../../src/plans/plan.js';
import { meetsGoal, type PuzzleGoal } from '../../src/puzzles/puzzle.js';
import { fitsOn, followsSuit, topRunLength } from '../../src/rules/cards.js';
import { legalMoves, play } from '../../src/rules/moves.js';
import { isEmpty, type CardMove, type Position } from '../../src/rules/position.js';

const APPEAL = { joinSuit: 12, build: 6, turnCard: 6, toEmpty: 2, shuffle: 1.5, split: 0.4 };
const OBVIOUS = APPEAL.turnCard;

function appealOf({ columns }: Position, { from, to, count }: CardMove): number {
  const { down, up } = columns[from];
  const [card, under, base] = [up.at(-count)!, up.at(-count - 1), columns[to].up.at(-1)];
  if (count < topRunLength(up)) return APPEAL.split;
  if (!base) return under ? APPEAL.toEmpty : down.length > 0 ? APPEAL.turnCard : 0;
  if (followsSuit(card, base)) return APPEAL.joinSuit;
  return under && fitsOn(card, under) ? APPEAL.shuffle : APPEAL.build;
}

/** The moves that change something, with the first empty column standing for all. */
function distinctMoves(position: Position): CardMove[] {
  const firstEmpty = position.columns.findIndex(isEmpty);
  return legalMoves(position)
    .filter((move) => move.type === 'move')
    .filter((move) => (!isEmpty(position.columns[move.to]) || move.to === firstEmpty) && appealOf(position, move) > 0);
}

/** Each move with its surprise: minus the logarithm, in bits, of the chance that the eye picks it. */
export function surprises(position: Position): { move: CardMove; bits: number }[] {
  const moves = distinctMoves(position);
  // Stopping to deal is always one of the choices.
  const total = moves.reduce((sum, move) => sum + appealOf(position, move), APPEAL.build);
  return moves.map((move) => ({ move, bits: Math.log2(total / appealOf(position, move)) }));
}

export function surpriseOf(position: Position, move: CardMove): number {
  const [any] = surprises(position);
  return any.bits + Math.log2(appealOf(position, any.move) / (appealOf(position, move) || APPEAL.split));
}

/** Whether one move meets the goal, or obvious moves do in any order. */
export function isObvious(start: Position, goal: PuzzleGoal): boolean {
  if (distinctMoves(start).some((move) => meetsGoal(goal, start, play(start, move)))) return true;
  const reached = new Map([[keyIgnoringColumnOrder(start), start]]);
  for (const position of reached.values()) {
    if (meetsGoal(goal, start, position)) return true;
    if (meetsGoal('turn-card', start, position)) continue;
    for (const move of distinctMoves(position).filter((each) => appealOf(position, each) >= OBVIOUS)) {
      const next = play(position, move);
      reached.set(keyIgnoringColumnOrder(next), next);
    }
  }
  return false;
}
