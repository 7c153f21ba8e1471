// Runs quick attempts, and then thorough ones, each a little different, until one wins or proves that none can.

import { MAX_MOVES, writeMove } from '../moves';
import { COLUMNS, pileSize, STOCK } from '../position';
import { clearArena, reserve } from './arena';
import { advance, beginAttempt, extraCost, hasRunDry, sawEverything } from './attempt';
import { beginEndgame, nextEndgameState } from './endgame';
import { Breadth, setBreadth } from './expand';
import { anyProgressWillDo, isGoal, relaxed, setGoal } from './goal';
import { SearchStatus } from './search-status';
import { Attempt } from './profile';
import { seedRandom } from './random';
import { createRepeatTable } from './repeats';
import { createSeenTable, growSeenTable } from './seen';
import { SearchState } from './search-state';
import { trimLine } from './trim';

/** What the two quick attempts get. A thorough one goes on until memory is full. */
const QUICK_POSITIONS = 16_000;
const QUICK_RETRY_POSITIONS = 100_000;
/** With fewer rows of stock than this, a game that the first attempt does not win needs the test for dead ends. */
const ROWS_FOR_QUICK_RETRY = 3;
/** Shortening gets this many positions, and an eighth of what the win took. */
const SHORTENING_POSITIONS = 150;
/** With no stock the whole line is an endgame, which a player is about to watch. */
const ENDGAME_POSITIONS = 20_000;
/** Room for an attempt's tables, and for replaying the longest line. */
const SETUP_BYTES = 2 << 20;
/** A complete search has a large memo of dead ends too. */
const COMPLETE_SETUP_BYTES = 6 << 20;

/** These take a fraction of a millisecond as a rule, and a few at worst. */
const STEPS_PER_CALL = 200;

let status = SearchStatus.Searching;
let shortens = false;
let searched: f64 = 0;
let attempt = Attempt.Quick;
let positionsLeft = 0;
let lineLength = 0;
/** Work that is done but not yet counted in `searched`. It is counted a step at a time, to keep a budget exactly. */
let uncounted = 0;

/** Forgets the last search and sets up the next. False if there is no memory for that. */
function prepare(breadth: Breadth, positions: i32): bool {
  clearArena();
  if (!reserve(breadth == Breadth.Complete ? COMPLETE_SETUP_BYTES : SETUP_BYTES)) return false;
  createSeenTable(breadth == Breadth.Complete);
  createRepeatTable();
  setBreadth(breadth);
  positionsLeft = positions;
  return true;
}

function restart(next: Attempt): void {
  attempt = next;
  const isQuick = attempt < Attempt.Thorough;
  const positions = attempt == Attempt.Quick ? QUICK_POSITIONS : isQuick ? QUICK_RETRY_POSITIONS : i32.MAX_VALUE;
  if (prepare(isQuick ? Breadth.Narrow : Breadth.Complete, positions)) beginAttempt(attempt);
  else status = SearchStatus.OutOfMemory;
}

function restartThoroughly(): void {
  restart(max(attempt + 1, Attempt.Thorough));
}

function start(shorten: bool, first: Attempt): void {
  status = SearchStatus.Searching;
  shortens = shorten;
  searched = 0;
  uncounted = 0;
  seedRandom(1);
  restart(first);
}

export function startSolve(isRelaxed: bool, shorten: bool): void {
  setGoal(isRelaxed, false);
  start(shorten, Attempt.Quick);
}

/** Looks for any series of moves that turns a card or sends a run home. There must be no stock. */
export function startStuckProof(): void {
  setGoal(false, true);
  start(false, Attempt.Thorough);
}

function recordLine(last: SearchState): void {
  assert(<i32>last.depth <= MAX_MOVES);
  lineLength = last.depth;
  for (let state = last; state.parent; state = changetype<SearchState>(state.parent))
    writeMove(state.depth - 1, state.move);
}

function beginShortening(): void {
  const isEndgame = pileSize(STOCK) == 0;
  const share = min(SHORTENING_POSITIONS + <i32>(searched / 8), ENDGAME_POSITIONS);
  if (!prepare(isEndgame ? Breadth.Wide : Breadth.Narrow, isEndgame ? ENDGAME_POSITIONS : share)) return;
  beginEndgame(lineLength);
  status = SearchStatus.Shortening;
}

function giveUpAttempt(): void {
  // Another attempt may be luckier in finding a win, but a proof that did not fit would not fit next time either.
  if (anyProgressWillDo) status = SearchStatus.OutOfMemory;
  else if (attempt == Attempt.Quick && pileSize(STOCK) >= ROWS_FOR_QUICK_RETRY * COLUMNS) restart(Attempt.QuickRetry);
  else restartThoroughly();
}

function countPosition(): void {
  searched++;
  positionsLeft--;
}

function searchStep(): void {
  const state = advance();
  if (!state) {
    if (!hasRunDry()) return;
    // A search that skips moves proves nothing by running dry, but suggests that a complete one would be short.
    if (sawEverything()) status = SearchStatus.Exhausted;
    else restartThoroughly();
    return;
  }
  countPosition();
  uncounted = extraCost();
  if (!isGoal(state)) return;
  recordLine(state);
  status = SearchStatus.Found;
  if (shortens) beginShortening();
}

function shorteningStep(): void {
  const state = nextEndgameState(lineLength);
  if (!state) {
    status = SearchStatus.Found;
    return;
  }
  countPosition();
  if (isGoal(state)) recordLine(state);
}

/** Searches for a moment, and never past `limit` positions in all. Where it pauses has no effect on what it finds. */
export function search(limit: f64): SearchStatus {
  for (let steps = 0; steps < STEPS_PER_CALL && status < SearchStatus.Found && searched < limit; steps++) {
    if (uncounted > 0) {
      uncounted--;
      countPosition();
      continue;
    }
    growSeenTable();
    const hasRoom = positionsLeft > 0 && reserve(0);
    if (status == SearchStatus.Shortening) {
      if (hasRoom) shorteningStep();
      else status = SearchStatus.Found;
    } else if (hasRoom) searchStep();
    else giveUpAttempt();
  }
  return status;
}

export function positionsSearched(): f64 {
  return searched;
}

/** Ends the search, leaves its line at `movesAddress()`, and returns the number of moves. */
export function finishLine(): i32 {
  status = SearchStatus.Found;
  if (shortens || anyProgressWillDo) lineLength = trimLine(lineLength, relaxed);
  return lineLength;
}
