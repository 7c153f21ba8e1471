// A line of shares over some games, and the scale that it has in common with a review's graph.
import { html, type TemplateResult } from 'lit';
import { percent } from '../../languages/phrases/coach.js';
import type { Words } from '../../languages/words.js';

export const scale = (words: Words): TemplateResult =>
  html`<small class="scale" aria-hidden="true"
    >${[1, 0.5, 0].map((share) => html`<span>${percent(words, share)}</span>`)}</small
  >`;

/** The shares lie one unit apart, from `first` on, in a box that is `width` units wide. */
export function rateLine(words: Words, shares: number[], width = shares.length - 1, first = 0): TemplateResult {
  const line = shares.map((share, index) => `${first + index} ${1 - share}`).join('L');
  const label = shares.map((share) => percent(words, share)).join(words.say('comma'));
  return html`<div class="rate-chart">
    ${scale(words)}
    <svg class="rate-line" viewBox="0 0 ${width} 1" preserveAspectRatio="none" role="img" aria-label=${label}>
      <path class="levels" d="M0 0H${width}M0 .5H${width}M0 1H${width}" />
      <path class="area" d="M${first} 1L${line}V1" />
      <path d="M${line}" />
    </svg>
  </div>`;
}
