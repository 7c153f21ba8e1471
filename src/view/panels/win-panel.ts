import { html, nothing, type TemplateResult } from 'lit';
import { dailyStreak, dayOfDeal } from '../../game/daily.js';
import type { RecordName } from '../../game/library.js';
import { addedTo, addOns } from '../common/add-ons.js';
import { button, buttonIfUsable } from '../common/button.js';
import { fullGameName } from '../../languages/phrases/game-names.js';
import type { SentenceKey } from '../../languages/words.js';
import { formatTime } from '../../languages/phrases/table.js';
import { joined } from '../common/panel.js';
import { showsHintCount, type Scene } from '../common/scene.js';

/** The streaks that this win has added to. One win is not yet a streak. */
function streaks({ words, model }: Scene): string[] {
  const { achievement, game, library } = model;
  if (!achievement) return [];
  const { beaten, streak } = achievement;
  const today = new Date();
  // learn.js shows the daily streak itself, beside the month.
  const showsDays = dayOfDeal(game.deal, today) && model.noRecord !== 'file' && !addOns.has('learn');
  const days = showsDays ? dailyStreak(library.summary.wonDeals, today) : 0;
  return [
    ...(streak > 1 ? [words.say(beaten.includes('bestStreak') ? 'streakRecord' : 'streak', { count: streak })] : []),
    ...(days > 1 ? [words.say('dailyStreak', { count: days })] : []),
  ];
}

export function winPanel(scene: Scene): TemplateResult {
  const { words, model } = scene;
  const { state, settings, achievement } = model;
  const figure = (label: SentenceKey, value: unknown, record: RecordName | null): TemplateResult =>
    html`<div>
      <dt>${words.say(label)}</dt>
      <dd>${value}</dd>
      ${record && achievement?.beaten.includes(record) ? html`<dd class="record">${words.say('newRecord')}</dd>` : nothing}
    </div>`;
  // The best score is by Windows scoring, whichever is shown.
  const score = figure('score', state.score, settings.scoring === 'windows' ? 'bestScore' : null);
  const lines = streaks(scene);
  // A page without the toolbar shows no records either.
  const noRecord = model.toolbar === 'full' ? model.noRecord : null;
  const isLocked = !model.offers('new-game');
  const actions = [
    isLocked ? nothing : button(words.say('newGame'), () => scene.open('new-game'), { look: 'primary' }),
    buttonIfUsable(scene, 'review', 'review'),
    button(words.say('share'), () => scene.open('share'), { look: isLocked ? 'primary' : undefined }),
  ];
  return html`<div class="panel win" part="message">
    <h2>${words.say('won')}</h2>
    <small>${joined(fullGameName(words, model), state.assisted && words.say('assisted'))}</small>
    <dl>
      ${settings.scoring === 'none' ? nothing : score} ${figure('moves', state.moveCount, 'fewestMoves')}
      ${settings.hideClock ? nothing : figure('time', formatTime(state.elapsedMs), 'bestTimeMs')}
      ${showsHintCount(model) ? figure('hints', state.hintCount, null) : nothing}
    </dl>
    ${lines.length > 0 ? html`<div class="streaks">${lines.map((line) => html`<p>${line}</p>`)}</div>` : nothing}
    ${noRecord ? html`<small class="no-record">${words.say(`noRecord-${noRecord}`)}</small>` : nothing}
    ${addedTo('win', scene)}
    <slot name="win"></slot>
    <div class="actions">${model.toolbar === 'none' || !model.can('restart') ? nothing : actions}</div>
  </div>`;
}
