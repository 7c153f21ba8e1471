// The `spider-solitaire` entry: defines `<spider-solitaire>`, and exports its class and types.

import type { SpiderEventMap } from './element/events.js';
import { SpiderSolitaire } from './element/spider-solitaire.js';

export { SpiderSolitaire, type SpiderEventMap };
export type { ChangeCause } from './dealer/core/event-types.js';
export type { NewGameOptions } from './dealer/core/request.js';
export type { GameSummary } from './game/library.js';
export type { Settings } from './game/settings.js';
export type {
  GameFacts,
  GameState,
  TableHint as Hint,
  MoveSource,
  Statistics,
  StuckReason,
  SuitStatistics,
} from './game/state.js';
export type { Stage } from './plans/types.js';
export type { Card } from './rules/cards.js';
export type { Column, Move, Position, Rules } from './rules/position.js';
export type { Messages } from './view/index.js';

const TAG = 'spider-solitaire';

// A server may have no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, SpiderSolitaire);

const defined = globalThis.customElements?.get(TAG) as typeof SpiderSolitaire | undefined;

/** Adds a language, or rewords one. If the script was loaded twice, it goes to the copy that defined the element. */
export const addLanguage = defined?.addLanguage ?? SpiderSolitaire.addLanguage;

declare global {
  interface HTMLElementTagNameMap {
    'spider-solitaire': SpiderSolitaire;
  }

  // The events bubble, so they are typed on documents and windows as well as on every element.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SpiderEventMap {}
}
