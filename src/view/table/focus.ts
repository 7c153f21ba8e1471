import type { ReactiveController } from 'lit';
import { find, type HostElement } from '../common/scene.js';

/** A panel that waits for an answer, or a review's graph, takes the focus from the game when it appears. */
const PROMPT = '.paused .primary, .win .primary, .timeline input';

/** Keeps the focus on something that shows it, and that Enter makes sense on, as buttons and panels come and go. */
export class FocusKeeper implements ReactiveController {
  private hadFocus = false;
  private prompt: HTMLElement | null = null;

  constructor(
    private readonly host: HostElement,
    private readonly focusCards: (options?: FocusOptions) => void,
  ) {
    host.addController(this);
  }

  focus(options?: FocusOptions): void {
    if (this.prompt) this.prompt.focus(options);
    else this.focusCards(options);
  }

  hostUpdate(): void {
    this.hadFocus = Boolean(this.host.shadowRoot?.activeElement);
  }

  hostUpdated(): void {
    const previous = this.prompt;
    this.prompt = find(this.host, PROMPT);
    // The focus is never taken from the page, or from a dialog.
    if (!this.hadFocus || find(this.host, 'dialog[open]')) return;
    const focused = this.host.shadowRoot!.activeElement;
    const isLost = !focused || focused.closest('[inert]');
    if (isLost || (this.prompt && this.prompt !== previous)) this.focus({ preventScroll: true });
  }
}
