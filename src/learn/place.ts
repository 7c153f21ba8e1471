// Where in the lessons and puzzles a player is, and the links that lead there. docs/formats.md describes those.

import type { PuzzleTheme } from '../puzzles/puzzle.js';

export type LearningPlace =
  | { name: 'lessons' }
  | { name: 'puzzles'; fault?: 'bad-link' | 'newer-file' }
  | { name: 'lesson'; id: string; step: number }
  /** `theme` is that of the puzzles to go on with. */
  | { name: 'puzzle'; id: string; theme?: PuzzleTheme }
  | { name: 'mistake'; id: string };

const VERSION = 1;
const MARK = '#spider-learn=';

/** Of a fragment in `page`, only a route stays. */
export const puzzleLink = (id: string, page: string): string =>
  `${page.replace(/#(?![/!]).*/, '')}${MARK}${VERSION}.puzzle.${id}`;

export const withoutLink = (address: string): string => address.split(MARK)[0];

/** Null if `address` holds no such link. What a chat program adds after one is left out. */
export function placeIn(address: string): LearningPlace | 'daily' | null {
  const code = address.split(MARK)[1];
  if (code === undefined) return null;
  const [, version, name, id] = /^(\d+)\.([a-z]+)(?:\.([a-z\d]+))?/.exec(code.toLowerCase()) ?? [];
  if (Number(version) > VERSION) return { name: 'puzzles', fault: 'newer-file' };
  if (name === 'daily') return name;
  if (name === 'lessons' || name === 'puzzles') return { name };
  return name === 'puzzle' && id ? { name, id } : { name: 'puzzles', fault: 'bad-link' };
}
