import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { dailyStreak, dayOfDeal, dealOfDay } from '../../game/daily.js';
import type { GameFacts } from '../../game/state.js';
import { formatDate } from '../../languages/phrases/game-names.js';
import type { Words } from '../../languages/words.js';
import { weeksOf } from '../../view/dialogs/calendar-weeks.js';
import { coachResult, type CoachResult } from './coach-game.js';
import { dailyWinStyles } from './daily-win.styles.js';
import { sayIn } from './sentences.js';

/** A daily win's month, its streak, and how the coach did on that deal. */
class DailyWin extends LitElement {
  static override styles = dailyWinStyles;

  static override properties = {
    game: { attribute: false, hasChanged: (game: GameFacts, old?: GameFacts) => game.id !== old?.id },
    words: { attribute: false },
    wonDeals: { attribute: false },
    hasCoach: { attribute: false },
    coach: { state: true },
  };

  declare game: GameFacts;
  declare words: Words;
  declare wonDeals: ReadonlyMap<number, number>;
  declare hasCoach: boolean;
  declare workerUrl: string | null;
  /** Undefined while the coach plays, and null if it cannot. */
  declare private coach?: CoachResult | null;
  private search?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated && this.coach === undefined) void this.askCoach();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.search?.abort();
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has('game') || changes.has('hasCoach')) void this.askCoach();
  }

  protected override render(): unknown {
    const { words, wonDeals, game } = this;
    const today = new Date();
    const day = dayOfDeal(game.deal, today) ?? today;
    const deals = weeksOf(day).map((each) => (each.getMonth() === day.getMonth() ? dealOfDay(each) : 0));
    const kindOf = (deal: number): string => (wonDeals.has(deal) ? 'won' : deal > dealOfDay(today) ? 'ahead' : 'past');
    const cells = deals
      .slice(0, deals.findLastIndex(Boolean) + 1)
      .map((deal) => html`<i class="${deal ? kindOf(deal) : ''} ${deal === game.deal ? 'this' : ''}"></i>`);
    const streak = dailyStreak(wonDeals, today);
    return html`<div class="month" aria-hidden="true">${cells}</div>
      <div class="totals">
        <b>${formatDate(words, day, { month: 'long' })}</b>
        <p>${words.say('daysWon', { count: deals.filter((deal) => wonDeals.has(deal)).length })}</p>
        ${streak > 0 ? html`<p>${words.say('dailyStreak', { count: streak })}</p>` : nothing}
      </div>
      ${this.hasCoach ? html`<p class="coach" role="status">${this.coachSentence()}</p>` : nothing}`;
  }

  private coachSentence(): string {
    const { coach, words } = this;
    if (coach) return words.say(coach.won ? 'coachWon' : 'coachLost', { count: coach.moveCount });
    return coach === null ? '' : sayIn(words)('coachPlays');
  }

  private async askCoach(): Promise<void> {
    this.search?.abort();
    this.coach = undefined;
    if (!this.hasCoach || !this.isConnected) return;
    const { signal } = (this.search = new AbortController());
    // The celebration begins in the same update as this element, and has the device to itself.
    await new Promise(requestAnimationFrame);
    const celebration = this.closest('.table')?.querySelector('[data-celebrating]')?.getAnimations() ?? [];
    await Promise.allSettled(celebration.map(({ finished }) => finished));
    if (signal.aborted) return;
    const result = await coachResult(this.game, this.workerUrl, signal).catch(() => null);
    if (!signal.aborted) this.coach = result;
  }
}

// A page may load the script twice.
if (!customElements.get('spider-daily-win')) customElements.define('spider-daily-win', DailyWin);
