// Proves that a position with no stock is lost, by trying every way to play the easier game of easy-game.ts.

import { COLUMNS } from '../position';
import { allocateZeros } from './arena';
import { kingsOfWholeSuits } from './card-set';
import { EASY_POSITION_BYTES, EasyPosition } from './easy-game';
import { anyProgressWillDo } from './goal';
import { StackedRun, sameCards } from './stacked-run';
import { SearchState } from './search-state';

/** Keeps one test short. A test that would need more steps proves nothing, but leaves the memo further on. */
const MAX_STEPS = 4000;
/** This many steps take about as long as visiting one real position, and are counted as one. */
const STEPS_PER_POSITION = 32;

const DECK_SIZE = 104;
/** The positions on the way to the one being tried. Each move loosens a card, so no way is longer than the deck. */
const PATH = memory.data((DECK_SIZE + 1) * EASY_POSITION_BYTES, 16);

/** What was found about one position of the easier game. Its top fixed runs follow its fields. */
@unmanaged
class MemoEntry {
  links: u64;
  hash: u32;
  /** With the fixed runs, this settles which cards are loose. */
  homeBySuit: u32;
  mayOpen: bool;

  @inline get tops(): usize {
    return changetype<usize>(this) + MEMO_TOPS_OFFSET;
  }
}

const MEMO_TOPS_OFFSET = (<i32>offsetof<MemoEntry>() + 7) & ~7;
const MEMO_ENTRY_BYTES = MEMO_TOPS_OFFSET + COLUMNS * <i32>sizeof<StackedRun>();

/** Recent answers, by hash. A newer one overwrites an older. */
let memo: usize = 0;
let memoSize = 0;
let homeBySuit: u32 = 0;
let stepsLeft = 0;

/** `size` is the number of answers to keep, a power of two. */
export function createDeadEndMemo(size: i32): void {
  assert(popcnt(size) == 1);
  memoSize = size;
  memo = allocateZeros(size * MEMO_ENTRY_BYTES);
}

/** Compares cards, and not just hashes, since a proof rests on it. */
function isEntryFor(entry: MemoEntry, position: EasyPosition): bool {
  if (entry.hash != position.hash || entry.homeBySuit != homeBySuit) return false;
  for (let column = 0; column < COLUMNS; column++) {
    const top = load<StackedRun | null>(entry.tops + column * sizeof<StackedRun>());
    if (top != position.top(column) && (!top || !sameCards(top, position.top(column)))) return false;
  }
  return true;
}

function remember(entry: MemoEntry, position: EasyPosition, opens: bool): void {
  entry.links = position.links;
  entry.hash = position.hash;
  entry.homeBySuit = homeBySuit;
  entry.mayOpen = opens;
  for (let column = 0; column < COLUMNS; column++)
    store<StackedRun>(entry.tops + column * sizeof<StackedRun>(), position.top(column));
}

function anyMoveOpens(position: EasyPosition, columns: i32): bool {
  const next = changetype<EasyPosition>(changetype<usize>(position) + EASY_POSITION_BYTES);
  assert(changetype<usize>(next) <= PATH + DECK_SIZE * EASY_POSITION_BYTES);
  for (; columns; columns &= columns - 1) {
    if (anyProgressWillDo && position.top(ctz(columns)).onHidden) return true;
    if (stepsLeft == 0) return true;
    stepsLeft--;
    next.follow(position, ctz(columns));
    if (mayOpen(next)) return true;
  }
  return false;
}

/** False only on proof that the goal is out of reach. */
function mayOpen(position: EasyPosition): bool {
  if (position.isOpen || (anyProgressWillDo && kingsOfWholeSuits(position.links) != 0)) return true;
  const columns = position.movableColumns;
  if (!columns) return false;
  const entry = changetype<MemoEntry>(memo + (position.hash & (memoSize - 1)) * MEMO_ENTRY_BYTES);
  if (isEntryFor(entry, position)) {
    if (entry.mayOpen) return true;
    // More links make the game easier, so a loss with more links is a loss with fewer.
    if ((position.links & ~entry.links) == 0) return false;
  }
  const opens = anyMoveOpens(position, columns);
  if (!opens || stepsLeft > 0) remember(entry, position, opens);
  return opens;
}

/** The state must have no stock, and its runs must stay in the arena for as long as the memo does. */
export function isDeadEnd(state: SearchState): bool {
  const start = changetype<EasyPosition>(PATH);
  start.startFrom(state);
  homeBySuit = state.homeBySuit;
  stepsLeft = MAX_STEPS;
  return !mayOpen(start);
}

/** What the last call of `isDeadEnd` cost, in positions. */
export function lastTestCost(): i32 {
  return (MAX_STEPS - stepsLeft) / STEPS_PER_POSITION;
}
