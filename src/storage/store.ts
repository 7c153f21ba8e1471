import { randomId } from '../game/game.js';
import { SpiderError } from '../rules/errors.js';

/** What is needed of `localStorage` and `sessionStorage`. */
export type StorageArea = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Gives a storage area, or null for none. It may throw, as the browser's own getter does in a sandbox. */
export type OpenArea = () => StorageArea | null;

/** A write to a storage area, as a `storage` event tells of it. The key is null if all was cleared. */
export type StorageChange = Pick<StorageEvent, 'key' | 'oldValue' | 'newValue'>;

/** The characters that one storage key may take: half of what browsers give a site. */
export const BUDGET = 2_500_000;

const SET_ASIDE = 'set-aside:';

interface Write {
  key: string;
  text: string | null;
  old: string | null;
}

const sizeOf = (key: string, text: string | null): number => (text === null ? 0 : key.length + text.length);
const growth = ({ key, text, old }: Write): number => sizeOf(key, text) - sizeOf(key, old);

function apply(area: StorageArea, { key, text, old }: Write): void {
  // A removal first rewrites the record, which throws where storage would not let it be put back.
  area.setItem(key, text ?? old ?? '');
  if (text === null) area.removeItem(key);
}

/** The records under one storage key. What the browser will not keep waits in memory, and is tried again later. */
export class Store {
  private readonly prefix: string;
  /** Null stands for a removal. */
  private waiting = new Map<string, string | null>();
  /** During `atOnce`: whether there is anything to tell of. */
  private batch: { hasNews: boolean } | null = null;
  /** Records that cannot be read and are still in place. They are never written over. */
  private readonly untouchable = new Set<string>();
  /** What each record was last read as, so that one that has not changed is not parsed again. */
  private readonly parsed = new Map<string, { text: string; value: unknown }>();

  constructor(
    key: string,
    /** Null keeps the records in memory by choice. */
    private readonly openArea: OpenArea | null,
    private readonly listeners?: { onChange(): void; onSetAside(error: SpiderError): void },
  ) {
    this.prefix = `spider-solitaire:${key.replace(/[%:]/g, encodeURIComponent)}:`;
  }

  /** Whether a record, or every record, is where it is meant to be. */
  isKept(name?: string): boolean {
    if (name !== undefined) return !this.openArea || !this.waiting.has(name);
    return [...this.waiting.keys()].every((each) => this.isKept(each) || this.untouchable.has(each));
  }

  /** Whether a key of the storage area is that of a record in use here. */
  owns(key: string): boolean {
    return key.startsWith(this.prefix) && !key.startsWith(this.prefix + SET_ASIDE);
  }

  names(start: string): string[] {
    const stored = this.keys().map((key) => key.slice(this.prefix.length));
    const all = [...new Set([...stored, ...this.waiting.keys()])];
    return all.filter((name) => name.startsWith(start) && this.waiting.get(name) !== null);
  }

  get(name: string): string | null {
    if (this.waiting.has(name) || this.untouchable.has(name)) return this.waiting.get(name) ?? null;
    return this.area?.getItem(this.prefix + name) ?? null;
  }

  /** A record as `parse` reads it, or null. A later release's is left as it is, and a damaged one is set aside. */
  read<Value>(name: string, parse: (text: string) => Value): Value | null {
    const text = this.get(name);
    if (text === null) return null;
    try {
      if (this.parsed.get(name)?.text !== text) this.parsed.set(name, { text, value: parse(text) });
      return this.parsed.get(name)!.value as Value;
    } catch (error) {
      if ((error as SpiderError).code === 'newer-version') this.untouchable.add(name);
      else this.setAside(name, error as Error);
      return null;
    }
  }

  set(name: string, text: string, isNews = true): void {
    this.waiting.set(name, text);
    if (this.batch) return void (this.batch.hasNews ||= isNews);
    if (!this.commit([...this.waiting.keys()])) this.commit([name]);
    if (isNews) this.listeners?.onChange();
  }

  /** Writes over a stored record now or never, since a write that waited might land on another tab's. */
  replace(name: string, text: string, isNews = true): boolean {
    const wasKept = this.isKept(name);
    this.set(name, text, isNews);
    return !wasKept || this.isKept(name) || !this.waiting.delete(name);
  }

  /** It waits for every write before it, any of which may be what takes the record's place. */
  remove(name: string): void {
    if (this.untouchable.has(name)) return;
    this.waiting.set(name, null);
    this.parsed.delete(name);
    if (!this.batch) this.commit([...this.waiting.keys()]);
  }

  /** Stores all that `change` writes and removes. If there is no room, or it throws, nothing has changed. */
  atOnce(change: () => void): boolean {
    if (this.batch) return (change(), true);
    const before = new Map(this.waiting);
    const batch = (this.batch = { hasNews: false });
    let isDone = false;
    try {
      change();
      isDone = !this.area || this.commit([...this.waiting.keys()]);
    } finally {
      this.batch = null;
      if (!isDone) this.waiting = before;
    }
    if (isDone && batch.hasNews) this.listeners?.onChange();
    return isDone;
  }

  /** Moves a record out of the way as it is, so that a person may still make use of it. */
  setAside(name: string, cause: Error): void {
    const move = (): void => {
      this.set(`${SET_ASIDE}${name}:${randomId()}`, this.get(name) ?? '');
      this.remove(name);
    };
    if (!this.atOnce(move)) this.untouchable.add(name);
    this.listeners?.onSetAside(
      new SpiderError('corrupt-record', `The stored record ${name} was set aside: ${cause.message}`),
    );
  }

  private get area(): StorageArea | null {
    try {
      const area = this.openArea?.() ?? null;
      // Some browsers refuse storage only when it is used.
      area?.getItem(this.prefix);
      return area;
    } catch {
      return null;
    }
  }

  private keys(): string[] {
    const { area } = this;
    const keys = Array.from({ length: area?.length ?? 0 }, (_, index) => area!.key(index) ?? '');
    return keys.filter((key) => key.startsWith(this.prefix));
  }

  /** A game under way may always grow. Anything else must leave the library within its budget, or smaller. */
  private isInBudget(area: StorageArea, writes: Write[]): boolean {
    const added = writes.reduce((sum, write) => sum + growth(write), 0);
    if (added <= 0 || (writes.length === 1 && writes[0].old !== null)) return true;
    return this.keys().reduce((sum, key) => sum + sizeOf(key, area.getItem(key)), added) <= BUDGET;
  }

  /** Writes all of these waiting records, or none. Those that make room go first. */
  private commit(given: string[]): boolean {
    const { area, prefix } = this;
    if (!area) return false;
    const names = given.filter((name) => !this.untouchable.has(name));
    const writes = names
      .map((name) => ({ key: prefix + name, text: this.waiting.get(name)!, old: area.getItem(prefix + name) }))
      .filter(({ text, old }) => text !== old)
      .sort((a, b) => growth(a) - growth(b));
    if (!this.isInBudget(area, writes)) return false;
    const done: Write[] = [];
    try {
      for (const write of writes) {
        apply(area, write);
        done.unshift(write);
      }
    } catch {
      for (const { key, text, old } of done) apply(area, { key, text: old, old: text });
      return false;
    }
    for (const name of names) this.waiting.delete(name);
    return true;
  }
}
