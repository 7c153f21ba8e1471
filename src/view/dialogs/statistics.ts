import { html, nothing, type TemplateResult } from 'lit';
import type { GameChoices } from '../../game/intent.js';
import { percent } from '../../languages/phrases/coach.js';
import { formatTime } from '../../languages/phrases/table.js';
import type { SentenceKey, Words } from '../../languages/words.js';
import { progress } from '../coach/progress.js';
import { addedTo } from '../common/add-ons.js';
import { intentButton } from '../common/button.js';
import { suitsChoice, type DialogContent, type DialogScene } from './controls.js';
import { trend } from './trend.js';

export type StatisticsDraft = Pick<GameChoices, 'suits'>;

/** Null or undefined where there is nothing to show yet. */
type Figure = [label: SentenceKey, value: string | number | null | undefined];

const time = (milliseconds: number | null = null): string | null =>
  milliseconds === null ? null : formatTime(milliseconds);

const figure = (words: Words, [label, value]: Figure): TemplateResult =>
  html`<div>
    <dt>${words.say(label)}</dt>
    <dd>${value ?? '–'}</dd>
  </div>`;

/** One suit count at a time: three large figures, the trend, and whichever other figures there are. */
export function statistics(scene: DialogScene, draft: StatisticsDraft): DialogContent {
  const { words, model } = scene;
  const { suits } = draft;
  const { summary } = model.library;
  const totals = summary.statistics[suits];
  const averages = summary.averages[suits];
  const { played, won, assistedWins, accuracy } = totals;
  const headline: Figure[] = [
    ['played', played],
    ['winRate', played ? percent(words, (won + assistedWins) / played) : null],
    ['currentStreak', totals.currentStreak],
  ];
  const details: Figure[] = [
    ['bestTime', time(totals.bestTimeMs)],
    ['averageTime', time(averages?.elapsedMs)],
    ['bestScore', totals.bestScore],
    ['averageScore', averages?.score],
    ['fewestMoves', totals.fewestMoves],
    ['averageMoves', averages?.moveCount],
    ['wins', won],
    ['assistedWins', assistedWins],
    ['cleanWins', totals.cleanWins],
    ['bestStreak', totals.bestStreak],
  ];
  const known = details.filter(([, value]) => played > 0 && value !== null && value !== undefined);
  const outcomes = summary.outcomes.flatMap((each) => (each.suits === suits ? each.outcome : []));
  const chooseSuits = (count: typeof suits): void => {
    draft.suits = count;
    scene.refresh();
  };
  const body = html`<div class="fields">
    ${suitsChoice(scene, suits, chooseSuits)}
    <dl class="headline">${headline.map((each) => figure(words, each))}</dl>
    ${trend(words, outcomes)}
    ${known.length > 0 ? html`<dl class="details">${known.map((each) => figure(words, each))}</dl>` : nothing}
    ${progress(words, summary.reviewed[suits], accuracy)} ${addedTo('statistics', scene, suits)}
    <p class="reset">${intentButton(scene, 'reset', 'reset-statistics', { look: 'danger' })}</p>
  </div>`;
  return { title: words.say('statistics'), body };
}
