// The kinds of a game's mistakes, kept as one word among its result's notes: `m`, and a letter for each mistake.

import type { Decision } from '../plans/types.js';

const LETTERS: Record<string, string> = {
  'runs-home': 'h',
  'cards-turned': 't',
  'empty-columns': 'e',
  'suit-joins': 'j',
  'movable-runs': 'm',
  'top-ranks': 'r',
};

/** A mistake's kind is the theme of its weightiest reason. */
export function mistakeNotes(decisions: Decision[]): string[] {
  const letters = decisions.map(({ why }) => LETTERS[why?.[0]?.theme ?? ''] ?? '').join('');
  return letters ? [`m${letters}`] : [];
}

/** A game that ended twice has two such words, and the longer holds. */
function lettersIn(notes: readonly string[]): string[] {
  const [word = ''] = notes.filter((note) => /^m[a-z]+$/.test(note)).sort((one, other) => other.length - one.length);
  return [...word.slice(1)];
}

/** The kinds of mistake in some results, commonest first. */
export function countKinds(results: { notes: readonly string[] }[]): { theme: string; count: number }[] {
  const letters = results.flatMap(({ notes }) => lettersIn(notes));
  return Object.entries(LETTERS)
    .map(([theme, letter]) => ({ theme, count: letters.filter((each) => each === letter).length }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count);
}
