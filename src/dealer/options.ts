import type { Settings } from '../game/settings.js';
import type { Engine } from '../engine/types.js';
import type { Position } from '../rules/position.js';
import type { OpenArea } from '../storage/store.js';
import type { EventDetails } from './events.js';

/** What the page asks for. */
export interface TableOptions {
  /** Settings that the page holds, over the player's own. */
  fixed: Partial<Settings>;
  deal?: number | 'daily';
  /** In place of `deal`. */
  startPosition?: Position;
  /** The code of a shared link, in place of both. */
  link?: string;
  assist: 'full' | 'hints' | 'none';
  toolbar: 'full' | 'none';
  readonly: boolean;
  cardImages?: string;
  storage: 'local' | 'none';
  storageKey: string;
  /** The element's `id`, which keeps its stored game apart from its neighbours'. */
  id: string;
}

export const DEFAULT_OPTIONS: TableOptions = {
  fixed: {},
  assist: 'full',
  toolbar: 'full',
  readonly: false,
  storage: 'local',
  storageKey: 'default',
  id: '',
};

/** All that the dealer needs of the world outside: the element supplies it, and tests stand in for it. */
export interface Surroundings {
  loadEngine(): Promise<Engine>;
  /** Storage for the whole site, and for this tab alone. */
  siteArea: OpenArea;
  tabArea: OpenArea;
  isHidden(): boolean;
  /** The page that shared links open. */
  sharePage(): string;
  download(name: string, text: string): void;
  /** Returns false if a listener refused the event. */
  emit<Type extends keyof EventDetails>(type: Type, detail: EventDetails[Type]): boolean;
  /** The model has changed. */
  redraw(): void;
}
