import { randomId } from '../game/game.js';
import { SpiderError } from '../rules/errors.js';
import { readRecord, type Fields, type Kind } from './record.js';

/** What is needed of `localStorage` and `sessionStorage`. */
export type StorageArea = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Gives a storage area, or null for none. It may throw, as the browser's own getter does in a sandbox. */
export type OpenArea = () => StorageArea | null;

/** A write to a storage area, as a `storage` event tells of it. The key is null if all was cleared. */
export type StorageChange = Pick<StorageEvent, 'key' | 'oldValue' | 'newValue'>;

const SET_ASIDE = 'set-aside:';

/** The records under one storage key. What the browser will not keep waits in memory, and is tried again later. */
export class Store {
  private readonly prefix: string;
  private readonly memory = new Map<string, string>();
  /** Unreadable records that could not be moved. They stay where they are, neither read nor written. */
  private readonly untouchable = new Set<string>();
  /** What each record was last read as, so that one that has not changed is not parsed again. */
  private readonly parsed = new Map<string, { text: string; value: unknown }>();

  constructor(
    key: string,
    /** Null keeps the records in memory by choice. */
    private readonly openArea: OpenArea | null,
    private readonly onSetAside?: (error: SpiderError) => void,
  ) {
    this.prefix = `spider-solitaire:${key.replace(/[%:]/g, encodeURIComponent)}:`;
  }

  /** The result of `use`, or undefined if storage is absent, forbidden or full. */
  private attempt<Result>(use: (area: StorageArea) => Result): Result | undefined {
    try {
      const area = this.openArea?.();
      return area ? use(area) : undefined;
    } catch {
      return undefined;
    }
  }

  private write(name: string, text: string): boolean {
    const written = this.attempt((area) => {
      area.setItem(this.prefix + name, text);
      return true;
    });
    return written ?? false;
  }

  get(name: string): string | null {
    if (this.memory.has(name) || this.untouchable.has(name)) return this.memory.get(name) ?? null;
    return this.attempt((area) => area.getItem(this.prefix + name)) ?? null;
  }

  /** `value` is what `read` would make of the text, where the caller has that at hand. */
  set(name: string, text: string, value?: unknown): void {
    if (value !== undefined) this.parsed.set(name, { text, value });
    this.memory.delete(name);
    if (this.untouchable.has(name) || !this.write(name, text)) this.memory.set(name, text);
    else this.retry();
  }

  /** Whether a record, or every record, is where it is meant to be. */
  isKept(name?: string): boolean {
    if (!this.openArea) return true;
    return name === undefined ? this.memory.size === 0 : !this.memory.has(name);
  }

  /** Whether a key of the storage area is that of a record in use here. */
  owns(key: string): boolean {
    return key.startsWith(this.prefix) && !key.startsWith(this.prefix + SET_ASIDE);
  }

  /** Writes what waits in memory, as far as there is room. */
  private retry(): void {
    for (const [name, text] of this.memory) {
      if (this.untouchable.has(name)) continue;
      if (!this.write(name, text)) return;
      this.memory.delete(name);
    }
  }

  remove(name: string): void {
    this.memory.delete(name);
    this.parsed.delete(name);
    if (!this.untouchable.has(name)) this.attempt((area) => area.removeItem(this.prefix + name));
  }

  names(start: string): string[] {
    const keys = this.attempt((area) => Array.from({ length: area.length }, (_, index) => area.key(index) ?? '')) ?? [];
    const stored = keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
    return [...new Set([...stored, ...this.memory.keys()])].filter((name) => name.startsWith(start));
  }

  /** A record as `parse` reads it, or null. One that cannot be read is set aside and reported. */
  read<Value>(name: string, kind: Kind, parse: (fields: Fields) => Value): Value | null {
    const text = this.get(name);
    if (text === null) return null;
    try {
      if (this.parsed.get(name)?.text !== text) this.parsed.set(name, { text, value: parse(readRecord(kind, text)) });
      return this.parsed.get(name)!.value as Value;
    } catch (error) {
      this.setAside(name, kind, error as Error);
      return null;
    }
  }

  /** Moves a record out of the way as it is, so that a later release or a person may still make use of it. */
  setAside(name: string, kind: Kind, cause: Error): void {
    const text = this.get(name);
    if (text === null) return;
    if (this.write(`${SET_ASIDE}${name}:${randomId()}`, text)) this.remove(name);
    else this.untouchable.add(name);
    const code = (cause as SpiderError).code === 'newer-version' ? 'newer-record' : 'corrupt-record';
    this.onSetAside?.(new SpiderError(code, `The stored ${kind} record was set aside: ${cause.message}`));
  }
}
