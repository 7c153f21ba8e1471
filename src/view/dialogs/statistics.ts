import { html, nothing, type TemplateResult } from 'lit';
import type { Averages, Outcome, Summary } from '../../game/library.js';
import { SETTING_VALUES } from '../../game/settings.js';
import type { SuitStatistics } from '../../game/state.js';
import { percent } from '../../languages/phrases/coach.js';
import type { SentenceKey, Words } from '../../languages/words.js';
import { formatTime } from '../../languages/phrases/table.js';
import { dataActions, type DialogContent, type DialogScene } from './controls.js';

/** How many of the latest games are pictured, for each suit count. */
const LATEST = 20;

type Reading = (totals: SuitStatistics, averages: Averages | null, words: Words) => string | number | null | undefined;

const time = (milliseconds: number | null = null): string | null =>
  milliseconds === null ? null : formatTime(milliseconds);

const ROWS: [SentenceKey, Reading][] = [
  ['played', ({ played }) => played],
  ['wins', ({ won }) => won],
  ['assistedWins', ({ assistedWins }) => assistedWins],
  [
    'winRate',
    ({ played, won, assistedWins }, _, words) => (played ? percent(words, (won + assistedWins) / played) : null),
  ],
  ['accuracy', ({ accuracy }, _, words) => (accuracy === null ? null : percent(words, accuracy))],
  ['currentStreak', ({ currentStreak }) => currentStreak],
  ['bestStreak', ({ bestStreak }) => bestStreak],
  ['bestTime', ({ bestTimeMs }) => time(bestTimeMs)],
  ['averageTime', (_, averages) => time(averages?.elapsedMs)],
  ['bestScore', ({ bestScore }) => bestScore],
  ['averageScore', (_, averages) => averages?.score],
  ['fewestMoves', ({ fewestMoves }) => fewestMoves],
  ['averageMoves', (_, averages) => averages?.moveCount],
];

const LEGEND: [Outcome, SentenceKey][] = [
  ['won', 'gameWon'],
  ['assisted', 'assisted'],
  ['given-up', 'gameGivenUp'],
];

const mark = (outcome: Outcome): TemplateResult => html`<i class="outcome-mark ${outcome}"></i>`;

/** A row of marks for each suit count that has been played, oldest first. */
function latestGames({ words }: DialogScene, { outcomes }: Summary): unknown {
  if (outcomes.length === 0) return nothing;
  const row = (suits: number): unknown => {
    const latest = outcomes.filter((each) => each.suits === suits).slice(-LATEST);
    if (latest.length === 0) return nothing;
    const won = latest.filter(({ outcome }) => outcome !== 'given-up').length;
    return html`<span>${words.say('suitCount', { count: suits })}</span>
      <div role="img" aria-label=${words.say('latestSummary', { won, count: latest.length })}>
        ${latest.map(({ outcome }) => mark(outcome))}
      </div>`;
  };
  return html`<h3>${words.say('latestResults')}</h3>
    <div class="latest">${SETTING_VALUES.suits.map(row)}</div>
    <small class="legend" aria-hidden="true">
      ${LEGEND.map(([outcome, label]) => html`<span>${mark(outcome)}${words.say(label)}</span>`)}
    </small>`;
}

export function statistics(scene: DialogScene): DialogContent {
  const { words, model } = scene;
  const { summary } = model.library;
  const counts = SETTING_VALUES.suits;
  const row = ([label, read]: (typeof ROWS)[number]): TemplateResult =>
    html`<tr>
      <th scope="row">${words.say(label)}</th>
      ${counts.map((suits) => html`<td>${read(summary.statistics[suits], summary.averages[suits], words) ?? '–'}</td>`)}
    </tr>`;
  const body = html`${latestGames(scene, summary)}
    <table>
      <tr>
        <th scope="col">${words.say('suits')}</th>
        ${counts.map((suits) => html`<th scope="col">${suits}</th>`)}
      </tr>
      ${ROWS.map(row)}
    </table>`;
  return { title: words.say('statistics'), body, actions: dataActions(scene, 'reset-statistics') };
}
