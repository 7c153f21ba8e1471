// A line of the census file: `deal status positions move... end`. A move is `from>to*count` or `deal`.

import type { Solution } from '../../src/engine/types.js';
import type { Move } from '../../src/rules/position.js';

export type CensusEntry = Solution & { deal: number };

const formatMove = (move: Move): string => (move.type === 'deal' ? 'deal' : `${move.from}>${move.to}*${move.count}`);

function parseMove(word: string): Move {
  const [from, to, count] = word.split(/[>*]/).map(Number);
  return word === 'deal' ? { type: 'deal' } : { type: 'move', from, to, count };
}

export function formatEntry(entry: CensusEntry): string {
  const moves = entry.status === 'solved' ? entry.moves.map(formatMove) : [];
  return [entry.deal, entry.status, entry.positions, ...moves, 'end'].join(' ');
}

/** Undefined for a line that was cut short. */
export function parseEntry(line: string): CensusEntry | undefined {
  const [deal, status, positions, ...words] = line.trim().split(' ');
  if (words.pop() !== 'end') return undefined;
  return { deal: Number(deal), status, positions: Number(positions), moves: words.map(parseMove) } as CensusEntry;
}
