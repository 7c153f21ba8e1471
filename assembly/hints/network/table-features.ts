// What the network is told about how the columns bear on each other. Most features are shared by all ranks or all
// suits, so what is learned about sevens holds for nines.

import { COLUMNS, KING } from '../../position';
import { TURNED } from '../columns';
import { Table } from '../table';
import { view } from '../view';
import { addFeature, addFeatureLanes, clearFeatures } from './feature-list';
import { summaryOf } from './column-summary';

// Each line is a family of features, and its size is in the next line.
const GAME = 0; // rows left, suits in play
const UNSEEN = GAME + 6 * 4; // a rank, how many of it are unseen
const MARKET = UNSEEN + 13 * 4; // for a rank: places for it and blocks that it heads, on top and one down; places unseen
const FIRST_BLOCK = MARKET + 36 * 3; // a column's shape, where its top block could go
const SECOND_BLOCK = FIRST_BLOCK + 18 * 5; // a column's shape, where its top two blocks could go
const SUIT_BUILT = SECOND_BLOCK + 8 * 3 * 4; // for a suit: ranks not in sight, different links made
const SUIT_NEAR = SUIT_BUILT + 4 * 13; // for a suit: ranks not in the top blocks, ranks not in the top two
const ROOM = SUIT_NEAR + 7 * 5; // empty columns, turned cards
const JOINS = ROOM + 5 * 4; // runs in top blocks that could join in suit, empty columns
const PROGRESS = JOINS + 6 * 3; // runs home, rows left
const FACE_DOWN_CARDS = PROGRESS + 8 * 6;
const FITS = FACE_DOWN_CARDS + 16; // the chance that an unseen card has somewhere to go
const TAKES = FITS + 10; // the chance that an unseen card takes a top block
const BALANCE = TAKES + 10; // for a rank: blocks that it heads at any depth, places unseen, their excess over it
const CLEARING = BALANCE + 4 * 3 * 5; // a column's shape, its heads with no place on top, those with none anywhere
const ALL_JOINS = CLEARING + 9 * 4 * 3; // runs at any depth that could join in suit
export const TABLE_FEATURES = ALL_JOINS + 16;

/** How near a place for a rank is. */
enum Reach {
  None,
  OneDown,
  OnTop,
  Never,
  InSuit,
}

const REACH = memory.data(16, 16);

// These hold for a whole search.
let unseen = i8x16.splat(0);
let unseenAbove = i8x16.splat(0);
let marketBase = i8x16.splat(0);
let balanceBase = i8x16.splat(0);
let tenthsPerCard: f32 = 0;

function nextLanes(lanes: v128): v128 {
  return i8x16.shuffle(lanes, i8x16.splat(0), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

/** The sum must fit in a byte. */
function sumLanes(lanes: v128): i32 {
  return <i32>((<u64>(i64x2.extract_lane(lanes, 0) + i64x2.extract_lane(lanes, 1)) * 0x0101010101010101) >> 56);
}

function isPositive(lanes: v128): v128 {
  return i8x16.gt_s(lanes, i8x16.splat(0));
}

/** `step` in the lanes that count at least `least`. */
function stepAt(counts: v128, least: i8, step: i8): v128 {
  return v128.and(i8x16.gt_s(counts, i8x16.splat(least - 1)), i8x16.splat(step));
}

/** Lists the features that no move changes. Call it before describeTable. */
export function describeGame(): void {
  unseen = view.unseenByRank();
  unseenAbove = nextLanes(unseen);
  marketBase = i8x16.add(stepAt(unseenAbove, 1, 36), stepAt(unseenAbove, 3, 36));
  const excess = i8x16.add(i8x16.sub(unseenAbove, unseen), i8x16.splat(2));
  const excessStep = i8x16.min_s(i8x16.max_s(excess, i8x16.splat(0)), i8x16.splat(4));
  balanceBase = i8x16.add(excessStep, i8x16.add(stepAt(unseenAbove, 1, 5), stepAt(unseenAbove, 3, 5)));
  tenthsPerCard = 10 / <f32>(sumLanes(unseen) + 1);
  clearFeatures();
  addFeature(GAME + min<i32>(view.rowsLeft, 5) * 4 + <i32>view.suits - 1);
  for (let rank = 1; rank <= KING; rank++)
    addFeature(UNSEEN + (rank - 1) * 4 + min((view.unseenOfRank(rank) + 1) / 2, 3));
}

function describeRanks(takes: v128, heads: v128): void {
  const lowNibbles = i8x16.splat(15);
  const topTakes = v128.and(takes, lowNibbles);
  const topHeads = v128.and(heads, lowNibbles);
  const secondTakes = i8x16.shr_u(takes, 4);
  const places = i8x16.add(i8x16.min_u(topTakes, i8x16.splat(2)), stepAt(secondTakes, 1, 3));
  const topBlocks = i8x16.add(stepAt(topHeads, 1, 6), stepAt(topHeads, 2, 6));
  const blocks = i8x16.add(topBlocks, stepAt(i8x16.shr_u(heads, 4), 1, 18));
  addFeatureLanes(MARKET, nextLanes(i8x16.add(marketBase, i8x16.add(places, blocks))), KING - 1);
  addFeature(FITS + <i32>(<f32>sumLanes(v128.and(unseen, isPositive(topTakes))) * tenthsPerCard));
  addFeature(TAKES + <i32>(<f32>sumLanes(v128.and(unseenAbove, isPositive(topHeads))) * tenthsPerCard));
  const reach = i8x16.max_u(stepAt(topTakes, 1, <i8>Reach.OnTop), stepAt(secondTakes, 1, <i8>Reach.OneDown));
  v128.store(REACH, i8x16.replace_lane(reach, <u8>KING, <i8>Reach.Never));
}

function describeBalance(allHeads: v128): void {
  const heads = i8x16.add(stepAt(allHeads, 1, 15), i8x16.add(stepAt(allHeads, 2, 15), stepAt(allHeads, 3, 15)));
  addFeatureLanes(BALANCE, nextLanes(i8x16.add(balanceBase, heads)), KING - 1);
}

/** Needs the reach of each rank from describeRanks. */
function describeBlocks(table: Table, topCards: u64, takenOnTop: i32, takenAnywhere: i32): void {
  for (let index = 0; index < COLUMNS; index++) {
    const column = summaryOf(table.at(index));
    if (!column.firstHead) continue;
    const reach = <i32>load<u8>(REACH + column.firstHead);
    const inSuit = (topCards >> (<i32>column.firstHeadSuit * 16 + column.firstHead + 1)) & 1;
    addFeature(FIRST_BLOCK + <i32>column.firstShape * 5 + (inSuit ? Reach.InSuit : reach));
    if (!column.secondHead) continue;
    const shape = <i32>column.secondShape * 3 + (reach == Reach.Never ? Reach.None : reach);
    addFeature(SECOND_BLOCK + shape * 4 + load<u8>(REACH + column.secondHead));
    const heads = column.headRanks;
    const homeless = min(popcnt(heads & ~takenOnTop), 3) * 3 + min(popcnt(heads & ~takenAnywhere), 2);
    addFeature(CLEARING + <i32>column.wholeShape * 12 + homeless);
  }
}

function countInSuit(cards: u64, suit: i32): i32 {
  return popcnt<i32>((<i32>(cards >> (suit * 16))) & 0xffff);
}

function describeSuits(nearCards: v128, cardsAndLinks: v128): void {
  for (let suit = 0; suit < 4; suit++) {
    const missing = KING - countInSuit(i64x2.extract_lane(cardsAndLinks, 0), suit);
    if (missing == KING) continue;
    addFeature(SUIT_BUILT + min(missing, 3) * 13 + countInSuit(i64x2.extract_lane(cardsAndLinks, 1), suit));
    if (missing > 2) continue;
    const notOnTop = KING - countInSuit(i64x2.extract_lane(nearCards, 0), suit);
    const notNear = KING - countInSuit(i64x2.extract_lane(nearCards, 1), suit);
    addFeature(SUIT_NEAR + min(notOnTop, 6) * 5 + min(notNear, 4));
  }
}

/** How many runs have their head's next higher card at the tail of another. */
function countJoins(runEnds: v128): i32 {
  return <i32>popcnt<u64>((i64x2.extract_lane(runEnds, 0) << 1) & i64x2.extract_lane(runEnds, 1));
}

/** Lists the table's features. Each of its columns must have its summary. */
export function describeTable(table: Table): void {
  let takes = i8x16.splat(0);
  let heads = takes;
  let allHeads = takes;
  let nearCards = takes;
  let cardsAndLinks = takes;
  let runEnds = takes;
  let allRunEnds = takes;
  let topCards: u64 = 0;
  let takenAnywhere = 0;
  let empties = 0;
  let turned = 0;
  let faceDown = 0;
  let cards = <i32>view.rowsLeft * COLUMNS;
  for (let index = 0; index < COLUMNS; index++) {
    const column = table.at(index);
    const summary = summaryOf(column);
    takes = i8x16.add(takes, summary.takes);
    heads = i8x16.add(heads, summary.heads);
    allHeads = i8x16.add(allHeads, summary.allHeads);
    nearCards = v128.or(nearCards, summary.nearCards);
    cardsAndLinks = v128.or(cardsAndLinks, summary.cardsAndLinks);
    runEnds = v128.or(runEnds, summary.runEnds);
    allRunEnds = v128.or(allRunEnds, summary.allRunEnds);
    topCards |= summary.topCard;
    takenAnywhere |= summary.takenRanks;
    empties += i32(column.isEmpty);
    turned += i32(column.suit == TURNED);
    faceDown += column.faceDown;
    cards += column.size;
  }
  clearFeatures();
  describeRanks(takes, heads);
  describeBalance(allHeads);
  describeBlocks(table, topCards, i8x16.bitmask(isPositive(v128.and(takes, i8x16.splat(15)))), takenAnywhere);
  describeSuits(nearCards, cardsAndLinks);
  addFeature(ROOM + min(empties, 4) * 4 + min(turned, 3));
  addFeature(JOINS + min(countJoins(runEnds), 5) * 3 + min(empties, 2));
  addFeature(ALL_JOINS + min(countJoins(allRunEnds), 15));
  addFeature(PROGRESS + min(8 - cards / KING, 7) * 6 + min<i32>(view.rowsLeft, 5));
  addFeature(FACE_DOWN_CARDS + min((faceDown + 2) / 3, 15));
}
