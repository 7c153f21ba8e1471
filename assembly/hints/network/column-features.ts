// What the network is told about one column, whatever the others hold.

import { KING } from '../../position';
import { ACE, SharedColumn, ranksBetween, TURNED } from '../columns';
import { view } from '../view';
import { addFeature, clearFeatures } from './feature-list';
import { createSummary, ColumnSummary } from './column-summary';

// Each line is a family of features, and its size is in the next line. "Depth" is how many blocks lie above.
const STAGE = 0; // rows left
const SUITS = STAGE + 6; // suits in play
const SPAN = SUITS + 4; // a run's highest and lowest rank
const HEAD = SPAN + 91; // its highest rank, what it lies on, depth
const TAIL = HEAD + 13 * 5 * 3; // its lowest rank, what covers it
const LENGTH = TAIL + 13 * 5; // its length, runs above it
const SUIT_ABOVE = LENGTH + 13 * 4; // unseen copies of the card that it would join, its length, depth
const SUIT_BELOW = SUIT_ABOVE + 4 * 3 * 3; // unseen copies of the card that would join it, its length, depth
const WANTS = SUIT_BELOW + 4 * 3 * 3; // unseen cards that a block could go on, depth
const OFFERS = WANTS + 8 * 4; // unseen cards that could go on a block, depth
const BLOCK = OFFERS + 8 * 4; // runs in a block, depth
const BREAK = BLOCK + 6 * 4; // how a block's ranks meet those of the block beneath, depth
const OUTLINE = BREAK + 7 * 3; // face-down cards, blocks, runs in the top block
const RUNS = OUTLINE + 6 * 6 * 3; // runs in all, whether any card is face down
const JUST_TURNED = RUNS + 10 * 2; // face-down cards beneath a turned one
const VACANT = JUST_TURNED + 5;
const OWN_PLACE = VACANT + 1; // whether a block's head could go on a block beneath it or above it, depth
export const COLUMN_FEATURES = OWN_PLACE + 4 * 3;

enum Base {
  Floor,
  FaceDown,
  NextRank,
  Higher,
  NotHigher,
}

function baseOf(run: SharedColumn): Base {
  const below = run.below;
  if (!below.isFaceUp) return below.isEmpty ? Base.Floor : Base.FaceDown;
  if (below.low == run.high + 1) return Base.NextRank;
  return below.low > run.high ? Base.Higher : Base.NotHigher;
}

function describeRun(run: SharedColumn, base: Base, depth: i32, runsAbove: i32, cover: i32): void {
  const high = run.high;
  const low = run.low;
  const shallow = min(depth, 2);
  const size = (high == low ? 0 : high - low < 3 ? 1 : 2) * 3 + shallow;
  addFeature(SPAN + (high * (high - 1)) / 2 + low - 1);
  addFeature(HEAD + ((high - 1) * 5 + base) * 3 + shallow);
  addFeature(TAIL + (low - 1) * 5 + cover);
  addFeature(LENGTH + (high - low) * 4 + min(runsAbove, 3));
  addFeature(SUIT_ABOVE + (high == KING ? 3 : min(view.unseenCopies(run.suit * 16 + high + 1), 2)) * 9 + size);
  addFeature(SUIT_BELOW + (low == ACE ? 3 : min(view.unseenCopies(run.suit * 16 + low - 1), 2)) * 9 + size);
}

/** Blocks in reverse order, or one card apart, are the easy ones to mend. */
function breakKind(upper: SharedColumn, lower: SharedColumn): i32 {
  const head = upper.blockHead;
  const lowerHead = lower.blockHead;
  if (upper.low == lowerHead + 1) return 0;
  if (lower.low == head + 2) return 1;
  if (lower.low > head) return 2;
  if (lowerHead > head) return 3;
  if (upper.low > lowerHead) return 4;
  return lowerHead == head ? 5 : 6;
}

function describeBlock(block: SharedColumn, beneath: SharedColumn, depth: i32): void {
  const head = block.blockHead;
  const shallow = min(depth, 3);
  addFeature(WANTS + (head == KING ? 7 : min(view.unseenOfRank(head + 1), 6)) * 4 + shallow);
  addFeature(OFFERS + (block.low == ACE ? 7 : min(view.unseenOfRank(block.low - 1), 6)) * 4 + shallow);
  addFeature(BLOCK + min(popcnt<i32>(block.runHeads) - 1, 5) * 4 + shallow);
  if (beneath.isFaceUp) addFeature(BREAK + breakKind(block, beneath) * 3 + min(depth, 2));
}

function beneathBlock(block: SharedColumn): SharedColumn {
  for (let runs = popcnt<i32>(block.runHeads); runs > 0; runs--) block = block.below;
  return block;
}

function inLane(lane: i32, value: i8): v128 {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return v128.and(i8x16.eq(lanes, i8x16.splat(<i8>lane)), i8x16.splat(value));
}

function describeOwnPlaces(column: SharedColumn): void {
  let takenAbove = 0;
  for (let block = column, depth = 0; block.isFaceUp; block = beneathBlock(block), depth++) {
    let takenBeneath = 0;
    for (let lower = beneathBlock(block); lower.isFaceUp; lower = beneathBlock(lower))
      takenBeneath |= 1 << (lower.low - 1);
    const head = block.blockHead;
    const places = ((takenBeneath >> head) & 1) * 2 + ((takenAbove >> head) & 1);
    if (places) addFeature(OWN_PLACE + places * 3 + min(depth, 2));
    takenAbove |= 1 << (block.low - 1);
  }
}

function summariseBlocks(column: SharedColumn, summary: ColumnSummary, blocks: i32): void {
  const buried = column.faceDown == 0 ? 0 : column.faceDown < 3 ? 1 : 2;
  for (let block = column, depth = 0; block.isFaceUp; block = beneathBlock(block), depth++) {
    const head = block.blockHead;
    const isMixed = i32(block.high != head);
    const weight = <i8>(depth == 0 ? 1 : depth == 1 ? 16 : 0);
    summary.takes = v128.or(summary.takes, inLane(block.low - 1, weight));
    summary.heads = v128.or(summary.heads, inLane(head, weight));
    summary.allHeads = i8x16.add(summary.allHeads, inLane(head, 1));
    summary.headRanks |= 1 << head;
    summary.takenRanks |= 1 << (block.low - 1);
    if (depth == 0) {
      summary.firstHead = <u8>head;
      summary.firstHeadSuit = <u8>block.suitAt(head);
      summary.firstShape = <u8>((buried * 3 + min(blocks - 1, 2)) * 2 + isMixed);
      summary.wholeShape = <u8>(buried * 3 + min(max(blocks - 2, 0), 2));
    } else if (depth == 1) {
      summary.secondHead = <u8>head;
      summary.secondShape = <u8>(i32(buried > 0) * 4 + i32(blocks > 2) * 2 + isMixed);
    }
  }
}

function summariseCards(column: SharedColumn, summary: ColumnSummary): void {
  if (column.isFaceUp) summary.topCard = (<u64>1) << (column.suit * 16 + column.low);
  for (let run = column, depth = 0; run.isFaceUp; run = run.below) {
    const cards = (<u64>ranksBetween(run.high, run.low)) << (run.suit * 16);
    const links = cards & (cards >> 1);
    const ends = i64x2(cards ^ links, cards ^ (links << 1));
    summary.cardsAndLinks = v128.or(summary.cardsAndLinks, i64x2(cards, links));
    summary.allRunEnds = v128.or(summary.allRunEnds, ends);
    if (depth < 2) summary.nearCards = v128.or(summary.nearCards, i64x2(depth == 0 ? cards : 0, cards));
    if (depth == 0) summary.runEnds = v128.or(summary.runEnds, ends);
    if (baseOf(run) != Base.NextRank) depth++;
  }
}

/** Lists the column's features, and gives it a summary. */
export function describeColumn(column: SharedColumn): void {
  clearFeatures();
  addFeature(STAGE + min<i32>(view.rowsLeft, 5));
  addFeature(SUITS + <i32>view.suits - 1);
  let blocks = 0;
  let runs = 0;
  let cover = 0;
  for (let run = column, block = column; run.isFaceUp; run = run.below) {
    const base = baseOf(run);
    describeRun(run, base, blocks, runs++, cover);
    if (base != Base.NextRank) {
      describeBlock(block, run.below, blocks++);
      block = run.below;
    }
    cover = base == Base.NextRank ? 1 : 1 + min(blocks, 3);
  }
  const faceDown = min(column.faceDown, 5);
  if (blocks > 0) {
    addFeature(OUTLINE + (faceDown * 6 + min(blocks - 1, 5)) * 3 + min(popcnt<i32>(column.runHeads) - 1, 2));
    addFeature(RUNS + min(runs - 1, 9) * 2 + i32(faceDown > 0));
  } else {
    addFeature(column.suit == TURNED ? JUST_TURNED + min(faceDown, 4) : VACANT);
  }
  describeOwnPlaces(column);
  const summary = createSummary(column);
  summariseBlocks(column, summary, blocks);
  summariseCards(column, summary);
}
