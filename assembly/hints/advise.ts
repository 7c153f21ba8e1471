// Hints: the player's best plan and its alternatives, spelled out and shortened.

import { calibratedChance, calibratedGap } from './chance';
import { beginDecision, chosenOutline, continueDecision } from './decide';
import { addToHistory } from './history';
import { isAlternative } from './plans/alternatives';
import { movesInStep } from './plans/group';
import { Outline, outlineAt, outlineCount, SHORT_PLAN, shortOutline } from './plans/outlines';
import { Plan, PLAN_BYTES, PLAN_COLUMNS, spellPlan } from './plans/plan';
import { shorten } from './plans/shorten';
import { openView, startTable, View, VIEW_BYTES } from './view';

const MAX_HINTS = 4;
/** Many plans that begin differently turn out alike, so there are more candidates than hints. */
const CANDIDATES = 12;
/** How many moves each search for a shortcut may try. */
const BEST_EFFORT = 20_000;
const OTHER_EFFORT = 600;

const asked = changetype<View>(memory.data(VIEW_BYTES));
const PLANS = memory.data(MAX_HINTS * PLAN_BYTES);
let planCount = 0;
/** The outline to try next, or -1 for the chosen one. */
let candidate = -1;
let hasTriedShort = false;

function planAt(index: i32): Plan {
  assert(index >= 0 && index < MAX_HINTS);
  return changetype<Plan>(PLANS + index * PLAN_BYTES);
}

/** Adds the position at `positionAddress()` to the history. */
export function avoidPosition(): void {
  asked.readPosition(false);
  openView(asked);
  addToHistory(startTable.hash());
}

/**
 * Starts on the position at `positionAddress()`. If the first hint is already settled, its `settledLength` moves are at
 * `movesAddress()`, and only alternatives to it are sought.
 */
export function beginHints(isRelaxed: bool, maxPositions: i32, settledLength: i32): void {
  asked.readPosition(isRelaxed);
  candidate = -1;
  hasTriedShort = false;
  planCount = i32(settledLength > 0);
  openView(asked, PLAN_COLUMNS);
  if (settledLength > 0) planAt(0).readMoves(settledLength);
  // A settled plan keeps its place, but must not hold down the chances of the others.
  planAt(0).chance = 1;
  beginDecision(asked, maxPositions, CANDIDATES);
}

function differsFromBetterPlans(plan: Plan): bool {
  for (let index = 0; index < planCount; index++) if (!isAlternative(plan, planAt(index))) return false;
  return true;
}

function isShort(plan: Plan): bool {
  return plan.moves.length + i32(plan.deals) <= SHORT_PLAN;
}

/** Whether there are hints, and all of them are long. */
function lacksShortPlan(): bool {
  for (let index = 0; index < planCount; index++) if (isShort(planAt(index))) return false;
  return planCount > 0;
}

/** The first short plan is worth showing even if it begins or ends as a long one does. */
function isWorthShowing(plan: Plan): bool {
  return (isShort(plan) && lacksShortPlan()) || differsFromBetterPlans(plan);
}

function consider(outline: Outline): void {
  const plan = planAt(planCount);
  openView(asked, PLAN_COLUMNS);
  spellPlan(plan, outline);
  if (!isWorthShowing(plan)) return;
  shorten(plan, planCount == 0 ? BEST_EFFORT : OTHER_EFFORT);
  openView(asked, PLAN_COLUMNS);
  if (!isWorthShowing(plan)) return;
  // The scores put the plans in order, so their chances must follow the scores.
  const best = chosenOutline()!;
  const gap = calibratedGap(max(best.score - outline.score, 0), !outline.deals && asked.rowsLeft > 0);
  plan.chance = calibratedChance(best.value - gap, asked.suits);
  if (planCount > 0) plan.chance = min(plan.chance, planAt(planCount - 1).chance);
  planCount++;
}

/** The best short plan takes its place by score, or else the last. */
function isTurnOfShortPlan(): bool {
  const short = shortOutline;
  if (!short || hasTriedShort || planCount == MAX_HINTS || !lacksShortPlan()) return false;
  if (candidate == outlineCount || planCount == MAX_HINTS - 1) return true;
  return candidate >= 0 && short.score >= outlineAt(candidate).score;
}

/** Works for about a millisecond. Returns whether the hints are ready. */
export function continueHints(): bool {
  if (!continueDecision()) return false;
  if (isTurnOfShortPlan()) {
    hasTriedShort = true;
    consider(shortOutline!);
    return false;
  }
  if (outlineCount == 0 || candidate == outlineCount || planCount == MAX_HINTS) return true;
  if (candidate < 0) consider(chosenOutline()!);
  else if (outlineAt(candidate) != chosenOutline()) consider(outlineAt(candidate));
  candidate++;
  return false;
}

export function hintCount(): i32 {
  return planCount;
}

export function hintChance(index: i32): f32 {
  return planAt(index).chance;
}

/** Leaves a hint's moves at `movesAddress()`, and returns how many there are. */
export function writeHint(index: i32): i32 {
  openView(asked, PLAN_COLUMNS);
  return planAt(index).writeMoves();
}

/** How many moves are in the step that begins with this move of a hint. */
export function hintStepLength(index: i32, firstMove: i32): i32 {
  openView(asked, PLAN_COLUMNS);
  return movesInStep(planAt(index), firstMove);
}
