// The leaderboards and the readers' data. They are kept in memory, where a publisher would use a database.

import { checkResult, Refusal } from './referee.js';

const BOARD_LENGTH = 10;
const MAX_READERS = 100;

export class Club {
  /** By deal, the best entries first. */
  #boards = new Map();
  /** By code, what `exportData` gave. */
  #readers = new Map();

  board(deal) {
    return (this.#boards.get(deal) ?? []).map(({ name, moveCount }) => ({ name, moveCount }));
  }

  /** A game has one place on the board, however often it is sent. */
  enter(claim) {
    const entry = checkResult(claim);
    const others = (this.#boards.get(entry.deal) ?? []).filter(({ id }) => id !== entry.id);
    const ranked = [...others, entry].sort((a, b) => a.moveCount - b.moveCount);
    this.#boards.set(entry.deal, ranked.slice(0, BOARD_LENGTH));
    return this.board(entry.deal);
  }

  dataOf(code) {
    return { data: this.#readers.get(code) ?? null };
  }

  /** The server only keeps the text. `mergeData` checks it, in the browser that fetches it. */
  keep(code, { data }) {
    if (typeof data !== 'string') throw new Refusal('data must be the text that exportData gives.');
    if (this.#readers.size >= MAX_READERS && !this.#readers.has(code))
      throw new Refusal('There is no room for another reader.', 507);
    this.#readers.set(code, data);
    return {};
  }
}
