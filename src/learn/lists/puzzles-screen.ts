import { html, nothing } from 'lit';
import type { SentenceKey } from '../../languages/words.js';
import { PUZZLE_THEMES } from '../../puzzles/puzzle.js';
import { button } from '../../view/common/button.js';
import type { Classroom } from '../classroom.js';
import type { MistakeCollector } from '../mistakes/collector.js';
import { dueMistakes, mistakesInNotes } from '../mistakes/notes.js';
import { commonestKind, remedyButtons } from '../mistakes/remedy.js';
import { nextPuzzle } from '../puzzles/assignment.js';
import { ratingAfter, resultsIn } from '../puzzles/rating.js';
import { puzzleOfDay } from '../puzzles/set.js';

function ownMistakes(room: Classroom, { status }: MistakeCollector): unknown {
  const { model, words, say, progress, go } = room;
  if (!model.offers('review')) return nothing;
  const due = dueMistakes(progress.notes, new Date());
  const later = mistakesInNotes(progress.notes).length - due.length;
  const suits = model.library.summary.outcomes.at(-1)?.suits;
  const kind = suits && commonestKind(model.library, suits);
  const waiting = later > 0 ? say('mistakesLater', { count: later }) : due.length > 0 ? '' : say('noMistakes');
  const news = status === 'working' ? say('reviewing') : status === 'failed' ? words.say('loadFailed') : waiting;
  const start = (): void => go({ name: 'mistake', id: due[0].id });
  return html`<section>
    <h3>${say('ownMistakes')}</h3>
    <div class="pair">
      ${due.length > 0 ? button(say('tryMistakes'), start, { note: say('mistakesDue', { count: due.length }) }) : nothing}
    </div>
    <small role="status">${news}</small>
    ${
      kind
        ? html`<p>${say('commonest', { kind: words.say(`kind-${kind}` as SentenceKey) })}</p>
            <div class="pair">${remedyButtons(room, kind)}</div>`
        : nothing
    }
  </section>`;
}

export function puzzlesScreen(room: Classroom, collector: MistakeCollector): unknown {
  const { say, progress, go } = room;
  const results = resultsIn(progress.notes);
  const { rating, isProvisional } = ratingAfter(results);
  const daily = puzzleOfDay(new Date());
  const isTried = results.some(({ id }) => id === daily.id);
  const solved = results.filter(({ score }) => score > 0).length;
  return html`<section class="rating">
      <dl>
        <dt>${say(isProvisional ? 'provisional' : 'rating')}</dt>
        <dd>${rating}</dd>
      </dl>
      <small>${results.length > 0 ? say('tally', { solved, count: results.length }) : say('aboutPuzzles')}</small>
      <div class="pair">
        ${button(say(results.length > 0 ? 'nextPuzzle' : 'firstPuzzle'), () => go(nextPuzzle(progress)), { look: 'primary' })}
        ${button(say('dailyPuzzle'), () => go({ name: 'puzzle', id: daily.id }), { note: isTried ? say('tried') : undefined })}
      </div>
    </section>
    ${ownMistakes(room, collector)}
    <section>
      <h3>${say('themes')}</h3>
      <div class="pair">
        ${PUZZLE_THEMES.map((theme) => button(say(`theme-${theme}`), () => go(nextPuzzle(progress, theme))))}
      </div>
    </section>`;
}
