// The plans lately advised. A fresh search halfway through one might prefer another by a hair, and drop it.

import type { Move } from '../../rules/position.js';
import { lookOf, type Plan } from './plan.js';

const MAX_REMEMBERED = 32;

interface Advice {
  /** All else that the search was told. */
  terms: string;
  looks: string[];
  moves: Move[];
}

let advised: Advice[] = [];

export function remember(terms: string, { moves, path }: Plan): void {
  advised = [{ terms, moves, looks: path.map(lookOf) }, ...advised].slice(0, MAX_REMEMBERED);
}

export const wasAdvisedAt = (terms: string, look: string): boolean =>
  advised.some((advice) => advice.terms === terms && advice.looks[0] === look);

/** What is left of a plan whose last move led from `previous` to `current`. */
export function restOfAdvice(terms: string, previous: string, current: string): Move[] | undefined {
  for (const { terms: itsTerms, looks, moves } of advised) {
    const done = looks.indexOf(current, 1);
    if (itsTerms === terms && looks[done - 1] === previous && done < moves.length) return moves.slice(done);
  }
  return undefined;
}
