// From the player's commonest kind of mistake to the lesson and the puzzles that are about it.

import type { LibraryView } from '../../game/library.js';
import { countKinds } from '../../game/mistake-kinds.js';
import { RECENT_GAMES } from '../../game/statistics.js';
import { button } from '../../view/common/button.js';
import type { Classroom } from '../classroom.js';
import { lessonTitle, placeOfLesson } from '../lessons/assignment.js';
import { LESSONS } from '../lessons/lessons.js';
import { nextPuzzle } from '../puzzles/assignment.js';

const LESSON_FOR: Record<string, string> = {
  'runs-home': 'home',
  'cards-turned': 'turning',
  'empty-columns': 'freeing',
  'suit-joins': 'suit',
  'movable-runs': 'order',
  'top-ranks': 'order',
};

/** In recent games of these suits, as the statistics count them. */
export const commonestKind = ({ summary }: LibraryView, suits: number): string | undefined =>
  countKinds(summary.reviewed[suits].slice(-RECENT_GAMES))[0]?.theme;

export function remedyButtons(room: Pick<Classroom, 'say' | 'go' | 'progress'>, kind: string): unknown[] {
  const { say, go, progress } = room;
  const lesson = LESSONS.find(({ id }) => id === LESSON_FOR[kind])!;
  return [
    button(say('lesson'), () => go(placeOfLesson(progress.notes, lesson)), { note: lessonTitle(room, lesson) }),
    button(say('puzzles'), () => go(nextPuzzle(progress, lesson.theme)), { note: say(`theme-${lesson.theme!}`) }),
  ];
}
