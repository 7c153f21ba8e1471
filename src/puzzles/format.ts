// A puzzle as one line of text. It holds only the cards that show: the hidden ones follow from its deal.

import { FULL_RUN, type Card } from '../rules/cards.js';
import { opening } from '../rules/opening.js';
import { COLUMN_COUNT, RUNS_TO_WIN, type Move, type Position } from '../rules/position.js';
import type { Puzzle, PuzzleGoal } from './puzzle.js';

/** A position, and the game that it comes from. */
export interface DealtPosition {
  suits: number;
  deal: number;
  position: Position;
}

export type DealtPuzzle = Puzzle & DealtPosition;

/** What a puzzle is chosen by. It is quicker to read than the cards. */
export type PuzzleLabel = Pick<Puzzle, 'id' | 'rating' | 'themes'>;

export const formatMoves = (moves: Move[]): string =>
  moves.map((move) => (move.type === 'move' ? `${move.from}${move.to}${move.count}` : 'deal')).join(' ');

export const parseMoves = (text: string): Move[] =>
  text
    .split(' ')
    .map((word) =>
      word === 'deal' ? { type: word } : { type: 'move', from: +word[0], to: +word[1], count: +word.slice(2) },
    );

export const parseCards = (text: string): Card[] => (text.match(/[A2-9TJQK][SHDC]/g) ?? []) as Card[];

export function formatDealtPosition({ suits, deal, position }: DealtPosition): string {
  const columns = position.columns.map(({ down, up }) => `${down.length}${up.join('')}`).join(' ');
  return [suits, deal, position.stock.length / COLUMN_COUNT, columns].join(';');
}

export function parseDealtPosition([suits, deal, rows, shown]: string[]): Position {
  const start = opening({ suits: +suits, deal: +deal });
  const columns = shown.split(' ').map((text, index) => ({
    down: start.columns[index].down.slice(0, +text[0]),
    up: parseCards(text.slice(1)),
  }));
  const stock = start.stock.slice(start.stock.length - +rows * COLUMN_COUNT);
  const cardCount = columns.reduce((sum, { down, up }) => sum + down.length + up.length, stock.length);
  return { columns, stock, completed: RUNS_TO_WIN - cardCount / FULL_RUN };
}

export function formatPuzzle(puzzle: DealtPuzzle): string {
  const { id, goal, solution, rating, themes } = puzzle;
  return [id, formatDealtPosition(puzzle), goal, formatMoves(solution), rating, themes.join(' ')].join(';');
}

export function parseLabel(line: string): PuzzleLabel {
  const fields = line.split(';');
  return { id: fields[0], rating: +fields[7], themes: fields[8].split(' ') };
}

export function parsePuzzle(line: string): Puzzle {
  const fields = line.split(';');
  const position = parseDealtPosition(fields.slice(1));
  return { ...parseLabel(line), position, goal: fields[5] as PuzzleGoal, solution: parseMoves(fields[6]) };
}
