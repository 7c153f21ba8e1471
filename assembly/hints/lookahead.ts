// A second opinion on the best few plans: show each the cards that may come, and search on from there.

import { KING } from '../position';
import { chanceOf, logOddsOf } from './chance';
import { scoreAfterDraw, weightOfDraw } from './draws';
import { Outline, outlineAt } from './plans/outlines';
import { PLAN_COLUMNS } from './plans/plan';
import { nodeCount } from './search/tree';
import { openView, startTable, View, VIEW_BYTES } from './view';

export const MAX_RIVALS = 4;
/** The search that follows each draw gets this share of the budget. */
const DRAW_SHARE: f32 = 0.005;
/** Lookahead stops once it has used this share of the budget, or has drawn this many rows or cards of each rank. */
const ROW_BUDGET: f32 = 0.75;
const MAX_ROWS = 96;
const TURN_BUDGET: f32 = 0.125;
const MAX_ROUNDS = 3;
/** The weight of the second opinion. The rest goes to the first, which came from a deeper search. */
const TRUST: f32 = 0.7;
const STEP_COST: f32 = 0.012;

const end = changetype<View>(memory.data(VIEW_BYTES));
/** For each rival, the weighted sum of its chances. */
const SUMS = memory.data(MAX_RIVALS * sizeof<f32>());

let asked = changetype<View>(0);
let rivals = 0;
let budget: f32 = 0;
let draws = 0;
let totalWeight: f32 = 0;
let spent = 0;

/** The first `count` outlines must all deal, or all turn one card. */
export function beginLookahead(source: View, count: i32, maxPositions: i32): void {
  assert(count <= MAX_RIVALS);
  asked = source;
  rivals = count;
  budget = <f32>maxPositions;
  draws = spent = 0;
  totalWeight = 0;
  memory.fill(SUMS, 0, MAX_RIVALS * sizeof<f32>());
}

function chanceAfterDraw(outline: Outline): f32 {
  openView(asked, PLAN_COLUMNS);
  outline.steps.takeOn(startTable, outline.length);
  end.copyFrom(asked);
  end.writeColumns(startTable);
  const score = scoreAfterDraw(end, outline.deals, draws, <i32>ceil(budget * DRAW_SHARE));
  spent += nodeCount;
  return chanceOf(score);
}

/** Tries one more draw on every rival. Returns whether the lookahead is over. */
export function continueLookahead(): bool {
  const deals = outlineAt(0).deals;
  const weight = weightOfDraw(asked, deals, draws);
  totalWeight += weight;
  for (let rival = 0; rival < rivals && weight > 0; rival++) {
    const sum = SUMS + rival * sizeof<f32>();
    store<f32>(sum, load<f32>(sum) + weight * chanceAfterDraw(outlineAt(rival)));
  }
  draws++;
  if (deals) return draws == MAX_ROWS || <f32>spent >= budget * ROW_BUDGET;
  return draws % KING == 0 && (draws == MAX_ROUNDS * KING || <f32>spent >= budget * TURN_BUDGET);
}

/** The index of the outline that came out best. */
export function lookaheadWinner(): i32 {
  let winner = 0;
  let bestScore: f32 = -Infinity;
  for (let rival = 0; rival < rivals; rival++) {
    const outline = outlineAt(rival);
    const logOdds = logOddsOf(load<f32>(SUMS + rival * sizeof<f32>()) / totalWeight);
    const score = TRUST * (logOdds - STEP_COST * <f32>outline.length) + (<f32>1 - TRUST) * outline.score;
    if (score <= bestScore) continue;
    winner = rival;
    bestScore = score;
  }
  return winner;
}
