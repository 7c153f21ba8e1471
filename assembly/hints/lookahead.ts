// A second opinion on the best few plans: show each the cards that may come, and search on from there. Every plan meets
// the same cards, so luck cancels out.

import { KING } from '../position';
import { chanceOf, logOddsOf } from './chance';
import { cutToRank, drawCard, rewindDeck, shuffleDeck } from './deck';
import { outlineAt } from './plans/outlines';
import { seedRandom } from './random';
import { StepSet } from './search/generate';
import { beginSearch, bestGoal, continueSearch, isExhausted } from './search/search';
import { nodeCount } from './search/tree';
import { openView, startTable, View, VIEW_BYTES } from './view';

export const MAX_RIVALS = 4;
/** The search that follows each draw gets this share of the budget. */
const DRAW_SHARE: f32 = 0.01;
/** Lookahead stops once it has used this share of the budget, or has drawn this many rows or cards of each rank. */
const ROW_BUDGET: f32 = 1.5;
const MAX_ROWS = 128;
const TURN_BUDGET: f32 = 0.25;
const MAX_ROUNDS = 3;
/** The weight of the second opinion. The rest goes to the first, which came from a deeper search. */
const TRUST: f32 = 0.7;
const STEP_COST: f32 = 0.012;
/** Chances of winning where a search found no plan. */
const NO_PLAN_PROVED: f32 = 0.003;
const NO_PLAN_UNPROVED: f32 = 0.1;

const next = changetype<View>(memory.data(VIEW_BYTES));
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

function chanceAfterDraw(rival: i32): f32 {
  const outline = outlineAt(rival);
  openView(asked, outline.length * 32);
  outline.steps.takeOn(startTable, outline.length);
  next.copyFrom(asked);
  rewindDeck();
  next.advance(startTable, outline.deals, drawCard);
  if (next.suits == 0) return chanceOf(Infinity);
  beginSearch(next, <i32>ceil(budget * DRAW_SHARE), StepSet.Useful);
  continueSearch(i32.MAX_VALUE / 2);
  spent += nodeCount;
  const goal = bestGoal();
  return goal ? chanceOf(goal.score) : isExhausted() ? NO_PLAN_PROVED : NO_PLAN_UNPROVED;
}

/** Tries one more draw on every rival. Returns whether the lookahead is over. */
export function continueLookahead(): bool {
  const deals = outlineAt(0).deals;
  // A turned card is drawn once for each rank, since rank matters far more than suit.
  const rank = 1 + (draws % KING);
  const weight = deals ? <f32>1 : <f32>asked.unseenOfRank(rank);
  seedRandom(draws++);
  if (weight > 0) {
    shuffleDeck(asked);
    if (!deals) cutToRank(rank);
    totalWeight += weight;
    for (let rival = 0; rival < rivals; rival++) {
      const sum = SUMS + rival * sizeof<f32>();
      store<f32>(sum, load<f32>(sum) + weight * chanceAfterDraw(rival));
    }
  }
  if (deals) return draws == MAX_ROWS || <f32>spent >= budget * ROW_BUDGET;
  return rank == KING && (draws == MAX_ROUNDS * KING || <f32>spent >= budget * TURN_BUDGET);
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
