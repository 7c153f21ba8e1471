// The page's half of `engine.grade`.

import { suitOf } from '../../rules/cards.js';
import type { Position } from '../../rules/position.js';
import { cardsInPlay, checkPosition } from '../../rules/validate.js';
import type { RunJob } from '../worker-client.js';
import { checkSearchOptions } from '../options.js';
import { packPosition } from '../pack.js';
import type { Grade, GradeOptions } from '../types.js';

/** By suit count, the ease that a third and two thirds of deals fall below. `npm run bench -- hints` prints them. */
const THIRDS = [
  [0.993, 0.9964],
  [0.693, 0.937],
  [0.432, 0.683],
  [0.198, 0.41],
];

export async function grade(run: RunJob, input: Position, options?: GradeOptions): Promise<Grade> {
  const position = checkPosition(input);
  const { signal } = checkSearchOptions(options);
  const suits = new Set(cardsInPlay(position).map(suitOf)).size;
  if (suits === 0) return { difficulty: 'easy', ease: 1 };
  const ease = await run('ease', packPosition(position), { signal });
  const [hard, easy] = THIRDS[suits - 1];
  return { difficulty: ease < hard ? 'hard' : ease < easy ? 'medium' : 'easy', ease };
}
