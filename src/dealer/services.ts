// Gives each service what it needs, and no more.

import { EngineLink } from './engine-link.js';
import type { Send, Service } from './feature.js';
import { analysisServices } from './features/analysis.js';
import { autoplayServices } from './features/autoplay.js';
import { carryServices } from './features/carry.js';
import { dealServices, DealSupply } from './features/deals.js';
import { fileServices } from './features/files.js';
import { guideServices } from './features/guide.js';
import { hintServices } from './features/hints.js';
import { libraryServices } from './features/library.js';
import { pageServices } from './features/page.js';
import { peekServices } from './features/peek.js';
import { reportServices } from './features/report.js';
import { resultServices } from './features/results.js';
import { reviewServices } from './features/review.js';
import type { Saver } from './features/saving.js';
import { settingsServices } from './features/settings.js';
import { solverServices } from './features/solver.js';
import { startServices } from './features/start.js';
import { trialServices } from './features/trial.js';
import type { Storage } from './storage.js';
import type { Surroundings } from './surroundings.js';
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
  const { library, tab } = storage;
  const { sharePage, download, now, watchSiteArea } = outside;
  const engine = new EngineLink(outside.loadEngine, (fault, { message }) => {
    send({ type: 'engine-fault', fault });
    send({ type: 'error', code: ENGINE_ERROR_CODES[fault], message });
  });
  const supply = new DealSupply(engine, outside.random);
  return [
    // The game is saved before anything looks for it in the library.
    ...saver.services,
    ...settingsServices(library, send),
    ...pageServices(library, send),
    ...startServices({ library, tab, supply, today: outside.date }, send),
    ...resultServices(library, engine, send),
    ...libraryServices({ library, now, watchSiteArea, tableLabel: () => saver.label }, send),
    ...fileServices({ library, sharePage, download }, send),
    ...analysisServices(engine, send),
    ...hintServices(engine, send),
    ...solverServices(engine, send),
    ...dealServices(supply),
    ...peekServices(engine, send),
    ...autoplayServices(send),
    ...guideServices(send, offer),
    ...carryServices(engine, send),
    ...reviewServices(send),
    ...reportServices(library, engine, send),
    ...trialServices(engine, send),
  ];
}
