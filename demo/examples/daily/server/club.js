// The leaderboards and the readers' data. They are kept in memory, where a publisher would use a database.

import { checkResult, Refusal } from './referee.js';

const BOARD_LENGTH = 10;
const MAX_READERS = 100;

export class Club {
  /** By deal, the best entries first. */
  #boards = new Map();
  /** By code, what `exportData` gave. The reader who was heard from last comes last. */
  #readers = new Map();

  board(deal) {
    return (this.#boards.get(deal) ?? []).map(({ name, moveCount }) => ({ name, moveCount }));
  }

  /** A game has one place on the board, however often it is sent. */
  enter(claim) {
    const entry = checkResult(claim);
    const byGame = new Map([...(this.#boards.get(entry.deal) ?? []), entry].map((each) => [each.id, each]));
    const ranked = [...byGame.values()].sort((a, b) => a.moveCount - b.moveCount);
    this.#boards.set(entry.deal, ranked.slice(0, BOARD_LENGTH));
    const place = ranked.indexOf(entry) + 1;
    return { entries: this.board(entry.deal), place: place <= BOARD_LENGTH ? place : null };
  }

  dataOf(code) {
    return { data: this.#readers.get(code) ?? null };
  }

  /** The server only keeps the text. `mergeData` checks it, in the browser that fetches it. */
  keep(code, { data }) {
    if (typeof data !== 'string') throw new Refusal('data must be the text that exportData gives.');
    this.#readers.delete(code);
    this.#readers.set(code, data);
    // The reader who has been away longest makes room. Their browsers still have their games, and send them again.
    if (this.#readers.size > MAX_READERS) this.#readers.delete(this.#readers.keys().next().value);
    return {};
  }
}
