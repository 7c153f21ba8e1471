// An easier Spider, with no stock. Whatever can be done in the real game can be done here, so a position that is
// lost here is lost there. It has far fewer positions, because it forgets where the cards that have moved are lying.
//
// A run is "fixed" until its head has moved. In each column only the top fixed run is in play, and its head is the
// only card in play whose place is known. The other cards in play are "loose": each lies on some card of the next
// rank, or on the floor of an emptied column. Counting the cards in play shows how many of each rank are uncovered,
// exactly as in the real game. A card may move if these can be true at once:
//
// - a card of the next rank is uncovered, or a floor is empty;
// - a card of its own rank is uncovered, or it may carry cards of its suit down to a rank that has one uncovered.
//
// An empty floor can stand in for either, by taking the card that is in the way.

import { cardBit, COLUMNS, KING, rankOf } from '../position';
import { copyVectors } from './arena';
import { inEverySuit, kingsOfWholeSuits, suitOf, SUITS } from './card-set';
import { StackedRun } from './stacked-run';
import { SearchState } from './search-state';

/** With this many floors to spare the game is all but won, and to play on would only take time. */
const ENOUGH_FLOORS = 4;
/** A bit for each rank from ace to queen. */
const BELOW_KING = (1 << KING) - 2;
const VECTOR_BYTES = <i32>sizeof<v128>();

/** A vector has a byte-wide lane for each rank, or for each column. This one holds each lane's own number. */
function laneNumbers(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/** All ones, which is also -1, in one lane, and 0 in the others. */
function laneMask(lane: i32): v128 {
  return i8x16.eq(laneNumbers(), i8x16.splat(<i8>lane));
}

function increment(counts: v128, mask: v128): v128 {
  return i8x16.sub(counts, mask);
}

function decrement(counts: v128, mask: v128): v128 {
  return i8x16.add(counts, mask);
}

/** A bit for each lane that is above `limit`. */
function lanesAbove(counts: v128, limit: i32): i32 {
  return i8x16.bitmask(i8x16.gt_s(counts, i8x16.splat(<i8>limit)));
}

function sumOfLanes(counts: v128): i32 {
  const quarters = i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_s(counts));
  const halves = i32x4.add(quarters, i32x4.shuffle(quarters, quarters, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** A bit for each lane of `cards` that holds a member of `set`. */
function lanesInSet(cards: v128, set: u64): i32 {
  const bitValues = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const bytes = i8x16.swizzle(i64x2.splat(set), i8x16.shr_u(cards, 3));
  const bits = i8x16.swizzle(bitValues, v128.and(cards, i8x16.splat(7)));
  return i8x16.bitmask(i8x16.eq(v128.and(bytes, bits), bits));
}

/** These cards, and every card that one of them may lie on through a chain of links. */
function withCardsUnder(cards: u64, links: u64): u64 {
  // Adding a card to a chain of links carries to the end of the chain, and flips each bit on the way.
  return cards | (((cards & links) + links) ^ links);
}

/** A position of the easier game. Its counts of loose cards, and then its top fixed runs, follow its fields. */
@unmanaged
export class EasyPosition {
  /** For each column, the head of its top fixed run. */
  private heads: v128;
  /**
   * For each rank, its cards in play less the loose cards that need one to lie on. What is left over is uncovered,
   * and what is short must lie on floors, as every loose king does.
   */
  private surplus: v128;
  private inPlay: u64;
  private loose: u64;
  /** The cards that may be lying on the next card of their own suit. A card that once could stays in this set. */
  links: u64;
  /** The cards that can move now. */
  private movable: u64;
  /** A hash of the fixed runs. */
  hash: u32;
  /** Columns with no fixed run left. */
  private floors: i32;
  /** A bit for each column whose run gives back as good a place as it takes: a card of the same rank, or a floor. */
  private costless: i32;
  /** Whether the game is as good as won. */
  isOpen: bool;

  @inline get tops(): usize {
    return changetype<usize>(this) + TOPS_OFFSET;
  }

  @inline top(column: i32): StackedRun {
    return load<StackedRun>(this.tops + column * sizeof<StackedRun>());
  }

  /** A bit for each column whose top fixed run can move. */
  @inline get movableColumns(): i32 {
    return lanesInSet(this.heads, this.movable) & ((1 << COLUMNS) - 1);
  }

  /** Becomes the same position as `state`, with every run fixed. */
  startFrom(state: SearchState): void {
    assert(state.rowsLeft == 0);
    memory.fill(changetype<usize>(this), 0, EASY_POSITION_BYTES);
    for (let column = 0; column < COLUMNS; column++) this.uncover(column, state.column(column));
    this.settle();
  }

  /** Becomes what `before` is after the top fixed run of a column has moved. */
  @inline follow(before: EasyPosition, column: i32): void {
    copyVectors(changetype<usize>(this), changetype<usize>(before), EASY_POSITION_BYTES);
    this.moveRun(column);
    this.settle();
  }

  /** Where a suit's loose cards are counted, with a lane for each rank. */
  @inline private looseCountsOf(suit: i32): usize {
    return changetype<usize>(this) + COUNTS_OFFSET + suit * VECTOR_BYTES;
  }

  /** Makes `count` cards of one suit loose, from `lowest` up. */
  @inline private loosen(lowest: i32, count: i32): void {
    const counts = this.looseCountsOf(suitOf(lowest));
    const heights = i8x16.sub(laneNumbers(), i8x16.splat(<i8>rankOf(lowest)));
    v128.store(counts, increment(v128.load(counts), i8x16.lt_u(heights, i8x16.splat(<i8>count))));
    this.loose |= cardBit(lowest + count) - cardBit(lowest);
  }

  /** Brings a run into play as the top of its column. */
  @inline private uncover(column: i32, run: StackedRun): void {
    store<StackedRun>(this.tops + column * sizeof<StackedRun>(), run);
    this.hash += <u32>run.hash;
    this.heads = v128.bitselect(i8x16.splat(run.head), this.heads, laneMask(column));
    if (run.isFloor) {
      this.floors++;
      return;
    }
    const isCostless = (<i32>run.offSuit) | (<i32>run.below.isFloor);
    this.costless = (this.costless & ~(1 << column)) | (isCostless << column);
    // Each card of the run but the head takes the place that the next one brings, which leaves the foot's.
    this.surplus = increment(this.surplus, laneMask(rankOf(run.foot)));
    this.inPlay |= run.cards;
    this.links |= run.cards ^ cardBit(run.head);
    this.loosen(run.foot, run.length - 1);
  }

  private moveRun(column: i32): void {
    const run = this.top(column);
    assert(!run.isFloor);
    this.hash -= <u32>run.hash;
    this.surplus = decrement(this.surplus, laneMask(rankOf(run.head) + 1));
    this.links |= cardBit(run.head) & (this.inPlay >> 1);
    this.loosen(run.head, 1);
    this.uncover(column, run.below);
  }

  /** Sets `movable` and `isOpen` by the links that are known so far. */
  @inline private findMovable(): void {
    let spareFloors = this.floors + sumOfLanes(i8x16.min_s(this.surplus, i8x16.splat(0)));
    let kingsGoingHome: u64 = 0;
    // A suit that goes home takes one card of each rank, so all that it changes is that its king needs no floor.
    for (let kings = kingsOfWholeSuits(this.links); kings; kings &= kings - 1) {
      const counts = v128.load(this.looseCountsOf(suitOf(<i32>ctz(kings))));
      const looseKings = <i32>i8x16.extract_lane_u(counts, <u8>KING);
      let copies = 0;
      while ((lanesAbove(counts, copies) & BELOW_KING) == BELOW_KING) copies++;
      spareFloors += min(copies, looseKings);
      if (copies > looseKings) kingsGoingHome |= kings & -kings;
    }
    assert(spareFloors >= 0);
    this.isOpen = spareFloors >= ENOUGH_FLOORS;

    const uncovered = inEverySuit(lanesAbove(this.surplus, 0));
    const canLift = withCardsUnder(uncovered, this.links);
    const canPlace = uncovered >> 1;
    const withFloors = select<u64>(canLift | canPlace, u64.MAX_VALUE, spareFloors == 1);
    this.movable = (select<u64>(canLift & canPlace, withFloors, spareFloors == 0) | kingsGoingHome) & this.inPlay;
  }

  /** Makes every move that uses nothing up, since it can only help: new links, and the costless runs. */
  @inline private settle(): void {
    for (this.findMovable(); !this.isOpen; this.findMovable()) {
      const newLinks = this.movable & this.loose & (this.inPlay >> 1) & ~this.links;
      const columns = this.movableColumns & this.costless;
      this.links |= newLinks;
      if (columns) this.moveRun(ctz(columns));
      else if (!newLinks) return;
    }
  }
}

const COUNTS_OFFSET = (<i32>offsetof<EasyPosition>() + 15) & ~15;
const TOPS_OFFSET = COUNTS_OFFSET + SUITS * VECTOR_BYTES;
export const EASY_POSITION_BYTES = (TOPS_OFFSET + COLUMNS * <i32>sizeof<StackedRun>() + 15) & ~15;
