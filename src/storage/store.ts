import { randomId } from '../game/game.js';
import { SpiderError } from '../rules/errors.js';
import { readRecord, type Fields, type Kind } from './record.js';

/** What is needed of `localStorage` and `sessionStorage`. */
export type StorageArea = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Gives a storage area, or null for none. It may throw, as the browser's own getter does in a sandbox. */
export type OpenArea = () => StorageArea | null;

/** The records under one storage key. What the browser will not keep is kept in memory. */
export class Store {
  private readonly prefix: string;
  private readonly memory = new Map<string, string>();
  /** Unreadable records that could not be moved. They stay where they are, neither read nor written. */
  private readonly untouchable = new Set<string>();

  constructor(
    key: string,
    private readonly openArea: OpenArea,
    private readonly onSetAside?: (error: SpiderError) => void,
  ) {
    this.prefix = `spider-solitaire:${key.replace(/[%:]/g, encodeURIComponent)}:`;
  }

  /** The result of `use`, or undefined if storage is absent, forbidden or full. */
  private attempt<Result>(use: (area: StorageArea) => Result): Result | undefined {
    try {
      const area = this.openArea();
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

  /** Returns whether the text will outlive the page. */
  set(name: string, text: string): boolean {
    const kept = !this.untouchable.has(name) && this.write(name, text);
    if (kept) this.memory.delete(name);
    else this.memory.set(name, text);
    return kept;
  }

  remove(name: string): void {
    this.memory.delete(name);
    if (!this.untouchable.has(name)) this.attempt((area) => area.removeItem(this.prefix + name));
  }

  names(start: string): string[] {
    const keys = this.attempt((area) => Array.from({ length: area.length }, (_, index) => area.key(index)!)) ?? [];
    const stored = keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
    return [...new Set([...stored, ...this.memory.keys()])].filter((name) => name.startsWith(start));
  }

  /** A record as `parse` reads it, or null. One that cannot be read is set aside and reported. */
  read<Value>(name: string, kind: Kind, parse: (fields: Fields) => Value): Value | null {
    const text = this.get(name);
    if (text === null) return null;
    try {
      return parse(readRecord(kind, text));
    } catch (error) {
      if (this.write(`set-aside:${name}:${randomId()}`, text)) this.remove(name);
      else this.untouchable.add(name);
      const { code, message } = error as SpiderError;
      const problem = code === 'newer-version' ? 'newer-record' : 'corrupt-record';
      this.onSetAside?.(new SpiderError(problem, `The stored ${kind} record was set aside: ${message}`));
      return null;
    }
  }
}
