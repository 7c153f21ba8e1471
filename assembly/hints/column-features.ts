// What the network is told about one column, whatever the others hold.

import { ACE, Column, KING, ranksBetween, TURNED } from './columns';
import { addFeature, clearFeatures } from './feature-list';
import { rowsLeft, suitsInPlay, unseenCopies, unseenOfRank } from './view';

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
export const COLUMN_FEATURES = VACANT + 1;

enum Base {
  Floor,
  FaceDown,
  NextRank,
  Higher,
  NotHigher,
}

function baseOf(run: Column): Base {
  const below = run.below;
  if (!below.isFaceUp) return below.isEmpty ? Base.Floor : Base.FaceDown;
  if (below.low == run.high + 1) return Base.NextRank;
  return below.low > run.high ? Base.Higher : Base.NotHigher;
}

function describeRun(run: Column, base: Base, depth: i32, runsAbove: i32, cover: i32): void {
  const high = run.high;
  const low = run.low;
  const shallow = min(depth, 2);
  const size = (high == low ? 0 : high - low < 3 ? 1 : 2) * 3 + shallow;
  addFeature(SPAN + (high * (high - 1)) / 2 + low - 1);
  addFeature(HEAD + ((high - 1) * 5 + base) * 3 + shallow);
  addFeature(TAIL + (low - 1) * 5 + cover);
  addFeature(LENGTH + (high - low) * 4 + min(runsAbove, 3));
  addFeature(SUIT_ABOVE + (high == KING ? 3 : min(unseenCopies(run.suit, high + 1), 2)) * 9 + size);
  addFeature(SUIT_BELOW + (low == ACE ? 3 : min(unseenCopies(run.suit, low - 1), 2)) * 9 + size);
}

function headOf(block: Column): i32 {
  return 31 - clz<i32>(block.blockRanks);
}

/** Blocks in reverse order, or one card apart, are the easy ones to mend. */
function breakKind(upper: Column, lower: Column): i32 {
  const head = headOf(upper);
  const lowerHead = headOf(lower);
  if (upper.low == lowerHead + 1) return 0;
  if (lower.low == head + 2) return 1;
  if (lower.low > head) return 2;
  if (lowerHead > head) return 3;
  if (upper.low > lowerHead) return 4;
  return lowerHead == head ? 5 : 6;
}

function describeBlock(block: Column, beneath: Column, depth: i32): void {
  const head = headOf(block);
  const shallow = min(depth, 3);
  addFeature(WANTS + (head == KING ? 7 : min(unseenOfRank(head + 1), 6)) * 4 + shallow);
  addFeature(OFFERS + (block.low == ACE ? 7 : min(unseenOfRank(block.low - 1), 6)) * 4 + shallow);
  addFeature(BLOCK + min(popcnt<i32>(block.runHeads) - 1, 5) * 4 + shallow);
  if (beneath.isFaceUp) addFeature(BREAK + breakKind(block, beneath) * 3 + min(depth, 2));
}

function beneathBlock(block: Column): Column {
  for (let runs = popcnt<i32>(block.runHeads); runs > 0; runs--) block = block.below;
  return block;
}

function inLane(lane: i32, value: i8): v128 {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return v128.and(i8x16.eq(lanes, i8x16.splat(<i8>lane)), i8x16.splat(value));
}

function summariseBlocks(column: Column, blocks: i32): void {
  column.takes = column.heads = i8x16.splat(0);
  column.firstHead = column.secondHead = 0;
  if (blocks == 0) return;
  const head = headOf(column);
  const buried = column.faceDown == 0 ? 0 : column.faceDown < 3 ? 1 : 2;
  column.takes = inLane(column.low - 1, 1);
  column.heads = inLane(head, 1);
  column.firstHead = head;
  column.firstHeadSuit = column.suitAt(head);
  column.firstShape = (buried * 3 + min(blocks - 1, 2)) * 2 + i32(column.high != head);
  if (blocks == 1) return;
  const second = beneathBlock(column);
  const secondHead = headOf(second);
  column.takes = v128.or(column.takes, inLane(second.low - 1, 16));
  column.heads = v128.or(column.heads, inLane(secondHead, 16));
  column.secondHead = secondHead;
  column.secondShape = i32(buried > 0) * 4 + i32(blocks > 2) * 2 + i32(second.high != secondHead);
}

function summariseCards(column: Column): void {
  column.nearCards = column.cardsAndLinks = column.runEnds = i8x16.splat(0);
  column.topCard = column.isFaceUp ? (<u64>1) << (column.suit * 16 + column.low) : 0;
  for (let run = column, depth = 0; run.isFaceUp; run = run.below) {
    const cards = (<u64>ranksBetween(run.high, run.low)) << (run.suit * 16);
    const links = cards & (cards >> 1);
    column.cardsAndLinks = v128.or(column.cardsAndLinks, i64x2(cards, links));
    if (depth < 2) column.nearCards = v128.or(column.nearCards, i64x2(depth == 0 ? cards : 0, cards));
    if (depth == 0) column.runEnds = v128.or(column.runEnds, i64x2(cards ^ links, cards ^ (links << 1)));
    if (baseOf(run) != Base.NextRank) depth++;
  }
}

/** Lists the column's features, and notes in it what describeTable needs. */
export function describeColumn(column: Column): void {
  clearFeatures();
  addFeature(STAGE + min(rowsLeft(), 5));
  addFeature(SUITS + suitsInPlay() - 1);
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
  summariseBlocks(column, blocks);
  summariseCards(column);
}
