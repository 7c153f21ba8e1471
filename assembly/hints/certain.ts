// Proves that a game is won however its face-down cards lie. The hint search chooses each plan from what shows, and
// every card that could then turn up is tried. Different orders of the cards soon lead to the same positions, so the
// work grows with the sets of cards seen, and not with their orders.

import { MAX_MOVES, writeMove } from '../moves';
import { KING } from '../position';
import { reserveForever } from './arena';
import { trueCard } from './deck';
import { clearHistory } from './history';
import { addOutline, clearOutlines, outlineAt, outlineCount } from './plans/outlines';
import { Plan, PLAN_BYTES, PLAN_COLUMNS, spellWholePlan } from './plans/plan';
import { hashAfter, moveToward, StepSet } from './search/generate';
import { addProved, hasRoomForProofs, isProved, nextOnProof, PROVED_BYTES, resetProved } from './search/proved';
import { bestGoal } from './search/reach';
import { beginSearch, continueSearch, isExhausted } from './search/search';
import { packStep, takeStep } from './search/step';
import { nodeCount } from './search/tree';
import { Table, TABLE_BYTES } from './table';
import { CARD_CODES, openView, startTable, View, VIEW_BYTES } from './view';

export enum Proof {
  Searching,
  Proved,
  Failed,
}

/** With a whole suit unseen, two tables could look alike and yet hide different cards. */
export const MAX_FACE_DOWN = KING - 1;
/** A position is searched with more and more of a budget, until its best plan scores well enough. */
const FIRST_POSITIONS = 30;
const GROWTH = 6;
const MOST_POSITIONS = 7000;
const SAFE_SCORE: f32 = 6;
/** A position with no better plan than this is unlikely to be proved, so the proof is given up. */
const HOPELESS_SCORE: f32 = 1;
/** Setting a search up takes as long as this many positions. */
const SEARCH_OVERHEAD = 15;

/** A position whose proof is under way. */
@unmanaged
class Frame {
  /** Where a card has turned: the last card that was tried in its place. Otherwise 1 once there is a plan. */
  progress: i32;

  @inline get position(): View {
    return changetype<View>(changetype<usize>(this) + offsetof<Frame>() + PLAN_BYTES);
  }

  @inline get plan(): Plan {
    return changetype<Plan>(changetype<usize>(this) + offsetof<Frame>());
  }
}

const FRAME_BYTES = (<i32>offsetof<Frame>() + PLAN_BYTES + VIEW_BYTES + 3) & ~3;
/** A plan and a turn for each face-down card, and a plan for each run. */
const MAX_FRAMES = 2 * MAX_FACE_DOWN + 8 + 2;
const FRAMES = memory.data(MAX_FRAMES * FRAME_BYTES, 4);
const table = changetype<Table>(memory.data(TABLE_BYTES));

let depth = 0;
let spent: f64 = 0;
let proved: usize = 0;

function frameAt(index: i32): Frame {
  assert(index >= 0 && index < MAX_FRAMES);
  return changetype<Frame>(FRAMES + index * FRAME_BYTES);
}

/** Starts on the position at `positionAddress()`, which must have no stock and at most MAX_FACE_DOWN cards face down. */
export function beginCertainProof(): void {
  clearHistory();
  if (!proved) proved = reserveForever(PROVED_BYTES);
  resetProved(proved);
  spent = 0;
  depth = 1;
  frameAt(0).progress = 0;
  frameAt(0).position.readPosition(false);
}

/** Adds a frame for `startTable`, with the unseen cards of its parent. */
function pushFrame(parent: Frame): View {
  const frame = frameAt(depth++);
  frame.progress = 0;
  frame.position.copyFrom(parent.position);
  frame.position.writeColumns(startTable);
  return frame.position;
}

function tryNextCard(frame: Frame): void {
  let card = frame.progress + 1;
  while (card < CARD_CODES && frame.position.unseenCopies(card) == 0) card++;
  frame.progress = card;
  if (card < CARD_CODES) return pushFrame(frame).showFirstTurned(startTable, card);
  addProved(startTable.hash(), 0);
  depth--;
}

/** Returns whether there is a plan worth trying. */
function choosePlan(frame: Frame): bool {
  for (let budget = FIRST_POSITIONS; budget <= MOST_POSITIONS; budget *= GROWTH) {
    beginSearch(frame.position, budget, StepSet.Useful);
    continueSearch(i32.MAX_VALUE / 2);
    spent += nodeCount + SEARCH_OVERHEAD;
    if (isExhausted() || (bestGoal() && bestGoal()!.score >= SAFE_SCORE)) break;
  }
  clearOutlines();
  if (bestGoal() && bestGoal()!.score >= HOPELESS_SCORE) addOutline(bestGoal()!);
  if (outlineCount == 0) return false;
  openView(frame.position, PLAN_COLUMNS);
  spellWholePlan(frame.plan, outlineAt(0));
  frame.plan.findEnd(startTable);
  frame.progress = 1;
  pushFrame(frame);
  return true;
}

/** The plan's end is proved, and so is every position on the way. */
function acceptPlan(frame: Frame): void {
  openView(frame.position, PLAN_COLUMNS);
  const moves = frame.plan.moves;
  // From the end, so that a position that the plan passes twice keeps its later move.
  for (let index = moves.length - 1; index >= 0; index--) {
    table.copyFrom(startTable);
    moves.takeOn(table, index);
    addProved(table.hash(), hashAfter(table, moves.at(index)));
  }
  depth--;
}

/** Takes one step, which is a few milliseconds at most. */
export function continueCertainProof(maxPositions: f64): Proof {
  const frame = frameAt(depth - 1);
  openView(frame.position);
  if (startTable.cardCount() == 0 || isProved(startTable.hash())) depth--;
  else if (startTable.turnedCount() > 0) tryNextCard(frame);
  else if (frame.progress > 0) acceptPlan(frame);
  else if (spent >= maxPositions || !hasRoomForProofs() || !choosePlan(frame)) return Proof.Failed;
  return depth == 0 ? Proof.Proved : Proof.Searching;
}

/** Plays the proved way against the cards as they really lie. Leaves it at `movesAddress()`, and returns its length. */
export function writeCertainLine(): i32 {
  const game = frameAt(0).position;
  let length = 0;
  for (openView(game); startTable.cardCount() > 0 && length < MAX_MOVES; openView(game)) {
    const move = moveToward(startTable, nextOnProof(startTable.hash()));
    writeMove(length++, packStep(startTable, move));
    takeStep(startTable, move);
    game.advance(startTable, false, trueCard);
  }
  return length;
}
