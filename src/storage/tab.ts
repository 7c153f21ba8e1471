import { isReadable, readLine, type StoredLine } from './line.js';
import { upgradeLine } from './migrate.js';
import { parseFields } from './record.js';
import type { Store } from './store.js';

/** The game that a tab had on the table, for a reload. */
export interface TabGame {
  line: StoredLine;
  /** The table's slot, with any link in it. */
  address: string;
  paused: boolean;
}

/** Notes one element's game in `sessionStorage`. `ordinal` tells apart elements that have the same `id`, or none. */
export class SessionGame {
  constructor(
    private readonly store: Store,
    private readonly ordinal: () => number,
  ) {}

  /** A note that cannot be read is passed over: the library has the game too. */
  read(element: string): TabGame | null {
    try {
      const fields = parseFields(this.store.get(this.nameOf(element)) ?? '');
      const { line = upgradeLine(fields), address = fields.slot, paused } = fields;
      const read = { key: '', ...readLine(line as typeof fields) };
      return isReadable(read) ? { line: read, address: String(address), paused: paused === true } : null;
    } catch {
      return null;
    }
  }

  write(element: string, game: TabGame): void {
    this.store.set(this.nameOf(element), JSON.stringify(game));
  }

  private nameOf(element: string): string {
    return `table:${this.ordinal()}:${element}`;
  }
}
