// The latest games of one suit count: a mark for each, under a line of the win rate.
import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from '../../game/library.js';
import { percent } from '../../languages/phrases/coach.js';
import type { SentenceKey, Words } from '../../languages/words.js';

const LATEST = 30;
/** The line's height over a game is the win rate of this many, up to that one. */
const WINDOW = 10;

const LEGEND: [Outcome, SentenceKey][] = [
  ['won', 'gameWon'],
  ['assisted', 'assisted'],
  ['given-up', 'gameGivenUp'],
];

const winsAmong = (outcomes: Outcome[]): number => outcomes.filter((outcome) => outcome !== 'given-up').length;

const mark = (outcome: Outcome): TemplateResult => html`<i class="outcome-mark ${outcome}"></i>`;

/** A rate of fewer games than the window would mostly show luck, so the line starts where there are enough. */
function rateLine(words: Words, outcomes: Outcome[]): unknown {
  const first = Math.max(0, outcomes.length - LATEST);
  const points = outcomes.slice(first).flatMap((_, place) => {
    const end = first + place + 1;
    return end < WINDOW ? [] : { x: place + 0.5, rate: winsAmong(outcomes.slice(end - WINDOW, end)) / WINDOW };
  });
  if (points.length < 2) return nothing;
  const line = points.map(({ x, rate }) => `${x} ${1 - rate}`).join('L');
  return html`<small class="rate">
      ${words.say('winTrend', { count: WINDOW })} <strong>${percent(words, points.at(-1)!.rate)}</strong>
    </small>
    <svg class="rate-line" viewBox="0 0 ${LATEST} 1" preserveAspectRatio="none" aria-hidden="true">
      <path class="levels" d="M0 0H${LATEST}M0 .5H${LATEST}M0 1H${LATEST}" />
      <path class="area" d="M${points[0].x} 1L${line}V1" />
      <path d="M${line}" />
    </svg>`;
}

/** `outcomes` are oldest first. */
export function trend(words: Words, outcomes: Outcome[]): unknown {
  const latest = outcomes.slice(-LATEST);
  if (latest.length === 0) return nothing;
  const label = words.say('latestSummary', { won: winsAmong(latest), count: latest.length });
  const kinds = LEGEND.filter(([outcome]) => latest.includes(outcome));
  return html`<section class="trend">
    <h3>${words.say('latestResults')}</h3>
    ${rateLine(words, outcomes)}
    <div class="latest" role="img" aria-label=${label}>${latest.map(mark)}</div>
    <small class="legend" aria-hidden="true">
      ${kinds.map(([outcome, name]) => html`<span>${mark(outcome)}${words.say(name)}</span>`)}
    </small>
  </section>`;
}
