// A puzzle as one line of text. It holds only the cards that show: the hidden ones follow from its deal.

import { FULL_RUN, type Card } from '../rules/cards.js';
import { opening } from '../rules/opening.js';
import { COLUMN_COUNT, RUNS_TO_WIN, type Move } from '../rules/position.js';
import type { Puzzle, PuzzleGoal } from './puzzle.js';

/** A puzzle, and the game that it comes from. */
export interface DealtPuzzle extends Puzzle {
  suits: number;
  deal: number;
}

const formatMove = (move: Move): string => (move.type === 'move' ? `${move.from}${move.to}${move.count}` : '');

export function formatPuzzle({ id, suits, deal, position, goal, solution, rating, themes }: DealtPuzzle): string {
  const columns = position.columns.map(({ down, up }) => `${down.length}${up.join('')}`).join(' ');
  const rows = position.stock.length / COLUMN_COUNT;
  return [id, suits, deal, rows, columns, goal, solution.map(formatMove).join(' '), rating, themes.join(' ')].join(';');
}

export function parsePuzzle(line: string): Puzzle {
  const [id, suits, deal, rows, shown, goal, moves, rating, themes] = line.split(';');
  const start = opening({ suits: +suits, deal: +deal });
  const columns = shown.split(' ').map((text, index) => ({
    down: start.columns[index].down.slice(0, +text[0]),
    up: (text.slice(1).match(/../g) ?? []) as Card[],
  }));
  const stock = start.stock.slice(start.stock.length - +rows * COLUMN_COUNT);
  const cardCount = columns.reduce((sum, { down, up }) => sum + down.length + up.length, stock.length);
  return {
    id,
    position: { columns, stock, completed: RUNS_TO_WIN - cardCount / FULL_RUN },
    goal: goal as PuzzleGoal,
    solution: moves.split(' ').map((word) => ({ type: 'move', from: +word[0], to: +word[1], count: +word.slice(2) })),
    rating: +rating,
    themes: themes.split(' '),
  };
}
