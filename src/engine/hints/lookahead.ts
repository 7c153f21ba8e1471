// A second opinion on the best few plans: show each the cards that may come, and search on from there.

import type { Job } from '../job.js';
import { chanceOf, showView, type HintCore, type Outline } from './core.js';
import { ROWS_AT, viewAfter } from './view.js';

export interface Candidate {
  outline: Outline;
  /** Where it ends, as the columns of a view. */
  columns: number[];
}

/** Cards that may come next: a row, or one for each card turned. */
interface Draw {
  cards: number[];
  weight: number;
}

/** The search that follows a draw gets this share of the budget. */
const DRAW_SHARE = 0.01;
const ROWS = { budgetShare: 1.5, maxRounds: 32, perRound: 4 };
const TURNS = { budgetShare: 0.25, maxRounds: 3 };
/** The rest goes to the first opinion, which came from a deeper search. */
const TRUST = 0.7;
const STEP_COST = 0.012;
/** Chances of winning where a search found no plan. */
const NO_PLAN = { proved: 0.003, unproved: 0.1 };

/** Shuffles the same way every time, so that a position always gets the same hints. */
function shuffled(cards: number[], round: number): number[] {
  const deck = [...cards];
  for (let seed = round + 1, size = deck.length; size > 1; size--) {
    seed = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + size;
    deck.push(...deck.splice((seed >>> 8) % size, 1));
  }
  return deck;
}

function drawRows(unseen: number[], round: number): Draw[] {
  const deck = shuffled(unseen, round);
  const count = Math.min(ROWS.perRound, Math.floor(deck.length / 10));
  return Array.from({ length: count }, () => ({ cards: deck.splice(0, 10), weight: 1 }));
}

/** One card of each rank, since rank matters far more than suit. */
function drawTurns(unseen: number[], round: number): Draw[] {
  const byRank: number[][] = [];
  for (const card of shuffled(unseen, 0)) (byRank[card & 15] ??= []).push(card);
  return byRank.flatMap((cards) => ({ cards: [cards[round % cards.length]], weight: cards.length }));
}

/** The chance of winning by the best plan that a search too short to need pausing finds. */
function quickChance(core: HintCore, view: number[], maxPositions: number): number {
  showView(core, view);
  core.beginHints(maxPositions, 0, false);
  core.continueHints(maxPositions * 2);
  const goal = core.bestGoal();
  if (!goal) return core.hintsExhausted() ? NO_PLAN.proved : NO_PLAN.unproved;
  return chanceOf(core, goal);
}

/** The best of some plans that all deal, or all turn one card. Each meets the same draws, so luck cancels out. */
export function* lookAhead(core: HintCore, view: number[], candidates: Candidate[], budget: number): Job<Outline> {
  const { deals } = candidates[0].outline;
  const { budgetShare, maxRounds } = deals ? ROWS : TURNS;
  const unseen = view.slice(0, ROWS_AT).flatMap((copies, card) => Array<number>(copies).fill(card));
  const sums = candidates.map(() => 0);
  let total = 0;
  for (let round = 0, spent = 0; round < maxRounds && spent < budget * budgetShare; round++)
    for (const { cards, weight } of (deals ? drawRows : drawTurns)(unseen, round)) {
      total += weight;
      for (const [index, { columns }] of candidates.entries()) {
        const next = viewAfter(view, columns, () => cards[0], deals ? cards : undefined);
        sums[index] += weight * quickChance(core, next, Math.ceil(budget * DRAW_SHARE));
        spent += core.hintPositions.value;
        yield;
      }
    }
  const scores = candidates.map(({ outline }, index) => {
    const logOdds = Math.log(sums[index] / (total - sums[index]));
    return TRUST * (logOdds - STEP_COST * outline.steps.length) + (1 - TRUST) * outline.score;
  });
  return candidates[scores.indexOf(Math.max(...scores))].outline;
}
