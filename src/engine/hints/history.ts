import { MAX_HISTORY } from '../../../build/core-constants.js';
import { describe, SpiderError } from '../../rules/errors.js';
import { faceDownCount, type Position } from '../../rules/position.js';
import { checkEitherPosition } from '../../rules/visible.js';
import { visibleKey } from '../../plans/plan.js';

/** The checked positions of `history` since the last turned card or dealt row, oldest first. */
export function recentHistory(history: unknown, position: Position): Position[] {
  history ??= [];
  if (!Array.isArray(history))
    throw new SpiderError('bad-option', `history must be a list of positions, not ${describe(history)}`);
  const recent: Position[] = [];
  for (let index = history.length - 1; index >= 0 && recent.length < MAX_HISTORY; index--) {
    const earlier = checkEitherPosition(history[index], `history[${index}]`);
    if (earlier.stock.length !== position.stock.length || faceDownCount(earlier) !== faceDownCount(position)) break;
    recent.unshift(earlier);
  }
  // Some callers end the history with the position itself.
  if (recent.length > 0 && visibleKey(recent.at(-1)!) === visibleKey(position)) recent.pop();
  return recent;
}
