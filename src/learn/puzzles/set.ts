// Which puzzle comes next.

import { parseLabel, parsePuzzle, type PuzzleLabel } from '../../puzzles/format.js';
import type { Puzzle, PuzzleTheme } from '../../puzzles/puzzle.js';
import lines from '../../puzzles/set.json' with { type: 'json' };

/** Around the player's rating in turn, and mostly below it, so that about two in three are solved. */
const OFFSETS = [-200, -50, -150, 50, -250, -100, 0];
const DAILY = { lowest: 1000, highest: 1800 };
/** A prime above the number of puzzles, so that the days go through all of them before one comes again. */
const DAILY_STRIDE = 7919;
const DAY_MS = 86_400_000;

const LABELS: PuzzleLabel[] = lines.map(parseLabel);

export function puzzleById(id: string): Puzzle | null {
  const line = lines[LABELS.findIndex((label) => label.id === id)];
  return line ? parsePuzzle(line) : null;
}

/**
 * The untried puzzle that is nearest to a rating. It stays the same until it is tried, so a reload skips none. When all
 * of a theme are tried, it is any of them.
 */
export function puzzleNear(rating: number, tried: ReadonlySet<string>, theme?: PuzzleTheme): PuzzleLabel {
  const all = LABELS.filter(({ themes }) => !theme || themes.includes(theme));
  const fresh = all.filter(({ id }) => !tried.has(id));
  const gap = (label: PuzzleLabel): number => Math.abs(label.rating - rating - OFFSETS[tried.size % OFFSETS.length]);
  return fresh.sort((one, other) => gap(one) - gap(other))[0] ?? all[Math.floor(Math.random() * all.length)];
}

/** The same for all who have the same date. */
export function puzzleOfDay(day: Date): PuzzleLabel {
  const pool = LABELS.filter(({ rating }) => rating >= DAILY.lowest && rating <= DAILY.highest);
  const number = Date.UTC(day.getFullYear(), day.getMonth(), day.getDate()) / DAY_MS;
  return pool[(Math.abs(number) * DAILY_STRIDE) % pool.length];
}
