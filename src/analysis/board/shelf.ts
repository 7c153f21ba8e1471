// Every game that has been entered under one storage key. A record is never written over: a change is a new record, and
// the old one goes once that is stored. So two tabs that change one game end with a game each.

import { randomId } from '../../game/game.js';
import type { StorageArea } from '../../storage/store.js';
import { FORMAT, readWork, writeWork, type Work } from './work.js';

/** The characters that the games may take: a tenth of what browsers give a site. */
export const SHELF_BUDGET = 500_000;

/** Either may throw when it is used. */
export interface Areas {
  localStorage: StorageArea;
  sessionStorage: StorageArea;
}

export interface ShelvedWork {
  key: string;
  work: Work;
}

/** A record that `localStorage` has not taken, and the key of the one there that it is to replace. */
interface Waiting {
  text: string;
  replaces: string | null;
}

/** Undefined where storage is full or off, or holds something else. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** When a game was last changed. */
export const timeOf = (key: string): number => parseInt(key);

export class Shelf {
  private readonly prefix: string;
  /** They are noted for the tab too, so they outlast a reload. */
  private readonly waiting = new Map<string, Waiting>();
  /** The notes that `sessionStorage` has not taken. */
  private readonly notes = new Map<string, string>();

  constructor(
    storageKey: string,
    /** Null keeps the games in memory by choice. */
    private readonly areas: Areas | null,
  ) {
    this.prefix = `${FORMAT}:${encodeURIComponent(storageKey)}:`;
    attempt(() => {
      for (const [key, { text, replaces }] of this.readNote('waiting') as [string, Waiting][])
        if (typeof text === 'string') this.waiting.set(key, { text, replaces });
    });
    this.store();
  }

  /** Whether every game is where it is meant to be. */
  get isSaved(): boolean {
    return !this.areas || this.waiting.size === 0;
  }

  get isEmpty(): boolean {
    return this.records().size === 0;
  }

  /** The latest first. Records that cannot be read are passed over, and left as they are. */
  *games(): Generator<ShelvedWork, undefined> {
    for (const [key, text] of [...this.records()].sort(([a], [b]) => timeOf(b) - timeOf(a))) {
      const work = readWork(text);
      if (work) yield { key, work };
    }
  }

  /** The key of a game that is just like this one. */
  find(work: Work): string | null {
    const wanted = writeWork(work);
    return [...this.records()].find(([, text]) => text === wanted)?.[0] ?? null;
  }

  /** Adds a game, in the place of `old` if that is given. Returns its key. */
  put(work: Work, old: string | null = null): string {
    const key = `${Date.now()}-${randomId()}`;
    this.waiting.set(key, { text: writeWork(work), replaces: old && this.stopWaiting(old) });
    this.store();
    return key;
  }

  remove(key: string): void {
    const stored = this.stopWaiting(key);
    if (stored) attempt(() => this.areas!.localStorage.removeItem(this.prefix + stored));
    this.store();
  }

  /** What this tab has noted under a name. */
  readNote(name: string): unknown {
    return attempt(() => JSON.parse(this.notes.get(name) ?? this.areas!.sessionStorage.getItem(this.prefix + name)!));
  }

  writeNote(name: string, note: unknown): void {
    const text = JSON.stringify(note);
    this.notes.set(name, text);
    attempt(() => {
      // If the new note does not fit, a reload must not find the old.
      this.areas!.sessionStorage.removeItem(this.prefix + name);
      this.areas!.sessionStorage.setItem(this.prefix + name, text);
      this.notes.delete(name);
    });
  }

  /** Returns the key under which the game was last stored, if it ever was. */
  private stopWaiting(key: string): string | null {
    const { replaces = key } = this.waiting.get(key) ?? {};
    this.waiting.delete(key);
    return replaces;
  }

  private stored(): Map<string, string> {
    const records = new Map<string, string>();
    attempt(() => {
      const area = this.areas!.localStorage;
      for (let index = 0; index < area.length; index++) {
        const key = area.key(index)!;
        if (key.startsWith(this.prefix)) records.set(key.slice(this.prefix.length), area.getItem(key)!);
      }
    });
    return records;
  }

  private records(): Map<string, string> {
    const records = this.stored();
    for (const [key, { text, replaces }] of this.waiting) records.set(key, text).delete(replaces!);
    return records;
  }

  /** Stores each waiting record for which there is room. No game is dropped to make room. */
  private store(): void {
    for (const [key, { text, replaces }] of this.waiting) {
      const after = this.stored().set(key, text);
      after.delete(replaces!);
      const size = [...after].reduce((sum, record) => sum + this.prefix.length + record.join('').length, 0);
      if (size > SHELF_BUDGET) continue;
      attempt(() => {
        this.areas!.localStorage.setItem(this.prefix + key, text);
        if (replaces) this.areas!.localStorage.removeItem(this.prefix + replaces);
        this.waiting.delete(key);
      });
    }
    this.writeNote('waiting', [...this.waiting]);
  }
}

const shelves = new Map<string, Shelf>();

/** The boards of a page share a shelf, so what is only in memory outlasts a dialog. */
export function pageShelf(storageKey: string, isStored: boolean): Shelf {
  const name = `${isStored}:${storageKey}`;
  if (!shelves.has(name)) shelves.set(name, new Shelf(storageKey, isStored ? window : null));
  return shelves.get(name)!;
}
