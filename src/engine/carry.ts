import { fitsOn } from '../rules/cards.js';
import type { CardMove, Move, Position } from '../rules/position.js';
import type { Core } from './core.js';
import { packPosition, readMoves, writeMoves, writePosition } from './pack.js';

/** Legal moves that come to the same as moving cards of mixed suits as one, or none. It takes no search. */
export function movesToCarry(core: Core, position: Position, move: CardMove): Move[] {
  const { up } = position.columns[move.from];
  const cards = up.slice(-move.count);
  if (move.from === move.to || !cards.every((card, index) => index === 0 || fitsOn(card, cards[index - 1]))) return [];
  writePosition(core, packPosition(position));
  writeMoves(core, [move]);
  return readMoves(core, core.spellCarry());
}
