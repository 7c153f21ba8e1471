import type { DealerEvent, EventDetails } from '../dealer/events.js';

/** The element's events by name. All bubble and are composed. */
export type SpiderEventMap = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

/** Listeners get a copy of the detail, so nothing that they do to it reaches the game. */
export const spiderEvent = ({ type, detail }: DealerEvent): CustomEvent =>
  new CustomEvent(type, {
    detail: structuredClone(detail),
    bubbles: true,
    composed: true,
    cancelable: type === 'spider-before-move',
  });
