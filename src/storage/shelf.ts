import { randomId, type Game } from '../game/game.js';
import type { Settings } from '../game/settings.js';
import { readInteger, readRecord } from './record.js';
import { gameFrom, writeSave } from './save.js';
import type { Store } from './store.js';

const MAX_GAMES = 20;
const GAMES = 'game:';

/** The seats that elements on this page hold. Two that ask for the same slot get seats 0 and 1. */
const takenSeats = new Set<string>();
/** Keeps games in order even when they are played within one millisecond. */
let lastPlayedAt = 0;

/** 64-bit FNV-1a, to keep keys short. */
function hash(text: string): string {
  let value = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    value = BigInt.asUintN(64, (value ^ BigInt(byte)) * 0x100000001b3n);
  return value.toString(36);
}

const slotOf = (name: string): string => name.slice(0, name.lastIndexOf(':') + 1);

/**
 * Where one element keeps its game. A slot stands for an element's id and the game that its page asks for, and holds a
 * record for each tab that has played there. A tab notes which record is its own and writes to no other, so a second
 * tab forks the game and a reload finds the right one.
 */
export class Shelf {
  private readonly slot: string;
  private seat = '';
  /** The record that this shelf may write, and its text when last seen. */
  private own?: { name: string; text: string | null };
  /** When the game on this shelf was last played. */
  private playedAt = 0;

  constructor(
    private readonly store: Store,
    private readonly tabStore: Store,
    request: string,
  ) {
    this.slot = `${GAMES}${hash(request)}:`;
  }

  takeSeat(): void {
    if (this.seat) return;
    let number = 0;
    while (takenSeats.has(this.slot + number)) number++;
    takenSeats.add((this.seat = this.slot + number));
  }

  leaveSeat(): void {
    takenSeats.delete(this.seat);
    this.seat = '';
  }

  /** This tab's own game in the slot, or else the latest that anyone has started there. */
  find(): Game | null {
    // Reading a damaged record sets it aside, and the player hears of it even if a sound fork is at hand.
    for (const name of this.store.names(this.slot)) if (this.dateOf(name) === Infinity) this.read(name);
    const noted = this.tabStore.get(this.seat);
    const own = noted?.startsWith(this.slot) ? this.read(noted) : null;
    if (own) {
      this.own = { name: noted!, text: this.store.get(noted!) };
      return own;
    }
    for (const name of this.latestFirst(this.slot)) {
      const game = this.read(name);
      if (game) return game.started || game.assisted ? game : null;
    }
    return null;
  }

  /**
   * Returns whether the game will outlive the page. `played` is false when only its clock has moved: a tab that was
   * just looked at must not pass for the one with the latest game.
   */
  put(game: Game, scoring: Settings['scoring'], played: boolean): boolean {
    // A duplicated tab inherits the note, so the record may have gained a second writer.
    const stillOwn = this.own && this.store.get(this.own.name) === this.own.text;
    const name = stillOwn ? this.own!.name : this.slot + randomId();
    if (played) this.playedAt = lastPlayedAt = Math.max(Date.now(), lastPlayedAt + 1);
    else if (!stillOwn) this.playedAt++;
    this.own = { name, text: writeSave(game, scoring, { playedAt: this.playedAt }) };
    const kept = this.store.set(name, this.own.text!);
    if (this.seat) this.tabStore.set(this.seat, name);
    if (kept && !stillOwn) this.prune();
    return kept;
  }

  private read(name: string): Game | null {
    return this.store.read(name, 'game', (fields) => {
      this.playedAt = readInteger(fields, 'playedAt');
      return gameFrom(fields);
    });
  }

  /** Infinity for a record that cannot be read: it is set aside when its slot is next used, and never pruned. */
  private dateOf(name: string): number {
    try {
      return readInteger(readRecord('game', this.store.get(name)!), 'playedAt');
    } catch {
      return Infinity;
    }
  }

  private latestFirst(start: string): string[] {
    const dated = this.store.names(start).map((name) => ({ name, date: this.dateOf(name) }));
    return dated.sort((a, b) => b.date - a.date || 0).map(({ name }) => name);
  }

  /** Keeps the latest games. An older fork goes before the only game of a slot does. */
  private prune(): void {
    if (this.store.names(GAMES).length <= MAX_GAMES) return;
    const names = this.latestFirst(GAMES).filter((name) => this.dateOf(name) < Infinity);
    const slots = names.map(slotOf);
    const heads = names.filter((name, index) => slots.indexOf(slotOf(name)) === index);
    for (const name of [...new Set([...heads, ...names])].slice(MAX_GAMES)) this.store.remove(name);
  }
}
