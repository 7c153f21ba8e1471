import type { Happening, HappeningDetail, Notice } from '../game/model.js';
import type { EventDetails } from './events.js';
import type { Surroundings } from './options.js';

const HAPPENINGS_KEPT = 8;

/**
 * What the dealer has to say: events for the page, notices and happenings for the player. Events wait until a change
 * is complete, so a listener may call back into the game; the events of that call then follow in order.
 */
export class Outbox {
  notice: Notice | null = null;
  happenings: Happening[] = [];
  private readonly waiting: (() => void)[] = [];
  private sending = false;

  constructor(private readonly surroundings: Surroundings) {}

  queue<Type extends keyof EventDetails>(type: Type, detail: EventDetails[Type]): void {
    this.waiting.push(() => this.surroundings.emit(type, detail));
  }

  happened(detail: HappeningDetail): void {
    const id = (this.happenings.at(-1)?.id ?? 0) + 1;
    this.happenings = [...this.happenings, { id, ...detail }].slice(-HAPPENINGS_KEPT);
  }

  send(): void {
    this.surroundings.redraw();
    if (this.sending) return;
    this.sending = true;
    while (this.waiting.length > 0) this.waiting.shift()!();
    this.sending = false;
  }
}
