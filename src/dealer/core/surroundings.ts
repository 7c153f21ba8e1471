import type { InnerEngine } from '../../engine/types.js';
import type { Position } from '../../rules/position.js';
import type { OpenArea, StorageChange } from '../../storage/store.js';
import type { DealerEvent } from './event-types.js';

/** What the dealer is given of the world outside: the element supplies it, and tests stand in for it. */
export interface Surroundings {
  loadEngine(): Promise<InnerEngine>;
  /** Storage for the whole site, and for this tab alone. */
  siteArea: OpenArea;
  tabArea: OpenArea;
  /** Tells of what other tabs and elements write to `siteArea`, until `signal` aborts. */
  watchSiteArea(onChange: (change: StorageChange) => void, signal: AbortSignal): void;
  /** This element's number, from 0, among those on the page that have the same `id`, or none. */
  ordinal(): number;
  /** How many elements before this one on the page have no `id` either, and ask for the same game. */
  twinsBefore(slot: string): number;
  /** Whole milliseconds on a clock that only goes forward. */
  now(): number;
  date(): Date;
  /** From 0 up to 1. It picks random deals. */
  random(): number;
  /** The page is hidden, or the element is not displayed. */
  isHidden(): boolean;
  /** The page that shared links open, or null if there is none that could. */
  sharePage(): string | null;
  download(name: string, text: string): void;
  /** Opens the analysis board, which sees only what shows of the position. */
  analyse(subject: { position: Position; copies: boolean }): void;
  /** Returns false if a listener refused the event. */
  emit(event: DealerEvent): boolean;
  /** The model has changed. */
  redraw(): void;
}
