import { html, type TemplateResult } from 'lit';
import { SETTING_VALUES } from '../../game/settings.js';
import type { SuitStatistics } from '../../game/state.js';
import type { SentenceKey } from '../messages/language.js';
import { formatTime } from '../messages/phrases.js';
import { dataActions, type DialogContent, type DialogScene } from './controls.js';

type Reading = (record: SuitStatistics) => string | number | null;

const ROWS: [SentenceKey, Reading][] = [
  ['played', ({ played }) => played],
  ['wins', ({ won }) => won],
  ['winRate', ({ played, won }) => (played ? `${Math.round((100 * won) / played)}%` : null)],
  ['assistedWins', ({ assistedWins }) => assistedWins],
  ['currentStreak', ({ currentStreak }) => currentStreak],
  ['bestStreak', ({ bestStreak }) => bestStreak],
  ['bestTime', ({ bestTimeMs }) => (bestTimeMs === null ? null : formatTime(bestTimeMs))],
  ['bestScore', ({ bestScore }) => bestScore],
  ['fewestMoves', ({ fewestMoves }) => fewestMoves],
];

export function statistics(scene: DialogScene): DialogContent {
  const { words, model } = scene;
  const counts = SETTING_VALUES.suits;
  const row = ([label, read]: (typeof ROWS)[number]): TemplateResult =>
    html`<tr>
      <th scope="row">${words.say(label)}</th>
      ${counts.map((suits) => html`<td>${read(model.statistics[suits]) ?? '–'}</td>`)}
    </tr>`;
  const body = html`<table>
    <tr>
      <th scope="col">${words.say('suits')}</th>
      ${counts.map((suits) => html`<th scope="col">${suits}</th>`)}
    </tr>
    ${ROWS.map(row)}
  </table>`;
  return { title: words.say('statistics'), body, actions: dataActions(scene, 'reset-statistics') };
}
