// Most steps only shuffle cards between blocks, and can be undone at will. Positions that differ by such steps alone
// have dug equally far into every column, and form one *dig*. A dig can hold millions of positions, so the search counts
// its visits to each, and turns to the less visited ones.

import { COLUMNS } from '../../position';
import { allocateZeros } from '../arena';
import { Table } from '../table';

const MAX_BITS = 14;

let counts: usize = 0;
let bits = 0;

export function resetDigs(maxPositions: i32): void {
  bits = min(33 - clz(maxPositions), MAX_BITS);
  counts = allocateZeros((1 << bits) * sizeof<i32>());
}

/** Two digs may get the same number, which only makes both wait a little longer. */
export function digOf(table: Table): u16 {
  let key: u32 = 0;
  for (let index = 0; index < COLUMNS; index++) key += table.at(index).digKey;
  return <u16>((key * 0x85ebca6b) >> (32 - bits));
}

export function visitsTo(dig: i32): i32 {
  assert(dig < 1 << bits);
  return load<i32>(counts + dig * sizeof<i32>());
}

export function visit(dig: i32): void {
  store<i32>(counts + dig * sizeof<i32>(), visitsTo(dig) + 1);
}
