import { html, nothing, type TemplateResult } from 'lit';
import type { Classroom } from '../classroom.js';
import { lessonTitle, placeOfLesson, stepsDone } from '../lessons/assignment.js';
import { LESSONS, type Lesson } from '../lessons/lessons.js';

/** The lessons by their number of suits. The first that is not done stands out. */
export function lessonsScreen(room: Classroom): unknown {
  const { words, say, progress, go } = room;
  const { notes } = progress;
  const isDone = (lesson: Lesson): boolean => stepsDone(notes, lesson) === lesson.steps.length;
  const next = LESSONS.find((lesson) => !isDone(lesson));
  const item = (lesson: Lesson): TemplateResult => {
    const step = stepsDone(notes, lesson);
    return html`<li>
      <button
        class="button lesson ${lesson === next ? 'primary' : ''}"
        @click=${() => go(placeOfLesson(notes, lesson))}
      >
        <i class=${isDone(lesson) ? 'tick' : ''} aria-hidden="true"
          >${isDone(lesson) ? nothing : LESSONS.indexOf(lesson) + 1}</i
        >
        <span>${lessonTitle(room, lesson)}</span>
        <small
          >${isDone(lesson) ? say('done') : step > 0 ? say('stepOf', { step, steps: lesson.steps.length }) : nothing}</small
        >
      </button>
    </li>`;
  };
  return [...new Set(LESSONS.map(({ suits }) => suits))].map(
    (count) =>
      html`<section>
        <h3>${words.say('suitCount', { count })}</h3>
        <ol>
          ${LESSONS.filter(({ suits }) => suits === count).map(item)}
        </ol>
      </section>`,
  );
}
