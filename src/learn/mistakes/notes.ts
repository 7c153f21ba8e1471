// The player's mistakes as they are stored, and when each comes back. docs/formats.md describes the notes.

import { dealOfDay } from '../../game/daily.js';
import { hash } from '../../game/hash.js';
import type { ProgressNotes } from '../../game/library.js';
import { formatDealtPosition, formatMoves, parseDealtPosition, parseMoves } from '../../puzzles/format.js';
import { checkPosition } from '../../rules/validate.js';
import { AIMS, movesToGoal, type Exercise } from '../exercise/goal.js';

const PREFIX = 'mistake.';
/** It sorts after any note that begins with a digit. */
const SOLVED = 'solved';
/** The days to wait after the first miss, the second, and so on. */
const WAITS = [1, 3, 7, 14, 30, 60];

export interface OwnMistake {
  id: string;
  misses: number;
  /** As YYYYMMDD. */
  dueOn: number;
  /** The exercise, as `exerciseIn` reads it. */
  text: string;
}

const noteOf = ({ id, misses, dueOn, text }: OwnMistake): ProgressNotes => ({
  [PREFIX + id]: `${String(misses).padStart(3, '0')} ${dueOn} ${text}`,
});

export function newMistakeNote(game: { suits: number; deal: number }, exercise: Exercise): ProgressNotes {
  const { position, goal, solution } = exercise;
  const cards = formatDealtPosition({ ...game, position });
  const text = [cards, AIMS.map((aim) => goal[aim] ?? '').join(), formatMoves(solution)].join(';');
  return noteOf({ id: hash(cards).slice(-7), misses: 0, dueOn: 0, text });
}

export const solvedNote = ({ id }: OwnMistake): ProgressNotes => ({ [PREFIX + id]: SOLVED });

export const waitAfterMiss = ({ misses }: OwnMistake): number => WAITS[misses] ?? WAITS.at(-1)!;

export function missedNote(mistake: OwnMistake, today: Date): ProgressNotes {
  const day = new Date(today.getFullYear(), today.getMonth(), today.getDate() + waitAfterMiss(mistake));
  return noteOf({ ...mistake, misses: mistake.misses + 1, dueOn: dealOfDay(day) });
}

/** Null if the text is damaged, as one from an imported file may be. */
export function exerciseIn({ text }: OwnMistake): Exercise | null {
  try {
    const fields = text.split(';');
    const gains = fields[4].split(',');
    const goal = Object.fromEntries(AIMS.flatMap((aim, index) => (gains[index] ? [[aim, Number(gains[index])]] : [])));
    const position = checkPosition(parseDealtPosition(fields));
    const solution = movesToGoal({ position, goal }, parseMoves(fields[5]));
    return solution && { position, goal, solution };
  } catch {
    return null;
  }
}

/** The unsolved ones, in the order in which they are due. */
export const mistakesInNotes = (notes: ProgressNotes): OwnMistake[] =>
  Object.entries(notes)
    .flatMap(([name, note]) => {
      const [, misses, dueOn, text] = (name.startsWith(PREFIX) && /^(\d{3}) (\d+) (.*)$/.exec(note!)) || [];
      return text ? { id: name.slice(PREFIX.length), misses: Number(misses), dueOn: Number(dueOn), text } : [];
    })
    .filter(exerciseIn)
    .sort((one, other) => one.dueOn - other.dueOn);

export const dueMistakes = (notes: ProgressNotes, today: Date): OwnMistake[] =>
  mistakesInNotes(notes).filter(({ dueOn }) => dueOn <= dealOfDay(today));
