// Positions as strings, which are quick enough to search a few thousand of on the page.

import { FULL_RUN } from '../../rules/cards.js';
import type { CardMove, Position } from '../../rules/position.js';
import { packCard } from '../pack.js';

/** The face-up cards of a column, a character each, after a mark that says whether any lie face down beneath. */
export type Pile = string;
export const FLOOR = '\x7e';
const FACE_DOWN = '\x7f';

export const pilesOf = ({ columns }: Position): Pile[] =>
  columns.map(({ down, up }) => (down.length ? FACE_DOWN : FLOOR) + String.fromCharCode(...up.map(packCard)));

export const rankAt = (pile: Pile, index: number): number => pile.charCodeAt(index) & 15;
export const continuesRun = (pile: Pile, index: number): boolean =>
  pile.charCodeAt(index - 1) === pile.charCodeAt(index) + 1;

function runStart(pile: Pile): number {
  let start = pile.length - 1;
  while (continuesRun(pile, start)) start--;
  return start;
}

export function after(piles: Pile[], { from, to, count }: CardMove): Pile[] {
  const next = [...piles];
  const grown = piles[to] + piles[from].slice(-count);
  next[from] = piles[from].slice(0, -count);
  next[to] = grown.length - runStart(grown) === FULL_RUN ? grown.slice(0, -FULL_RUN) : grown;
  return next;
}

const takes = (pile: Pile, rank: number): boolean => pile === FLOOR || rankAt(pile, pile.length - 1) === rank + 1;

export function movesFrom(piles: Pile[]): CardMove[] {
  const moves: CardMove[] = [];
  // A card that turns up ends a plan.
  if (piles.includes(FACE_DOWN)) return moves;
  piles.forEach((source, from) => {
    for (let index = Math.max(runStart(source), 1); index < source.length; index++)
      for (let to = 0; to < piles.length; to++)
        if (takes(piles[to], rankAt(source, index)))
          moves.push({ type: 'move', from, to, count: source.length - index });
  });
  return moves;
}

export function isLegalOn(piles: Pile[], { from, to, count }: CardMove): boolean {
  const index = piles[from].length - count;
  const isRun = index >= Math.max(runStart(piles[from]), 1);
  return isRun && takes(piles[to], rankAt(piles[from], index)) && !piles.includes(FACE_DOWN);
}

/** Columns with no face-down cards may end in any order. */
export const keyOf = (piles: Pile[]): string =>
  piles.filter((pile) => pile[0] === FACE_DOWN).join('') +
  piles
    .filter((pile) => pile[0] === FLOOR)
    .sort()
    .join('');
