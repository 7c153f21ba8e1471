// The player: searches a view, tries harder if that finds nothing, has the judge score the best plans again, and
// looks ahead from those that are close. Hints, grades and training all play through this file.

import { JUDGED_PLANS, judgeOutlines } from './judge';
import { beginLookahead, continueLookahead, lookaheadWinner, MAX_RIVALS } from './lookahead';
import {
  addBestOutlines,
  addOutline,
  clearOutlines,
  Grouping,
  keepBestOutlines,
  keepBestShortOutline,
  Outline,
  outlineAt,
  outlineCount,
} from './plans/outlines';
import { Plan, PLAN_BYTES, PLAN_COLUMNS, spellPlan } from './plans/plan';
import { StepSet } from './search/generate';
import { bestGoal } from './search/reach';
import { beginSearch, continueSearch, isExhausted, POSITIONS_PER_SLICE, stepsTried } from './search/search';
import { nodeCount } from './search/tree';
import { Table, TABLE_BYTES } from './table';
import { CardSource, openView, startTable, View } from './view';

/** Giving up ends a game, so a search that finds no plan gets this many times the budget. */
const LAST_CHANCE_FACTOR = 8;
const LAST_CHANCE_LIMIT = 200_000;
/** All the searches for a first plan may try this many steps, which is a quarter of a second, or twice the budget. */
const PATIENCE = 350_000;

const MIN_SECOND_OPINION_POSITIONS = 8000;
/** In log-odds, as is the next. */
const CLOSE_MARGIN: f32 = 0.3;
const SURE_SCORE: f32 = 8;
/** Past a turned card, a short search is a fair judge only where there is little to do. */
const SMALL_SEARCH_SHARE: f32 = 0.05;

export enum Phase {
  Searching,
  /** The search is over, and its tree can still be read. */
  Searched,
  LookingAhead,
  Decided,
}

export let phase = Phase.Decided;
let asked = changetype<View>(0);
let budget = 0;
let alternatives = 0;
let stepSet = StepSet.Useful;
let isLastChance = false;
let stepsLeft = 0;
let chosen = 0;

const table = changetype<Table>(memory.data(TABLE_BYTES));
const plan = changetype<Plan>(memory.data(PLAN_BYTES));

/** Beside the best plan, the outlines will hold up to `otherStarts` that each begin differently. */
export function beginDecision(source: View, maxPositions: i32, otherStarts: i32): void {
  asked = source;
  budget = maxPositions;
  alternatives = otherStarts;
  stepSet = StepSet.Useful;
  isLastChance = false;
  // With nothing unseen the solver has had its turn first, and that took time too.
  stepsLeft = max(v128.any_true(asked.unseenByRank()) ? PATIENCE : PATIENCE / 2, 2 * budget);
  chosen = 0;
  phase = Phase.Searching;
  clearOutlines();
  beginSearch(asked, budget, stepSet);
}

/** Starts a wider or deeper search, if there is one left to try. */
function tryHarder(): bool {
  if (isExhausted() ? stepSet == StepSet.All : isLastChance) return false;
  if (isExhausted()) stepSet = StepSet.All;
  isLastChance = true;
  stepsLeft -= stepsTried;
  beginSearch(asked, max(budget, min(budget * LAST_CHANCE_FACTOR, LAST_CHANCE_LIMIT)), stepSet);
  return true;
}

/** Returns whether the searching is over. */
function searchOn(): bool {
  if (continueSearch(POSITIONS_PER_SLICE)) return bestGoal() != null || !tryHarder();
  // With stock there is always a plan, but it may be found only as the search ends and fills the empty columns.
  return stepsTried > stepsLeft && asked.rowsLeft == 0 && (isLastChance || !bestGoal());
}

function turnsOneCard(outline: Outline): bool {
  table.copyFrom(startTable);
  outline.steps.takeOn(table, outline.length);
  return table.turnedCount() == 1;
}

/** How many of the first outlines, from the best down, are close to it and of a kind that looking ahead can tell apart. */
function countRivals(most: i32): i32 {
  const best = outlineAt(0);
  const isSmallSearch = <f32>nodeCount < <f32>budget * SMALL_SEARCH_SHARE;
  if (!best.deals && !isSmallSearch) return 0;
  for (let count = 0; count < most; count++) {
    const outline = outlineAt(count);
    const isClose = outline.score > best.score - CLOSE_MARGIN && outline.deals == best.deals;
    if (!isClose || (!best.deals && !turnsOneCard(outline))) return count;
  }
  return most;
}

function readTree(): void {
  const best = bestGoal();
  const thinksTwice = budget >= MIN_SECOND_OPINION_POSITIONS && best != null && best!.score < SURE_SCORE;
  if (thinksTwice) addBestOutlines(Grouping.ByPlan, JUDGED_PLANS);
  else if (best) addOutline(best);
  const plans = outlineCount;
  if (alternatives > 0) {
    addBestOutlines(Grouping.ByFirstStep, alternatives);
    keepBestShortOutline();
  }
  if (thinksTwice) {
    judgeOutlines(asked);
    keepBestOutlines(plans, outlineCount, alternatives);
    keepBestOutlines(0, plans, MAX_RIVALS);
  }
  const rivals = thinksTwice && plans > 0 ? countRivals(min(plans, MAX_RIVALS)) : 0;
  if (rivals > 1) beginLookahead(asked, rivals, budget);
  phase = rivals > 1 ? Phase.LookingAhead : Phase.Decided;
}

/** Works for about a millisecond. Returns whether the decision is made. */
export function continueDecision(): bool {
  if (phase == Phase.Searching) {
    if (searchOn()) phase = Phase.Searched;
  } else if (phase == Phase.Searched) {
    readTree();
  } else if (phase == Phase.LookingAhead && continueLookahead()) {
    chosen = lookaheadWinner();
    phase = Phase.Decided;
  }
  return phase == Phase.Decided;
}

/** Null if no plan was found. */
export function chosenOutline(): Outline | null {
  assert(phase == Phase.Decided);
  return outlineCount > 0 ? outlineAt(chosen) : null;
}

/** Plays an outline on the view that it was found for, and shows the cards that come. */
export function playOutline(game: View, outline: Outline, source: CardSource): void {
  openView(game, PLAN_COLUMNS);
  spellPlan(plan, outline);
  plan.findEnd(table);
  game.advance(table, plan.deals, source);
}
