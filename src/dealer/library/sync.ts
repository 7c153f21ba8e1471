// What other tabs and devices do to the library: taking it in, following it, and telling the page.

import { sameFields } from '../../game/same-fields.js';
import { after, onCommand, task, type Send, type Service } from '../core/feature.js';
import type { GameToOpen } from '../core/request.js';
import type { Ready } from '../core/state.js';
import type { Surroundings } from '../core/surroundings.js';
import { latestOf } from '../start/choose.js';
import { resume, resumeFirst, type ResumeTools } from '../start/resume.js';
import type { StartAction } from '../start/start.js';
import type { Saver } from './saving.js';
import type { SettingsCommand } from './settings.js';
import type { DataAction } from './storage.js';

const DATA_EVENT_INTERVAL_MS = 1000;
/** Two clocks that ran side by side differ by less than this. */
const CLOCK_SLACK_MS = 500;

/** Another device's data has been merged, or another tab has written. */
export type SyncCommand = { type: 'merged' } | { type: 'written-elsewhere' };

export function syncServices(
  tools: ResumeTools & Pick<Surroundings, 'now' | 'watchSiteArea'>,
  saver: Saver,
  send: Send<SyncCommand | DataAction | StartAction | SettingsCommand>,
): Service[] {
  const { library, now } = tools;
  let mayBeBehind = false;

  /** The game on the table, if it has gone further elsewhere. A locked one includes other games of its cards. */
  function laterGame({ game, appliedOptions }: Ready): GameToOpen | null {
    saver.flush();
    const { line } = saver;
    const found = appliedOptions.locked
      ? resume(tools, appliedOptions, { game })
      : line && resumeFirst(library(), [latestOf(line, library().lines.all())]);
    if (!found?.line?.order) return null;
    const isSame = (['id', 'moves', 'actions', 'status'] as const).every((name) => found.line![name] === line?.[name]);
    const isAhead = found.game.hintCount > game.hintCount || found.game.elapsedMs > game.elapsedMs + CLOCK_SLACK_MS;
    return !isSame || (isAhead && appliedOptions.locked) ? found : null;
  }

  const takeIn = onCommand<SyncCommand>({
    merged() {
      send({ type: 'read-settings' });
      mayBeBehind = true;
    },
    'written-elsewhere'(_, { chosenSettings, options }) {
      if (!sameFields(library().settings.chosen, chosenSettings)) send({ type: 'read-settings' });
      // A locked table follows the other tabs too, or each would have its own ration of hints.
      mayBeBehind ||= options.locked;
    },
  });

  // It waits for a study to end, since laying a game out would close that.
  const follow: Service = (state) => {
    if (!mayBeBehind || (state.isReady && state.study)) return;
    mayBeBehind = false;
    const later = state.isReady && laterGame(state);
    if (!later) return;
    const arrival = { ...later, paused: state.paused && !later.game.won, named: state.options.locked };
    send({ type: 'start', request: { kind: 'game', arrival } });
  };

  const watchOthers = task(
    ({ attached, options }) => (attached && options.storage === 'local' ? {} : null),
    (_, signal) =>
      tools.watchSiteArea((change) => {
        if (library().isChangedBy(change)) send({ type: 'data-changed' });
        if (library().holds(change)) send({ type: 'written-elsewhere' });
      }, signal),
  );

  let announcedAt = -Infinity;
  const announceData = task(
    ({ dataChanged, attached }) => (dataChanged && attached ? {} : null),
    (_, signal) =>
      after(Math.max(0, announcedAt + DATA_EVENT_INTERVAL_MS + 1 - now()), signal, () => {
        announcedAt = now();
        send({ type: 'announce-data' });
      }),
  );

  return [takeIn, follow, watchOthers, announceData];
}
