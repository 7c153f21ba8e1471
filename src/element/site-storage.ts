import type { StorageArea, StorageChange } from '../storage/store.js';

type Listener = (change: StorageChange) => void;

/** The browser tells a window of other windows' writes only, so elements on one page tell each other. */
const watchers = new Map<SiteStorage, Listener>();

/** One element's access to `localStorage`. Each use throws where the browser forbids storage. */
export class SiteStorage implements StorageArea {
  get length(): number {
    return localStorage.length;
  }

  key(index: number): string | null {
    return localStorage.key(index);
  }

  getItem(key: string): string | null {
    return localStorage.getItem(key);
  }

  setItem(key: string, newValue: string): void {
    const oldValue = this.getItem(key);
    localStorage.setItem(key, newValue);
    for (const [other, listener] of watchers)
      if (other !== this) queueMicrotask(() => listener({ key, oldValue, newValue }));
  }

  /** A record is only removed along with the writing of another, so there is nothing more to tell. */
  removeItem(key: string): void {
    localStorage.removeItem(key);
  }

  /** Tells of what other tabs and elements write, until `signal` aborts. */
  watch(listener: Listener, signal: AbortSignal): void {
    // Frames of one tab also hear of each other's `sessionStorage`.
    const onStorage = (event: StorageEvent): unknown => event.storageArea === localStorage && listener(event);
    watchers.set(this, listener);
    addEventListener('storage', onStorage);
    signal.addEventListener('abort', () => {
      watchers.delete(this);
      removeEventListener('storage', onStorage);
    });
  }
}
