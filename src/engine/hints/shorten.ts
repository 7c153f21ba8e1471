// Looks for a shorter way to where a plan ends. The search that found the plan cared for the end, not for the way.

import { FULL_RUN } from '../../rules/cards.js';
import type { CardMove, Position } from '../../rules/position.js';
import { after, continuesRun, FLOOR, isLegalOn, keyOf, movesFrom, pilesOf, rankAt, type Pile } from './piles.js';

/** Runs that lie above the first card that is out of place. Each must move, unless a king heads it and it goes home. */
function runsToMove(pile: Pile, goal: Pile): number {
  let index = 1;
  while (index < pile.length && pile[index] === goal[index]) index++;
  let runs = 0;
  for (const first = index; index < pile.length; index++)
    if ((index === first || !continuesRun(pile, index)) && rankAt(pile, index) !== FULL_RUN) runs++;
  return runs;
}

/** Summed over the columns, this is never more than the moves that it takes to reach the goal. */
function estimator(goal: Pile[]): (pile: Pile, column: number) => number {
  const floors = goal.filter((pile) => pile[0] === FLOOR);
  const known = new Map<Pile, number>();
  return (pile, column) => {
    if (pile[0] !== FLOOR) return runsToMove(pile, goal[column]);
    if (!known.has(pile)) known.set(pile, Math.min(...floors.map((floor) => runsToMove(pile, floor))));
    return known.get(pile)!;
  };
}

interface Way {
  piles: Pile[];
  length: number;
  move?: CardMove;
  previous?: Way;
}

const movesOf = ({ previous, move }: Way): CardMove[] => (previous ? [...movesOf(previous), move!] : []);

/** A* for a way of fewer than `limit` moves. It gives up after trying `effort` moves. */
function shorterWay(start: Pile[], goal: Pile[], limit: number, effort: number): CardMove[] | undefined {
  const goalKey = keyOf(goal);
  const estimate = estimator(goal);
  const byTotal: Way[][] = Array.from({ length: limit }, () => []);
  const shortest = new Map<string, number>();
  byTotal[start.reduce((sum, pile, column) => sum + estimate(pile, column), 0)]?.push({ piles: start, length: 0 });
  while (effort > 0) {
    const total = byTotal.findIndex((ways) => ways.length > 0);
    if (total < 0) return undefined;
    const way = byTotal[total].pop()!;
    const key = keyOf(way.piles);
    if (key === goalKey) return movesOf(way);
    if ((shortest.get(key) ?? limit) <= way.length) continue;
    shortest.set(key, way.length);
    for (const move of movesFrom(way.piles)) {
      effort--;
      const piles = after(way.piles, move);
      const change = (column: number): number => estimate(piles[column], column) - estimate(way.piles[column], column);
      byTotal[total + 1 + change(move.from) + change(move.to)]?.push({
        piles,
        length: way.length + 1,
        move,
        previous: way,
      });
    }
  }
  return undefined;
}

function reaches(piles: Pile[], moves: CardMove[], goalKey: string): boolean {
  return moves.every((move) => isLegalOn(piles, move) && (piles = after(piles, move))) && keyOf(piles) === goalKey;
}

/** Where cards stop on their way, tries moving them once, at either time, or not at all. */
function withoutStops(start: Pile[], moves: CardMove[], goalKey: string): CardMove[] {
  for (const [early, first] of moves.entries())
    for (const [late, second] of moves.entries()) {
      if (late <= early || second.from !== first.to || second.count !== first.count) continue;
      const direct = first.from === second.to ? [] : [{ ...first, to: second.to }];
      const [head, middle, tail] = [moves.slice(0, early), moves.slice(early + 1, late), moves.slice(late + 1)];
      const ways = [
        [...head, ...direct, ...middle, ...tail],
        [...head, ...middle, ...direct, ...tail],
      ];
      const way = ways.find((shorter) => reaches(start, shorter, goalKey));
      if (way) return withoutStops(start, way, goalKey);
    }
  return moves;
}

/** Always takes the move that lands furthest along, which cuts out every loop. */
function withoutDetours(start: Pile[], moves: CardMove[]): CardMove[] {
  let piles = start;
  const path = [start, ...moves.map((move) => (piles = after(piles, move)))];
  const distances = new Map(path.map((passed, index) => [keyOf(passed), index]));
  // Most moves make a column that the path never has, which is quicker to see.
  const columns = new Set(path.flat());
  const landing = (move: CardMove): number => {
    const next = after(piles, move);
    return columns.has(next[move.to]) ? (distances.get(keyOf(next)) ?? 0) : 0;
  };
  const direct: CardMove[] = [];
  piles = start;
  for (let done = distances.get(keyOf(start))!; done < moves.length;) {
    const options = movesFrom(piles);
    const landings = options.map(landing);
    done = Math.max(...landings);
    direct.push(options[landings.indexOf(done)]);
    piles = after(piles, direct.at(-1)!);
  }
  return direct;
}

/** Moves that end in the same position as these, but for the order of its columns, and are no more. */
export function shorten(position: Position, moves: CardMove[], effort: number): CardMove[] {
  if (moves.length < 2) return moves;
  const start = pilesOf(position);
  const goal = moves.reduce(after, start);
  const trimmed = withoutDetours(start, withoutStops(start, moves, keyOf(goal)));
  return shorterWay(start, goal, trimmed.length, effort) ?? trimmed;
}
