import { distance, type Point } from './geometry.js';

export const DOUBLE_TAP_MS = 500;

/** How far a press may wander and still be a tap. A finger or a pen wobbles more than a mouse. */
export const slop = ({ pointerType }: PointerEvent): number => (pointerType === 'mouse' ? 5 : 9);

export interface Tap extends Point {
  time: number;
}

/** Whether a press is the second half of a double tap. */
export const isSecondTap = (first: Tap, second: Tap, event: PointerEvent): boolean =>
  second.time - first.time < DOUBLE_TAP_MS && distance(first, second) <= 3 * slop(event);

/** What a press lands on, and whether pressing that twice means twice. The board tells its own taps apart, and on a
 * keypad each counts. */
function controlOf({ target }: Event): { control: Element; repeats: boolean } {
  const element = target as Element;
  const control = element.closest('.board, .keypad') ?? element.closest('button, label') ?? element;
  return { control, repeats: !control.matches('button:not([data-repeats])') };
}

/** A dialog lies over the page, so a tap that closes it may put one of the page's links under the finger. */
function shieldPage(first: Tap, { view, currentTarget: table }: PointerEvent): void {
  const block = (event: PointerEvent): void => {
    const second = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    if (!isSecondTap(first, second, event) || event.composedPath().includes(table!)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  view?.addEventListener('click', block as EventListener, {
    capture: true,
    once: true,
    signal: AbortSignal.timeout(DOUBLE_TAP_MS),
  });
}

/**
 * Makes a double tap one act. Its second half reaches nothing that the first has put under the finger, and presses a
 * button again only if that is meant to repeat.
 */
export class DoubleTapGuard implements EventListenerObject {
  readonly capture = true;
  private last?: Tap & { control: Element };
  private isBlocking = false;

  /** A slider follows a finger even if its `pointerdown` is cancelled. */
  readonly touchStart = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (this.isBlocking && (event.target as Element).matches('input')) event.preventDefault();
    },
  };

  handleEvent(event: PointerEvent): void {
    if (event.type === 'pointerdown') this.press(event);
    // A click that a key or a screen reader makes belongs to no press.
    else if (event.detail === 0) return;
    else if (this.last && !this.isBlocking) {
      this.last.time = event.timeStamp;
      if ((event.target as Element).closest('dialog')) shieldPage(this.last, event);
    }
    if (!this.isBlocking) return;
    event.preventDefault();
    event.stopPropagation();
  }

  private press(event: PointerEvent): void {
    const { last } = this;
    const next = { x: event.clientX, y: event.clientY, time: event.timeStamp, ...controlOf(event) };
    // What the page has put in a slot is the page's.
    const isOurs = (event.target as Node).getRootNode() === (event.currentTarget as Node).getRootNode();
    const isMeant = next.repeats && next.control === last?.control;
    this.isBlocking = isOurs && last !== undefined && isSecondTap(last, next, event) && !isMeant;
    if (!this.isBlocking) this.last = next;
  }
}
