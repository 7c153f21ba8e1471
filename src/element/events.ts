import type { DealerEvent, EventDetails } from '../dealer/core/event-types.js';

/** The element's events by name. All bubble and are composed. */
export type SpiderEventMap = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

/** Listeners get a copy of the detail, so nothing that they do to it reaches the game. */
const spiderEvent = ({ type, detail }: DealerEvent): CustomEvent =>
  new CustomEvent(type, {
    detail: structuredClone(detail),
    bubbles: true,
    composed: true,
    cancelable: type.startsWith('spider-before-'),
  });

/** Whether `DOMContentLoaded` is still to come. Module and deferred scripts run before it, once the page is parsed. */
function hasScriptsToRun({ readyState, defaultView }: Document): boolean {
  if (readyState !== 'interactive') return readyState === 'loading';
  const [timing] = (defaultView?.performance.getEntriesByType('navigation') ?? []) as PerformanceNavigationTiming[];
  return timing?.domContentLoadedEventStart === 0;
}

/**
 * Dispatches the element's events. The first game may be laid out before the script that is to listen has run, so its
 * events are held until the page's scripts have all run, or until another event follows them.
 */
export class EventSender {
  private readonly held: DealerEvent[] = [];
  private isFirst = true;
  private isHolding = false;

  constructor(private readonly element: HTMLElement) {}

  /** Returns false if a listener refused the event. */
  send(event: DealerEvent): boolean {
    if (this.isFirst && hasScriptsToRun(this.element.ownerDocument)) this.hold();
    this.isFirst = false;
    if (this.isHolding) {
      this.held.push(event);
      return true;
    }
    this.release();
    return this.element.dispatchEvent(spiderEvent(event));
  }

  readonly release = (): void => {
    while (this.held.length > 0) this.element.dispatchEvent(spiderEvent(this.held.shift()!));
  };

  /** The dealer sends all the events of one change together, so a microtask comes after the last. */
  private hold(): void {
    this.isHolding = true;
    queueMicrotask(() => (this.isHolding = false));
    this.element.ownerDocument.addEventListener('DOMContentLoaded', this.release, { once: true });
  }
}
