// The entry `spider-solitaire/puzzles`. It needs no DOM.

import { parsePuzzle } from './puzzles/format.js';
import type { Puzzle } from './puzzles/puzzle.js';
import lines from './puzzles/set.json' with { type: 'json' };

export type { Puzzle };

/** Easiest first. */
export const puzzles: Puzzle[] = lines.map(parsePuzzle);
