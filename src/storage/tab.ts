import type { Game } from '../game/game.js';
import { readRecord, writeRecord } from './record.js';
import type { Store } from './store.js';
import {
  readStored,
  readStoredV1,
  toStored,
  type LineMetadata,
  type TablePlace,
  type StoredGame,
} from './stored-game.js';

/**
 * The game on one element's table, noted in `sessionStorage` so that a reload finds it whatever other tabs have played.
 * `ordinal` tells apart elements on one page that have the same `id`, or none.
 */
export class SessionGame {
  constructor(
    private readonly tab: Store,
    private readonly site: Store,
    private readonly ordinal: () => number,
  ) {}

  /** A note that cannot be read is passed over: the library has the game too. */
  read(place: TablePlace): StoredGame | null {
    try {
      const text = this.tab.get(this.nameOf(place));
      if (text !== null) return readStored(readRecord('game', text));
      // Version 1 noted the name of a record in `localStorage`.
      const name = this.tab.get(`game:${place.slot}:${this.ordinal()}`);
      return name === null ? null : readStoredV1(name, readRecord('game', this.site.get(name)!));
    } catch {
      return null;
    }
  }

  write(game: Game, label: LineMetadata): void {
    this.tab.set(this.nameOf(label), writeRecord('game', toStored(game, label)));
  }

  private nameOf({ element }: TablePlace): string {
    return `table:${this.ordinal()}:${element}`;
  }
}
