import { isReadable, readLine, type StoredLine } from './line.js';
import { upgradeLine } from './migrate.js';
import { parseFields } from './record.js';
import type { Store } from './store.js';

/** The game that a tab had on the table, for a reload. */
export interface TabGame {
  line: StoredLine;
  /** The table's slot, with any link in it. */
  address: string;
  /** The slot without that link, once the player has gone on to another game. A page may then drop the link. */
  plainAddress?: string;
  paused: boolean;
}

export const isAtAddress = (tab: TabGame | null, slot: string): tab is TabGame =>
  tab?.address === slot || tab?.plainAddress === slot;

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
      const { line = upgradeLine(fields), address = fields.slot, plainAddress = address, paused } = fields;
      const read = { key: '', ...readLine(line as typeof fields) };
      if (!isReadable(read)) return null;
      return { line: read, address: String(address), plainAddress: String(plainAddress), paused: paused === true };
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
