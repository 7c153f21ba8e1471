// Looks for a shorter way to where a plan ends. The search that found the plan cared for the end, not for the way.

import { FULL_RUN } from '../../rules/cards.js';
import type { CardMove, Position } from '../../rules/position.js';
import { after, continuesRun, FLOOR, isLegalOn, keyOf, movesFrom, pilesOf, rankAt, type Pile } from './piles.js';

/** Keeps the effort to a millisecond or two. */
const MAX_POSITIONS = 1000;

/** Runs that lie above the first card that is out of place. Each must move, unless a king heads it and it goes home. */
function runsToMove(pile: Pile, goal: Pile): number {
  let index = 1;
  while (index < pile.length && pile[index] === goal[index]) index++;
  let runs = 0;
  for (const first = index; index < pile.length; index++)
    if ((index === first || !continuesRun(pile, index)) && rankAt(pile, index) !== FULL_RUN) runs++;
  return runs;
}

/** Never more than the moves that it takes to reach the goal. */
function estimator(goal: Pile[]): (piles: Pile[]) => number {
  const floors = goal.filter((pile) => pile[0] === FLOOR);
  const costOf = (pile: Pile, column: number): number =>
    pile[0] === FLOOR
      ? floors.reduce((least, floor) => Math.min(least, runsToMove(pile, floor)), pile.length)
      : runsToMove(pile, goal[column]);
  return (piles) => piles.reduce((sum, pile, column) => sum + costOf(pile, column), 0);
}

interface Way {
  piles: Pile[];
  length: number;
  move?: CardMove;
  previous?: Way;
}

const movesOf = ({ previous, move }: Way): CardMove[] => (previous ? [...movesOf(previous), move!] : []);

/** A* for a way of fewer than `limit` moves. */
function shorterWay(start: Pile[], goal: Pile[], limit: number): CardMove[] | undefined {
  const goalKey = keyOf(goal);
  const estimate = estimator(goal);
  const byEstimate: Way[][] = Array.from({ length: limit }, () => []);
  const shortest = new Map<string, number>();
  byEstimate[estimate(start)]?.push({ piles: start, length: 0 });
  for (let tried = 0; tried < MAX_POSITIONS;) {
    const way = byEstimate.find((ways) => ways.length > 0)?.pop();
    if (!way) return undefined;
    if (keyOf(way.piles) === goalKey) return movesOf(way);
    for (const move of movesFrom(way.piles)) {
      tried++;
      const next = { piles: after(way.piles, move), length: way.length + 1, move, previous: way };
      const ways = byEstimate[next.length + estimate(next.piles)];
      if (!ways) continue;
      const key = keyOf(next.piles);
      if ((shortest.get(key) ?? limit) <= next.length) continue;
      shortest.set(key, next.length);
      ways.push(next);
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
  const distances = new Map(moves.map((move, index) => [keyOf((piles = after(piles, move))), index + 1]));
  const direct: CardMove[] = [];
  piles = start;
  for (let done = distances.get(keyOf(start)) ?? 0; done < moves.length;) {
    const options = movesFrom(piles);
    const landings = options.map((move) => distances.get(keyOf(after(piles, move))) ?? 0);
    done = Math.max(...landings);
    direct.push(options[landings.indexOf(done)]);
    piles = after(piles, direct.at(-1)!);
  }
  return direct;
}

/** Moves that end in the same position as these, but for the order of its columns, and are no more. */
export function shorten(position: Position, moves: CardMove[]): CardMove[] {
  if (moves.length < 2) return moves;
  const start = pilesOf(position);
  const goal = moves.reduce(after, start);
  const trimmed = withoutDetours(start, withoutStops(start, moves, keyOf(goal)));
  return shorterWay(start, goal, trimmed.length) ?? trimmed;
}
