import type { LearningProgress, ProgressNotes } from '../../game/library.js';
import { parseMoves } from '../../puzzles/format.js';
import { button } from '../../view/common/button.js';
import { joined } from '../../view/common/panel.js';
import type { Classroom } from '../classroom.js';
import type { Assignment } from '../exercise/assignment.js';
import type { LearningPlace } from '../place.js';
import { nextPuzzle } from '../puzzles/assignment.js';
import { cardNames, type ClassKey } from '../sentences/index.js';
import { layOut } from './layout.js';
import { LESSONS, type Lesson } from './lessons.js';

export const [FIRST_GAME] = LESSONS;

/** The note is the number of steps that are done. */
export const stepsDone = (notes: ProgressNotes, { id, steps }: Lesson): number =>
  Math.min(parseInt(notes[`lesson.${id}`] ?? '') || 0, steps.length);

/** At its first step that is not done, or at its start if all are. */
export const placeOfLesson = (notes: ProgressNotes, lesson: Lesson): LearningPlace => ({
  name: 'lesson',
  id: lesson.id,
  step: stepsDone(notes, lesson) % lesson.steps.length,
});

export const lessonTitle = ({ say }: Pick<Classroom, 'say'>, { id }: Lesson): string => say(id as ClassKey);

/** It never ends a game in progress, nor deals where the page has chosen the suits. */
function playButton({ model, words, say, open, dispatch }: Classroom): unknown {
  if ((model.state.moveCount > 0 && model.state.status !== 'won') || model.fixedSettings.includes('suits'))
    return button(words.say('backToGame'), () => open(null), { look: 'primary' });
  const play = (): void => {
    open(null);
    dispatch({ type: 'new-game', choices: { suits: 1, difficulty: 'easy' } });
  };
  return button(say('playEasy'), play, { look: 'primary' });
}

function afterLesson(room: Classroom, lesson: Lesson): ReturnType<Assignment['conclude']> {
  const { say, go, progress } = room;
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  const goOn = (look?: 'primary'): unknown =>
    next
      ? button(say('nextLesson'), () => go(placeOfLesson(progress.notes, next)), { look })
      : button(say('lessons'), () => go({ name: 'lessons' }), { look });
  if (lesson === FIRST_GAME) return { text: say('rulesDone'), actions: [playButton(room), goOn()] };
  const practise = lesson.theme && button(say('practise'), () => go(nextPuzzle(progress, lesson.theme)));
  return { text: say('lessonDone'), actions: [goOn('primary'), practise] };
}

export function lessonAssignment(progress: LearningProgress, id: string, step: number): Assignment {
  const lesson = LESSONS.find((each) => each.id === id)!;
  const { cards, goal, solution, wrong } = lesson.steps[step];
  const number = step + 1;
  return {
    exercise: { position: layOut(lesson.suits, cards), goal, solution: parseMoves(solution) },
    list: 'lessons',
    isGuided: lesson === FIRST_GAME,
    onScore(_, isSolved) {
      if (isSolved) progress.add({ [`lesson.${id}`]: String(number) });
    },
    describe(room) {
      const sentence = (key: string): string => room.say(key as ClassKey, cardNames(room.words));
      return {
        caption: joined(lessonTitle(room, lesson), room.say('stepOf', { step: number, steps: lesson.steps.length })),
        prompt: sentence(`${id}-${number}`),
        wrong: wrong && sentence(`${id}-${number}-wrong`),
      };
    },
    conclude(room, { help }) {
      if (number === lesson.steps.length) return afterLesson(room, lesson);
      const goOn = (): void => room.go({ name: 'lesson', id, step: number });
      const text = room.say(help === 'solution' ? 'shown' : 'right');
      return { text, actions: [button(room.say('goOn'), goOn, { look: 'primary' })] };
    },
  };
}
