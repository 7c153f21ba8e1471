import { COLUMNS } from '../position';
import { SharedColumn, TURNED } from './columns';

export const TABLE_BYTES = COLUMNS * <i32>sizeof<usize>();

/** The ten columns of a position. */
@unmanaged
export class Table {
  @inline at(index: i32): SharedColumn {
    assert(index >= 0 && index < COLUMNS);
    return load<SharedColumn>(changetype<usize>(this) + index * sizeof<usize>());
  }

  @inline put(index: i32, column: SharedColumn): void {
    assert(index >= 0 && index < COLUMNS);
    store<SharedColumn>(changetype<usize>(this) + index * sizeof<usize>(), column);
  }

  /** Three loads are much quicker here than `memory.copy`. */
  @inline copyFrom(other: Table): void {
    const from = changetype<usize>(other);
    const to = changetype<usize>(this);
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    store<u64>(to, load<u64>(from, 32), 32);
  }

  /** Ignores the order of the columns: to a player who cannot see the stock, it makes no difference. */
  hash(): u64 {
    let sum: u64 = 0;
    for (let index = 0; index < COLUMNS; index++) sum += this.at(index).hash;
    return sum;
  }

  cardCount(): i32 {
    let count = 0;
    for (let index = 0; index < COLUMNS; index++) count += this.at(index).size;
    return count;
  }

  turnedCount(): i32 {
    let count = 0;
    for (let index = 0; index < COLUMNS; index++) count += i32(this.at(index).suit == TURNED);
    return count;
  }

  /** How many cards lie on the next higher of their suit. */
  linkCount(): i32 {
    let count = 0;
    for (let index = 0; index < COLUMNS; index++)
      for (let run = this.at(index); run.isFaceUp; run = run.below) count += run.high - run.low;
    return count;
  }

  /** -1 if there is none. */
  firstEmpty(): i32 {
    for (let index = 0; index < COLUMNS; index++) if (this.at(index).isEmpty) return index;
    return -1;
  }
}
