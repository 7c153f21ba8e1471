// Games, moves and storage for tests of the rules, the game, storage and the dealer.
import { run } from './positions.js';

export const DEAL = { type: 'deal' };
export const move = (from, to, count = 1) => ({ type: 'move', from, to, count });
export const STANDARD = { relaxed: false, faceUp: false };

/** In four-suit deal 1, this turns a card; the ten can then go to and fro only by undo. */
export const FIRST_MOVE = move(1, 3);

/** The ace of column 0 can go to column 2 and back for ever. The position can be won. */
export const SHUTTLE = [`${run('K', '2', 'S')} 2H AS`, `${run('K', '3', 'H')} AH`, ...Array(8).fill('-')].join('\n');
export const shuttleMove = (index) => (index % 2 ? move(2, 0) : move(0, 2));

/** Only the queens can move, from king to king, and that leads nowhere. */
export const SHUFFLE_ONLY = [
  'JS JH | KS QS',
  'TS TH | KH',
  'QH 9S 9H | AS',
  '8S 8H | AH',
  '6S 6H | 3S',
  '4S 4H | 3H',
  '2S | 5S',
  '2H | 5H',
  '7S',
  '7H',
].join('\n');

/** Moving column 1 to column 0 sends a run home and leaves three cards with a row to deal, which loses a won game. */
export const NEARLY_BARE = [
  run('K', '3', 'S'),
  '2S AS',
  'KH',
  'QH',
  'JH',
  ...Array(5).fill('-'),
  `stock: ${run('T', 'A', 'H')}`,
].join('\n');

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const pick = (random, items) => items[Math.floor(random() * items.length)];

/** A stand-in for `localStorage`. */
export class MemoryArea {
  full = false;
  /** In characters. As in a browser, a write that takes no more room always succeeds. */
  quota = Infinity;
  writes = 0;

  constructor(items = []) {
    this.items = new Map(items);
  }

  get length() {
    return this.items.size;
  }

  get size() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  key(index) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  setItem(key, text) {
    const growth = text.length - (this.getItem(key)?.length ?? -key.length);
    if (this.full || (growth > 0 && this.quota < Infinity && this.size + growth > this.quota))
      throw new DOMException('The quota has been exceeded', 'QuotaExceededError');
    this.writes++;
    this.items.set(key, text);
  }

  removeItem(key) {
    this.items.delete(key);
  }

  keysWith(part) {
    return [...this.items.keys()].filter((key) => key.includes(part));
  }
}
