// The player's puzzle rating. Only each puzzle's result is stored, and the rating is worked out from them all.

import rate from 'glicko2-lite';
import type { ProgressNotes } from '../../game/library.js';
import type { Score } from '../exercise/attempt.js';

export interface PuzzleResult {
  id: string;
  /** As it was then, so that a later set of puzzles rewrites nobody's rating. */
  rating: number;
  score: Score;
  /** How many puzzles had been tried before it. */
  order: number;
}

const PREFIX = 'puzzle.';
const NEWCOMER = { rating: 900, rd: 300, vol: 0.06 };
/** A puzzle's own rating is only an estimate. */
const PUZZLE_DEVIATION = 150;
/** A rating that is less sure than this is provisional. */
const SETTLED_DEVIATION = 120;

/** The note begins with the half points that were lost, so that the worse of two results is the one that is kept. */
export const resultNote = ({ id, score, order, rating }: PuzzleResult): ProgressNotes => ({
  [PREFIX + id]: `${2 - 2 * score} ${order} ${rating}`,
});

/** Oldest first. */
export const resultsIn = (notes: ProgressNotes): PuzzleResult[] =>
  Object.entries(notes)
    .flatMap(([name, note]) => {
      const [, lost, order, rating] = (name.startsWith(PREFIX) && /^([012]) (\d+) (\d{1,4})$/.exec(note!)) || [];
      const score = (1 - Number(lost) / 2) as Score;
      return lost ? { id: name.slice(PREFIX.length), score, order: Number(order), rating: Number(rating) } : [];
    })
    .sort((one, other) => one.order - other.order);

/** By Glicko-2, with each puzzle as a rating period of its own. */
export function ratingAfter(results: PuzzleResult[]): { rating: number; isProvisional: boolean } {
  const { rating, rd } = results.reduce(
    (player, puzzle) => rate(player.rating, player.rd, player.vol, [[puzzle.rating, PUZZLE_DEVIATION, puzzle.score]]),
    NEWCOMER,
  );
  return { rating: Math.round(rating), isProvisional: rd > SETTLED_DEVIATION };
}
