import { hash } from '../../game/hash.js';
import type { Settings } from '../../game/settings.js';
import type { Position } from '../../rules/position.js';
import type { TablePlace } from '../../storage/line.js';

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
  locked: boolean;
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
  locked: false,
  storage: 'local',
  storageKey: 'default',
  id: '',
};

/** The link, position or deal that the page names, if any. */
export const namedGame = ({ link, startPosition, deal }: TableOptions): unknown => link ?? startPosition ?? deal;

/** A hash of the element's `id` and the game that it asks for. Stored games are found by it, so it must never change. */
export function slotOf(options: TableOptions): string {
  const { storageKey, id, fixed, locked } = options;
  const game = namedGame(options) ?? fixed.difficulty;
  const parts = [storageKey, id, game, fixed.suits, Boolean(fixed.relaxed), Boolean(fixed.faceUp)];
  // A locked table must not go on with a game that the player chose before the page locked it.
  return hash(JSON.stringify(locked ? [...parts, 'locked'] : parts));
}

/** A link is left out: a game that is played under one is found again at the page's plain address. */
export function placeOf(options: TableOptions, twinsBefore: (slot: string) => number): TablePlace {
  const { id, locked } = options;
  const slot = slotOf({ ...options, link: undefined });
  // A locked game is one and the same wherever it is shown.
  return { element: id, slot, twin: locked ? 0 : twinsBefore(slot), locked, link: null };
}

/** Whether the page asks for the day's deal. */
export const isDaily = (options: TableOptions): boolean => namedGame(options) === 'daily';
