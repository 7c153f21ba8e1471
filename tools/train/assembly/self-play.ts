// Plays games with the player that ships, and turns its decisions into samples.

import { chanceOf } from '../../../assembly/hints/chance';
import {
  beginDecision,
  chosenOutline,
  continueDecision,
  Phase,
  phase,
  playOutline,
} from '../../../assembly/hints/decide';
import { drawCard, shuffleDeck } from '../../../assembly/hints/deck';
import { Outline, outlineAt, outlineCount } from '../../../assembly/hints/plans/outlines';
import { randomBelow, seedRandom } from '../../../assembly/hints/random';
import { WON } from '../../../assembly/hints/search/reach';
import { isExhausted } from '../../../assembly/hints/search/search';
import { DECK_SIZE, openView, startTable, View, VIEW_BYTES } from '../../../assembly/hints/view';
import { COLUMNS } from '../../../assembly/position';
import { addGainSamples } from './gains';
import { luckOf } from './luck';
import { addPlanSample, addUnfilledSample } from './plan-samples';
import { clearSamples, sampleAt, sampleCount } from './samples';

/** How many other plans there are to choose from, when the best is not played. */
const OTHER_PLANS = 6;
const CARELESS_POSITIONS = 20;
const OPENING_FACE_DOWN = 44;
/** A game that is this nearly decided teaches little, and is soon cut short. */
const DECIDED: f32 = 0.005;
const CUT_PERCENT = 20;
/** In a game that is this nearly decided, a small search would add more noise than the luck that it took out. */
const TOO_SURE_FOR_LUCK: f32 = 0.03;
/** A game is played again, with other cards to come, from a position whose chance was in this range. */
const CRAMPED_LOW: f32 = 0.1;
const CRAMPED_HIGH: f32 = 0.85;

@unmanaged
class PlayedDecision {
  /** Of the best plan, by the network. */
  chance: f32;
  /** Of the cards that then came, where labels are quiet. */
  luck: f32;
  playedBest: bool;
  firstSample: i32;
  endSample: i32;
}

/** Each decision turns a card, deals a row or sends a run home. */
const MAX_DECISIONS = DECK_SIZE;
const DECISIONS = memory.data(MAX_DECISIONS * offsetof<PlayedDecision>());
let decisionCount = 0;

function decisionAt(index: i32): PlayedDecision {
  assert(index < MAX_DECISIONS);
  return changetype<PlayedDecision>(DECISIONS + index * offsetof<PlayedDecision>());
}

const game = changetype<View>(memory.data(VIEW_BYTES));
const before = changetype<View>(memory.data(VIEW_BYTES));
const cramped = changetype<View>(memory.data(VIEW_BYTES));
let crampedCount = 0;

// The lookahead and luck have uses of their own for the random numbers and the deck, so both are set afresh after each.
let seed = 0;

function reseed(): void {
  seedRandom(seed);
  seed = randomBelow(i32.MAX_VALUE);
}

function decide(positions: i32, otherPlans: i32, gainSamples: i32): Outline | null {
  beginDecision(game, positions, otherPlans);
  while (!continueDecision()) if (phase == Phase.Searched && !isExhausted()) addGainSamples(gainSamples);
  reseed();
  return chosenOutline();
}

function anyOutline(): Outline {
  return outlineAt(randomBelow(outlineCount));
}

function play(outline: Outline): void {
  shuffleDeck(game);
  playOutline(game, outline, drawCard);
}

/** How far a lost game got, from 0 to 1. */
function progress(): f32 {
  openView(game);
  let faceDown = 0;
  for (let index = 0; index < COLUMNS; index++) faceDown += startTable.at(index).faceDown;
  const linksToMake = startTable.cardCount() - startTable.linkCount();
  return <f32>1 - <f32>(linksToMake + faceDown) / <f32>(DECK_SIZE + OPENING_FACE_DOWN);
}

/** Plays to the end, and returns the result, or the last chance if the game was cut short. */
function playOn(positions: i32, explorePercent: i32, gainSamples: i32, consolation: f32, isQuiet: bool): f32 {
  decisionCount = 0;
  while (game.suits > 0) {
    const explores = randomBelow(100) < explorePercent;
    const best = decide(positions, explores ? OTHER_PLANS : 0, gainSamples);
    if (!best) return consolation * progress();
    const chance = chanceOf(best.value);
    if (best.score > WON / 2) return 1;
    if (min(chance, <f32>1 - chance) < DECIDED && randomBelow(100) < CUT_PERCENT) return chance;
    if (chance > CRAMPED_LOW && chance < CRAMPED_HIGH && randomBelow(++crampedCount) == 0) cramped.copyFrom(game);
    const played = explores ? anyOutline() : best;
    const decision = decisionAt(decisionCount++);
    decision.chance = chance;
    decision.playedBest = played.score == best.score;
    decision.firstSample = sampleCount();
    if (played.deals) addUnfilledSample(game, played);
    addPlanSample(game, played);
    decision.endSample = sampleCount();
    before.copyFrom(game);
    play(played);
    decision.luck =
      isQuiet && min(chance, <f32>1 - chance) > TOO_SURE_FOR_LUCK ? luckOf(before, played, game, seed) : 0;
    reseed();
  }
  return 1;
}

/** TD(λ): each decision learns a blend of the next one's estimate and what that one learns. */
function label(result: f32, lambda: f32): void {
  let target = result;
  for (let index = decisionCount - 1; index >= 0; index--) {
    const decision = decisionAt(index);
    target -= decision.luck;
    for (let at = decision.firstSample; at < decision.endSample; at++) sampleAt(at).target = target;
    // What followed a worse plan says nothing about the position that it was chosen in.
    target = decision.playedBest ? lambda * target + (<f32>1 - lambda) * decision.chance : decision.chance;
  }
}

/** Starts from what shows of the position at `positionAddress()`, and makes some careless decisions. */
export function beginGame(gameSeed: i32, carelessDecisions: i32): void {
  seed = gameSeed;
  clearSamples();
  game.readPosition(false);
  reseed();
  for (; carelessDecisions > 0 && game.rowsLeft > 0 && decide(CARELESS_POSITIONS, OTHER_PLANS, 0); carelessDecisions--)
    play(anyOutline());
}

/** Adds a game's samples, and returns its result. The arguments are explained in tools/train/schedule.ts. */
export function playGame(
  positions: i32,
  explorePercent: i32,
  gainSamples: i32,
  consolation: f32,
  lambda: f32,
  isQuiet: bool,
): f32 {
  crampedCount = 0;
  const result = playOn(positions, explorePercent, gainSamples, consolation, isQuiet);
  label(result, lambda);
  return result;
}

/** Goes back to one of the last game's cramped positions. Returns whether it had any. */
export function returnToCrampedPosition(): bool {
  if (crampedCount > 0) game.copyFrom(cramped);
  return crampedCount > 0;
}
