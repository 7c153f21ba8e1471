import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { dailyStreak, dealOfDay, FIRST_YEAR } from '../../game/daily.js';
import type { GameChoices } from '../../game/intent.js';
import { formatDate } from '../../languages/phrases/game-names.js';
import { button } from '../common/button.js';
import { WEEK, weeksOf } from './calendar-weeks.js';
import { suitsChoice, suitSigns, type DialogContent, type DialogScene } from './controls.js';

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -WEEK, ArrowDown: WEEK };

export interface CalendarDraft extends GameChoices {
  monthsBack?: number;
}

/** The days of a month are one Tab stop, and the arrow keys go between them. */
function moveFocus(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const grid = event.currentTarget as HTMLElement;
  const days = [...grid.querySelectorAll<HTMLElement>('button:enabled')];
  const isMirrored = Math.abs(step) === 1 && getComputedStyle(grid).direction === 'rtl';
  days[days.indexOf(event.target as HTMLElement) + (isMirrored ? -step : step)]?.focus();
}

export function calendar(scene: DialogScene, draft: CalendarDraft): DialogContent {
  const { words, model } = scene;
  const { monthsBack = 0, suits } = draft;
  const today = new Date();
  const first = new Date(today.getFullYear(), today.getMonth() - monthsBack, 1);
  const days = weeksOf(first);
  const { wonDeals } = model.library.summary;
  const startedDeals = model.library.games.flatMap(({ game, status, guest }) =>
    status === 'playing' && !guest && game.suits === suits ? game.deal : [],
  );
  const isInMonth = (day: Date): boolean => day.getMonth() === first.getMonth();
  const daysWon = days.filter((day) => isInMonth(day) && wonDeals.has(dealOfDay(day))).length;
  const tabStop = dealOfDay(monthsBack === 0 ? today : first);

  function cell(day: Date): TemplateResult {
    if (!isInMonth(day)) return html`<span></span>`;
    const deal = dealOfDay(day);
    const won = wonDeals.get(deal) ?? 0;
    const started = !won && startedDeals.includes(deal);
    const isToday = deal === dealOfDay(today);
    const status = won
      ? [words.say('gameWon'), words.say('suitCount', { count: won })]
      : started
        ? [words.say('dayStarted')]
        : [];
    const open = (): void => {
      scene.open(null);
      scene.dispatch({ type: 'open-day', deal, choices: { suits } });
    };
    return html`<button
      class=${classMap({ day: true, won, started, today: isToday })}
      aria-label=${[formatDate(words, day, { dateStyle: 'full' }), ...status].join('. ')}
      aria-current=${isToday ? 'date' : nothing}
      tabindex=${deal === tabStop ? 0 : -1}
      ?autofocus=${isToday}
      ?disabled=${deal > dealOfDay(today)}
      @click=${open}
    >
      ${day.getDate()}${won ? suitSigns(won) : nothing}
    </button>`;
  }

  const turnBy = (months: number) => (): void => {
    draft.monthsBack = monthsBack + months;
    scene.refresh();
  };
  const chooseSuits = (count: typeof suits): void => {
    draft.suits = count;
    scene.refresh();
  };
  const legend = (kind: string, label: string): TemplateResult =>
    html`<span><i class="day ${kind}"></i>${label}</span>`;
  const isFirstMonth = first.getFullYear() <= FIRST_YEAR && first.getMonth() === 0;
  const hasLongNames = days.some(
    (day, index) => index < WEEK && formatDate(words, day, { weekday: 'short' }).length > 4,
  );
  const weekday = (day: Date): TemplateResult =>
    html`<small aria-hidden="true">
      <span class="short">${formatDate(words, day, { weekday: 'short' })}</span>
      <span class="narrow">${formatDate(words, day, { weekday: 'narrow' })}</span>
    </small>`;
  const body = html`${suitsChoice(scene, suits, chooseSuits)}
    <div class="month">
      ${button(words.say('previousMonth'), turnBy(1), { icon: 'previous', look: 'bare', disabled: isFirstMonth, repeats: true })}
      <h3 id="month" aria-live="polite">
        ${formatDate(words, first, { month: 'long', year: 'numeric' })}
        <small>${words.say('daysWon', { count: daysWon })}</small>
      </h3>
      ${button(words.say('nextMonth'), turnBy(-1), { icon: 'next', look: 'bare', disabled: monthsBack === 0, repeats: true })}
    </div>
    <div class="days ${hasLongNames ? 'long-names' : ''}" role="group" aria-labelledby="month" @keydown=${moveFocus}>
      ${days.slice(0, WEEK).map(weekday)} ${days.map(cell)}
    </div>
    <small class="legend" aria-hidden="true">
      ${legend('won', words.say('gameWon'))} ${legend('started', words.say('dayStarted'))}
      ${legend('today', words.say('today'))}
    </small>
    <p class="daily-streak">${words.say('dailyStreak', { count: dailyStreak(wonDeals, today) })}</p>`;
  return { title: words.say('calendar'), body };
}
