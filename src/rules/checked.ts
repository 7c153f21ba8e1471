// The rules for positions that come from outside: each is checked before it is played on.

import * as moves from './moves.js';
import type { Move, Position, Rules } from './position.js';
import { checkPosition } from './validate.js';

/** Whether a move may be played. Throws if the position is not a possible one. */
export const isLegal = (position: Position, move: Move, rules?: Rules): boolean =>
  moves.isLegal(checkPosition(position), move, rules);

/** The position after a move. Throws if the move is illegal or the position is not a possible one. */
export const play = (position: Position, move: Move, rules?: Rules): Position =>
  moves.play(checkPosition(position), move, rules);
