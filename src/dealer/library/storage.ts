import { Library } from '../../storage/library.js';
import type { TablePlace } from '../../storage/line.js';
import { Store, type OpenArea } from '../../storage/store.js';
import { SessionGame } from '../../storage/tab.js';
import type { Send, Updates } from '../core/feature.js';
import type { State } from '../core/state.js';
import type { NoticeAction } from '../play/notices.js';
import { placeOf, type TableOptions } from '../core/options.js';
import type { Surroundings } from '../core/surroundings.js';

export type DataAction = { type: 'data-changed' } | { type: 'announce-data' };

export const dataUpdates: Updates<DataAction, State> = {
  'data-changed': (state) => ({ ...state, dataChanged: true }),
  'announce-data': (state) => ({ ...state, dataChanged: false }),
};

/** Each gives what the page's `storage` and `storage-key` name at the time. */
export interface Storage {
  library(): Library;
  tab(): SessionGame;
  place(options: TableOptions): TablePlace;
}

type Opened = { library: Library; tab: SessionGame };

export function openStorage(
  options: () => TableOptions,
  outside: Pick<Surroundings, 'siteArea' | 'tabArea' | 'ordinal' | 'twinsBefore' | 'date'>,
  send: Send<NoticeAction | DataAction>,
): Storage {
  const opened = new Map<string, Opened>();
  // Storage is also read by the view and by getters, which must not change the state as they go.
  const sendSoon: typeof send = (action) => queueMicrotask(() => send(action));

  function open({ storage, storageKey }: TableOptions): Opened {
    const area = (given: OpenArea): OpenArea | null => (storage === 'local' ? given : null);
    const site = new Store(storageKey, area(outside.siteArea), {
      onChange: () => sendSoon({ type: 'data-changed' }),
      onSetAside: ({ code, message }) => sendSoon({ type: 'error', code, message, notice: { code: 'corrupt-record' } }),
    });
    const tab = new Store(storageKey, area(outside.tabArea));
    return { library: new Library(site, outside.date), tab: new SessionGame(tab, outside.ordinal) };
  }

  function current(): Opened {
    const key = `${options().storage} ${options().storageKey}`;
    if (!opened.has(key)) opened.set(key, open(options()));
    return opened.get(key)!;
  }

  return {
    library: () => current().library,
    tab: () => current().tab,
    place: (given) => placeOf(given, outside.twinsBefore),
  };
}
