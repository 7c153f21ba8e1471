// Gives each service what it needs, and no more.

import { coachServices } from './coach/index.js';
import { EngineLink } from './core/engine-link.js';
import { soon, task, type Send, type Service } from './core/feature.js';
import type { Surroundings } from './core/surroundings.js';
import { libraryServices } from './library/index.js';
import type { Saver } from './library/saving.js';
import type { Storage } from './library/storage.js';
import { dealServices, DealSupply } from './start/deals.js';
import { pageServices } from './start/page.js';
import { startServices } from './start/start.js';
import { studyServices } from './study/index.js';
import type { Action } from './update.js';

const ENGINE_ERROR_CODES = { failed: 'engine-failed', 'not-loaded': 'load-failed', unavailable: 'engine-unavailable' };

/** In the order in which they are told of a change. `offer` sends an action unless the page refuses it. */
export function createServices(
  outside: Surroundings,
  storage: Storage,
  saver: Saver,
  send: Send<Action>,
  offer: (action: Action) => boolean,
): Service[] {
  const engine = new EngineLink(outside.loadEngine, (fault, { message }) => {
    send({ type: 'engine-fault', fault });
    send({ type: 'error', code: ENGINE_ERROR_CODES[fault], message });
  });
  // An element that is moved to another parent is attached again before the microtask, and so keeps its engine.
  const releaseEngine = task(
    (state) => (state.attached || (!state.isReady && state.request) ? null : {}),
    (_, signal) => soon(signal, () => engine.release()),
  );
  const supply = new DealSupply(engine, outside.random);
  return [
    ...libraryServices(storage, saver, engine, outside, send),
    ...pageServices(storage.library, outside.date, send),
    ...startServices({ ...storage, today: outside.date }, supply, send),
    ...coachServices(engine, send, offer),
    ...dealServices(supply),
    ...studyServices(engine, outside, send),
    releaseEngine,
  ];
}
