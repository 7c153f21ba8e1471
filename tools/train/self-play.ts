// Plays a game by the hint search, and turns its decisions into samples to learn from.

import { readOutline } from '../../src/engine/hints/core.js';
import { searchForGoal } from '../../src/engine/hints/search.js';
import { spellOut } from '../../src/engine/hints/steps.js';
import { viewOf } from '../../src/engine/hints/view.js';
import type { Job } from '../../src/engine/job.js';
import { followsSuit, FULL_RUN } from '../../src/rules/cards.js';
import { play } from '../../src/rules/moves.js';
import { MAX_DEAL, opening } from '../../src/rules/opening.js';
import { faceDownCount, isWon, RUNS_TO_WIN, type Position } from '../../src/rules/position.js';
import { seededRandom, type Random } from '../players/random.js';
import { playBySimpleHints } from '../players/simple-hints.js';
import { sampleBytes, type TrainingCore } from './core.js';
import type { Lesson } from './schedule.js';

/** Deals below this are kept for tuning and for reports. */
const FIRST_TRAINING_DEAL = 1_000_000;
/** Of every twenty games. */
const SUIT_MIX = [1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4];
const FACE_UP_SHARE = 0.02;
/** By suit count: the games that a weak player begins. Fewer suits need more, or there would be no losses to learn from. */
const WEAK_START_SHARE = [0, 0.5, 0.2, 0.1, 0.05];
const OPENING_FACE_DOWN = 44;

export interface PlayedGame {
  suits: number;
  /** Played from an ordinary opening, so that it says how strong the player is. */
  isOrdinary: boolean;
  won: boolean;
  samples: Uint8Array;
}

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

function afterWeakPlay(position: Position, random: Random): Position {
  const stockLeft = 10 * (1 + Math.floor(random() * 5));
  let reached = position;
  for (reached of playBySimpleHints(position)) if (reached.stock.length <= stockLeft && random() < 0.1) break;
  return reached;
}

/** How far a lost game got, from 0 to 1. */
function progressOf(position: Position): number {
  const linksIn = ({ up }: Position['columns'][0]): number =>
    up.filter((card, index) => index > 0 && followsSuit(card, up[index - 1])).length;
  const links = position.columns.reduce((sum, column) => sum + linksIn(column), position.completed * FULL_RUN);
  return (links / (RUNS_TO_WIN * FULL_RUN) + 1 - faceDownCount(position) / OPENING_FACE_DOWN) / 2;
}

interface Decision {
  chance: number;
  samples: Uint8Array[];
}

/** TD(λ): each decision learns a blend of the next one's estimate and what that one learns. */
function label(decisions: Decision[], result: number, lambda: number): Uint8Array {
  let target = result;
  for (const { chance, samples } of decisions.toReversed()) {
    for (const sample of samples) new Float32Array(sample.buffer, 0, 1)[0] = target;
    target = lambda * target + (1 - lambda) * chance;
  }
  return Buffer.concat(decisions.flatMap(({ samples }) => samples));
}

export function playGame(core: TrainingCore, seed: number, lesson: Lesson): PlayedGame {
  const random = seededRandom(seed);
  const suits = SUIT_MIX[Math.floor(random() * SUIT_MIX.length)];
  const deal = FIRST_TRAINING_DEAL + Math.floor(random() * (MAX_DEAL - FIRST_TRAINING_DEAL));
  const faceUp = random() < FACE_UP_SHARE;
  const startsWeakly = random() < WEAK_START_SHARE[suits];
  let position = opening({ suits, deal, faceUp });
  if (startsWeakly) position = afterWeakPlay(position, random);

  const decisions: Decision[] = [];
  while (!isWon(position)) {
    const request = { view: viewOf(position, false), avoided: [], maxPositions: lesson.positions };
    const goal = finish(searchForGoal(core, request));
    if (!goal) break;
    const outline = readOutline(core, goal);
    const goals = new Set(outline.deals ? [goal, core.beforeFilling(goal)] : [goal]);
    const samples = [...goals].map((node) => (core.writeSample(node), sampleBytes(core).slice()));
    decisions.push({ chance: 1 / (1 + Math.exp(-core.judgePlan(goal))), samples });
    for (const move of spellOut(position, outline, {}).moves) position = play(position, move);
  }
  const won = isWon(position);
  const result = won ? 1 : lesson.consolation * progressOf(position);
  return { suits, isOrdinary: !faceUp && !startsWeakly, won, samples: label(decisions, result, lesson.lambda) };
}
