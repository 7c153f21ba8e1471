import { allocate } from '../arena';
import { SharedColumn } from '../columns';

/** What the table's features need to know of one column. A set of cards has bit `suit << 4 | rank`. */
@unmanaged
export class ColumnSummary {
  /** Lane r: 1 if the top block takes rank r, plus 16 if the second does. */
  takes: v128;
  /** Lane r: 1 if the top block's head has rank r, plus 16 if the second's has. */
  heads: v128;
  /** Lane r: how many blocks at any depth have a head of rank r. */
  allHeads: v128;
  /** Two sets of cards: the top block's, and the top two blocks'. */
  nearCards: v128;
  /** Two sets of cards: all that are face up, and those that lie on the next higher of their suit. */
  cardsAndLinks: v128;
  /** Two sets of cards: the heads of the top block's runs, and their tails. */
  runEnds: v128;
  /** The same for the runs of every block. */
  allRunEnds: v128;
  topCard: u64;
  /** Sets of ranks: the heads of all blocks, and the ranks that their tails take. */
  headRanks: i32;
  takenRanks: i32;
  /** The ranks of the top two blocks' heads, or 0 where there is no such block. */
  firstHead: u8;
  secondHead: u8;
  firstHeadSuit: u8;
  /** Small numbers that sum up the top block, the second, and the whole column. */
  firstShape: u8;
  secondShape: u8;
  wholeShape: u8;
  /** The address of the column's share of the network's table layer. */
  share: usize;
}

/** Gives the column a summary that is all zeros. */
export function createSummary(column: SharedColumn): ColumnSummary {
  const bytes = (offsetof<ColumnSummary>() + 15) & ~15;
  column.summary = allocate(bytes);
  // This is quicker than `memory.fill`, which calls out of the WASM.
  for (let at: usize = 0; at < bytes; at += 16) v128.store(column.summary + at, i8x16.splat(0));
  return summaryOf(column);
}

export function summaryOf(column: SharedColumn): ColumnSummary {
  assert(column.summary);
  return changetype<ColumnSummary>(column.summary);
}
