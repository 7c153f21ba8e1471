// What the player would expect each device to hold, worked out only from what they did and were told.

export const startsWith = (moves, start) => start === '' || `${moves} `.startsWith(`${start} `);

export class Ledger {
  /** Lines as `{ id, moves, isWin }`, and endings as "ID won" or "ID lost". */
  lines = new Set();
  endings = new Set();
  erased = new Set();

  copy() {
    return new Ledger().add(this);
  }

  add(other) {
    for (const name of ['lines', 'endings', 'erased']) for (const item of other[name]) this[name].add(item);
    return this;
  }
}
