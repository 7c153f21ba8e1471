import type { Position } from '../rules/position.js';
import { checkPosition } from '../rules/validate.js';
import type { RunJob } from './host.js';
import { checkSearchOptions } from './options.js';
import type { Hint, HintOptions } from './types.js';

/** The page's half of `engine.hints`: checks the input and sends the job. */
export async function findHints(run: RunJob, position: Position, options?: HintOptions): Promise<Hint[]> {
  const { relaxed, signal } = checkSearchOptions(options);
  return run('hints', { position: checkPosition(position), relaxed }, { signal });
}
