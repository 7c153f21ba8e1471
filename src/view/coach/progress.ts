// The coach's part of the statistics: accuracy over time, and advice on the commonest mistakes.
import { html, nothing } from 'lit';
import { countKinds } from '../../game/mistake-kinds.js';
import type { Result } from '../../game/result.js';
import { RECENT_GAMES } from '../../game/statistics.js';
import { percent } from '../../languages/phrases/coach.js';
import type { SentenceKey, Words } from '../../languages/words.js';
import { rateLine } from './rate-line.js';

const GRAPHED = 30;
const KINDS_SHOWN = 2;

/** `reviewed` are oldest first, and `recent` is the mean accuracy of the latest of them. */
export function progress(words: Words, reviewed: Result[], recent: number | null): unknown {
  if (recent === null) return nothing;
  const accuracies = reviewed.slice(-GRAPHED).map(({ accuracy }) => accuracy! / 1000);
  const advice = countKinds(reviewed.slice(-RECENT_GAMES))
    .slice(0, KINDS_SHOWN)
    .map(
      ({ theme, count }) =>
        html`<h4 class="rate">${words.say(`kind-${theme}` as SentenceKey)} <span>${count}×</span></h4>
          <small>${words.say(`advice-${theme}` as SentenceKey)}</small>`,
    );
  return html`<section class="trend">
      <h3 class="rate">${words.say('accuracy')} <strong>${percent(words, recent)}</strong></h3>
      ${accuracies.length > 1 ? rateLine(words, accuracies) : nothing}
    </section>
    ${
      advice.length > 0
        ? html`<section class="trend advice">
            <h3>${words.say('commonMistakes')}</h3>
            ${advice}
          </section>`
        : nothing
    }`;
}
