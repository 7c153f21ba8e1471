// The page's half of `engine.grade`.

import type { Position } from '../../rules/position.js';
import { checkPosition } from '../../rules/validate.js';
import type { RunJob } from '../host.js';
import { checkSearchOptions } from '../options.js';
import { packCard } from '../pack.js';
import type { Grade, GradeOptions } from '../types.js';
import { SUITS_AT, viewOf } from './view.js';

/** By suit count, the ease that a third and two thirds of deals fall below. `npm run bench -- hints` prints them. */
const THIRDS = [
  [0.981, 0.994],
  [0.53, 0.746],
  [0.259, 0.487],
  [0.104, 0.172],
];

export async function grade(run: RunJob, input: Position, options?: GradeOptions): Promise<Grade> {
  const position = checkPosition(input);
  const { signal } = checkSearchOptions(options);
  const view = viewOf(position, false);
  if (view[SUITS_AT] === 0) return { difficulty: 'easy', ease: 1 };
  const faceDown = position.columns.map(({ down }) => down.map(packCard));
  const ease = await run('rehearsal', { view, faceDown, stock: position.stock.map(packCard) }, { signal });
  const [hard, easy] = THIRDS[view[SUITS_AT] - 1];
  return { difficulty: ease < hard ? 'hard' : ease < easy ? 'medium' : 'easy', ease };
}
