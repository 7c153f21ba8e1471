// The route to a goal that a player would find most easily.

import { findWay } from '../../src/learn/exercise/search.js';
import { keyIgnoringColumnOrder, linkedCards, pathOf } from '../../src/plans/plan.js';
import { meetsGoal, type PuzzleGoal } from '../../src/puzzles/puzzle.js';
import { followsSuit } from '../../src/rules/cards.js';
import { isLegal, play } from '../../src/rules/moves.js';
import { isEmpty, type CardMove, type Column, type Position } from '../../src/rules/position.js';
import { surpriseOf, surprises } from './instinct.js';

const MAX_EXPANDED = 1500;
/** About what a move costs, so that the search heads for the goal as a player does. */
const BITS_PER_MOVE = 3;
/** A player who looks for the goal passes over most moves, so a table with many is no harder than this. */
const MOST_BITS = 3;

export interface Route {
  moves: CardMove[];
  /** The sum of its moves' surprises. */
  bits: number;
}

/** The moves up to the first that meets the goal. Null if one is illegal, or a card turns first. */
export function upToGoal(start: Position, goal: PuzzleGoal, moves: CardMove[]): CardMove[] | null {
  let position = start;
  for (const [index, move] of moves.entries()) {
    if (!isLegal(position, move) || meetsGoal('turn-card', start, position)) return null;
    position = play(position, move);
    if (meetsGoal(goal, start, position)) return moves.slice(0, index + 1);
  }
  return null;
}

/** Leaves out any one or two moves that the goal does not need. */
function trimmed(start: Position, goal: PuzzleGoal, moves: CardMove[]): CardMove[] {
  for (let first = 0; first < moves.length; first++)
    for (let second = first; second < moves.length; second++) {
      const fewer = upToGoal(
        start,
        goal,
        moves.filter((_, index) => index !== first && index !== second),
      );
      if (fewer) return trimmed(start, goal, fewer);
    }
  return moves;
}

export const runCount = ({ up }: Column): number =>
  up.filter((card, index) => index === 0 || !followsSuit(card, up[index - 1])).length;

function movesToGo(position: Position, goal: PuzzleGoal): number {
  if (goal === 'complete-run') return -linkedCards(position).length;
  const columns = position.columns.filter(
    (column) => !isEmpty(column) && column.down.length > 0 === (goal === 'turn-card'),
  );
  return Math.min(...columns.map(runCount));
}

function search(start: Position, goal: PuzzleGoal): CardMove[] | null {
  const open = [{ position: start, moves: [] as CardMove[], bits: 0, estimate: 0 }];
  const cheapest = new Map<string, number>();
  for (let expanded = 0; expanded < MAX_EXPANDED && open.length > 0; expanded++) {
    const node = open.pop()!;
    if (meetsGoal(goal, start, node.position)) return node.moves;
    for (const { move, bits: added } of surprises(node.position)) {
      const [position, bits] = [play(node.position, move), node.bits + added];
      const [key, isMet] = [keyIgnoringColumnOrder(position), meetsGoal(goal, start, position)];
      if ((cheapest.get(key) ?? Infinity) <= bits || (!isMet && meetsGoal('turn-card', start, position))) continue;
      cheapest.set(key, bits);
      const estimate = isMet ? -Infinity : bits + BITS_PER_MOVE * movesToGo(position, goal);
      const place = open.findLastIndex((other) => other.estimate > estimate) + 1;
      open.splice(place, 0, { position, moves: [...node.moves, move], bits, estimate });
    }
    open.splice(0, open.length - MAX_EXPANDED);
  }
  return null;
}

/** Null if it is too deep to find by trying every move, or needs a hidden card. */
function shortest(position: Position, goal: PuzzleGoal): CardMove[] | null {
  const search = findWay({ position, goal: { [goal]: 1 } }, position);
  let step = search.next();
  while (!step.done) step = search.next();
  return Array.isArray(step.value) ? upToGoal(position, goal, step.value as CardMove[]) : null;
}

/** The easiest of a route that is known, the one that a search by instinct finds, and the shortest. */
export function easiestRoute(start: Position, goal: PuzzleGoal, known: CardMove[]): Route {
  const routes = [known, search(start, goal) ?? known, shortest(start, goal) ?? known].map((given) => {
    const moves = trimmed(start, goal, given);
    const path = pathOf(start, moves);
    return {
      moves,
      bits: moves.reduce((sum, move, index) => sum + Math.min(surpriseOf(path[index], move), MOST_BITS), 0),
    };
  });
  return routes.sort((a, b) => a.bits - b.bits)[0];
}
