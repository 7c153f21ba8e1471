// Looks for a shorter way to where a plan ends. The search that found the plan cared for the end, not for the way.

import { FULL_RUN } from '../../rules/cards.js';
import type { CardMove, Position } from '../../rules/position.js';
import { packCard } from '../pack.js';

/** Keeps the effort to a millisecond or two. */
const MAX_POSITIONS = 1500;

/** The face-up cards of a column, a character each, after a mark that says whether any lie face down beneath. */
type Pile = string;
const FLOOR = '\x7e';
const FACE_DOWN = '\x7f';

const pilesOf = ({ columns }: Position): Pile[] =>
  columns.map(({ down, up }) => (down.length ? FACE_DOWN : FLOOR) + String.fromCharCode(...up.map(packCard)));

const rankAt = (pile: Pile, index: number): number => pile.charCodeAt(index) & 15;
const continuesRun = (pile: Pile, index: number): boolean => pile.charCodeAt(index - 1) === pile.charCodeAt(index) + 1;

function runStart(pile: Pile): number {
  let start = pile.length - 1;
  while (continuesRun(pile, start)) start--;
  return start;
}

function after(piles: Pile[], { from, to, count }: CardMove): Pile[] {
  const next = [...piles];
  const grown = piles[to] + piles[from].slice(-count);
  next[from] = piles[from].slice(0, -count);
  next[to] = grown.length - runStart(grown) === FULL_RUN ? grown.slice(0, -FULL_RUN) : grown;
  return next;
}

function* movesFrom(piles: Pile[]): Generator<CardMove> {
  for (let from = 0; from < piles.length; from++) {
    const source = piles[from];
    for (let index = Math.max(runStart(source), 1); index < source.length; index++) {
      const wanted = rankAt(source, index) + 1;
      for (let to = 0; to < piles.length; to++) {
        const top = piles[to].length - 1;
        const fits = top === 0 ? piles[to] === FLOOR : rankAt(piles[to], top) === wanted;
        if (fits && to !== from) yield { type: 'move', from, to, count: source.length - index };
      }
    }
  }
}

/** Runs that lie above the first card that is out of place. Each must move, unless a king heads it and it goes home. */
function runsToMove(pile: Pile, goal: Pile): number {
  let index = 1;
  while (index < pile.length && pile[index] === goal[index]) index++;
  let runs = 0;
  for (const first = index; index < pile.length; index++)
    if ((index === first || !continuesRun(pile, index)) && rankAt(pile, index) !== FULL_RUN) runs++;
  return runs;
}

/** Columns with no face-down cards may end in any order. */
const keyOf = (piles: Pile[]): string =>
  piles.filter((pile) => pile[0] === FACE_DOWN).join('') +
  piles
    .filter((pile) => pile[0] === FLOOR)
    .sort()
    .join('');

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

/** A* for a way of fewer than `limit` moves. Only its last move may uncover a face-down card. */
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
    if (way.piles.includes(FACE_DOWN)) continue;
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

/** Moves that end in the same position as these, but for the order of its columns, and are no more. */
export function shorten(position: Position, moves: CardMove[]): CardMove[] {
  const start = pilesOf(position);
  return shorterWay(start, moves.reduce(after, start), moves.length) ?? moves;
}
