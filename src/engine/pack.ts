// Positions and moves as the WASM core holds them: see assembly/position.ts and assembly/moves.ts.

import { PILE_BYTES } from '../../build/core-constants.js';
import { rankOf, suitOf, SUITS, type Card } from '../rules/cards.js';
import type { Move, Position } from '../rules/position.js';
import type { Core } from './core.js';

const packCard = (card: Card): number => (SUITS.indexOf(suitOf(card)) << 4) | rankOf(card);

export function packPosition({ columns, stock }: Position): Uint8Array {
  const piles = [...columns, { down: [], up: stock }];
  const bytes = new Uint8Array(piles.length * PILE_BYTES);
  piles.forEach(({ down, up }, index) => {
    const cards = [...down, ...up].map(packCard);
    bytes.set([cards.length, down.length, ...cards], index * PILE_BYTES);
  });
  return bytes;
}

export function writePosition(core: Pick<Core, 'memory' | 'positionAddress'>, packed: Uint8Array): void {
  new Uint8Array(core.memory.buffer).set(packed, core.positionAddress());
}

const packMove = (move: Move): number => (move.type === 'deal' ? 0 : (move.count << 8) | (move.to << 4) | move.from);

export function writeMoves(core: Core, moves: Move[]): void {
  new Uint16Array(core.memory.buffer, core.movesAddress()).set(moves.map(packMove));
}

function unpackMove(packed: number): Move {
  const count = packed >> 8;
  return count === 0 ? { type: 'deal' } : { type: 'move', from: packed & 15, to: (packed >> 4) & 15, count };
}

export const readMoves = (core: Core, count: number): Move[] =>
  Array.from(new Uint16Array(core.memory.buffer, core.movesAddress(), count), unpackMove);
