// The rules for positions and rules that come from outside: each is checked before it is played on.

import { checkBoolean, isRecord, refuseValue } from './errors.js';
import * as moves from './moves.js';
import type { Move, Position, Rules } from './position.js';
import { checkPosition } from './validate.js';
import { checkEitherPosition, type VisiblePosition } from './visible.js';

function checkRules(rules: unknown): Rules {
  const given = rules ?? {};
  if (!isRecord(given)) refuseValue('bad-option', 'rules', 'an object', rules);
  return { relaxed: checkBoolean('bad-option', 'relaxed', given.relaxed ?? false) };
}

/** Whether a move may be played. Throws if the position is not a possible one. */
export const isLegal = (position: Position | VisiblePosition, move: Move, rules?: Rules): boolean =>
  moves.isLegal(checkEitherPosition(position), move, checkRules(rules));

/** The position after a move. Throws if the move is illegal or the position is not a possible one. */
export const play = (position: Position, move: Move, rules?: Rules): Position =>
  moves.play(checkPosition(position), move, checkRules(rules));
