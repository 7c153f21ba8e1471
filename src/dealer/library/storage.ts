import type { NoticeCode } from '../../game/model.js';
import { Library } from '../../storage/library.js';
import { Store, type OpenArea } from '../../storage/store.js';
import { SessionGame } from '../../storage/tab.js';
import type { Send } from '../core/feature.js';
import type { DataAction } from './games.js';
import type { NoticeAction } from '../play/notices.js';
import type { TableOptions } from '../core/options.js';
import type { Surroundings } from '../core/surroundings.js';

/** Each gives what the page's `storage` and `storage-key` name at the time. */
export interface Storage {
  library(): Library;
  tab(): SessionGame;
}

type Opened = { library: Library; tab: SessionGame };

/** The latest date that any element on the page has given a game, so that no two are played at the same moment. */
let latestDate = 0;

export function openStorage(
  options: () => TableOptions,
  outside: Pick<Surroundings, 'siteArea' | 'tabArea' | 'ordinal' | 'date'>,
  send: Send<NoticeAction | DataAction>,
): Storage {
  const opened = new Map<string, Opened>();
  const nextDate = (): number => (latestDate = Math.max(outside.date().getTime(), latestDate + 1));
  // Storage is also read by the view and by getters, which must not change the state as they go.
  const sendSoon: typeof send = (action) => queueMicrotask(() => send(action));

  function open({ storage, storageKey }: TableOptions): Opened {
    const area = (given: OpenArea): OpenArea | null => (storage === 'local' ? given : null);
    const site = new Store(storageKey, area(outside.siteArea), ({ code, message }) =>
      sendSoon({ type: 'error', code, message, notice: { code: code as NoticeCode } }),
    );
    return {
      library: new Library(site, nextDate, () => send({ type: 'data-changed' })),
      tab: new SessionGame(new Store(storageKey, area(outside.tabArea)), site, outside.ordinal),
    };
  }

  function current(): Opened {
    const key = `${options().storage} ${options().storageKey}`;
    if (!opened.has(key)) opened.set(key, open(options()));
    return opened.get(key)!;
  }

  return { library: () => current().library, tab: () => current().tab };
}
