// The latest games of one suit count: a mark for each, under a line of the win rate.
import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from '../../game/library.js';
import { percent } from '../../languages/phrases/coach.js';
import type { SentenceKey, Words } from '../../languages/words.js';
import { rateLine } from '../coach/rate-line.js';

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
function winRate(words: Words, outcomes: Outcome[]): unknown {
  const rates = outcomes
    .slice(-LATEST - WINDOW + 1)
    .flatMap((_, end, all) => (end < WINDOW - 1 ? [] : winsAmong(all.slice(end - WINDOW + 1, end + 1)) / WINDOW));
  if (rates.length < 2) return nothing;
  const first = Math.min(outcomes.length, LATEST) - rates.length + 0.5;
  return html`<small class="rate">
      ${words.say('winTrend', { count: WINDOW })} <strong>${percent(words, rates.at(-1)!)}</strong>
    </small>
    ${rateLine(words, rates, LATEST, first)}`;
}

/** `outcomes` are oldest first. */
export function trend(words: Words, outcomes: Outcome[]): unknown {
  const latest = outcomes.slice(-LATEST);
  if (latest.length === 0) return nothing;
  const label = words.say('latestSummary', { won: winsAmong(latest), count: latest.length });
  const kinds = LEGEND.filter(([outcome]) => latest.includes(outcome));
  return html`<section class="trend">
    <h3>${words.say('latestResults')}</h3>
    ${winRate(words, outcomes)}
    <div class="latest" role="img" aria-label=${label}>${latest.map(mark)}</div>
    <small class="legend" aria-hidden="true">
      ${kinds.map(([outcome, name]) => html`<span>${mark(outcome)}${words.say(name)}</span>`)}
    </small>
  </section>`;
}
