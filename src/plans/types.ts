// What the engine says about a position and about a game. The game and the view read these too.

import type { Card } from '../rules/cards.js';
import type { Move } from '../rules/position.js';
import type { HintReason } from './reason.js';

/** A part of a plan that a person would name. */
export interface Stage {
  /** A stable code, listed in docs/hints.md. More may be added. */
  purpose: string;
  moves: Move[];
  /** The cards that its sentence speaks of. */
  cards: Card[];
  columns: number[];
  /** The empty columns that an `uncover` or a `tidy` stage uses up, if any. */
  fills?: number[];
}

/** One countable way in which two plans end differently. */
export interface Difference {
  /** A stable code, listed in docs/review.md. More may be added. */
  theme: string;
  /** Its count after the better plan, and after the other. */
  better: number;
  worse: number;
  /** The cards that its sentence speaks of. */
  cards: Card[];
  /** Where each of those cards lies before either plan. With no cards, the columns that the sentence speaks of. */
  columns: number[];
  /** For each of the cards, its index among that column's face-up cards. */
  heights: number[];
}

export interface Hint {
  move: Move;
  /** Starts with `move`. */
  plan: Move[];
  reason: HintReason;
  /** The column that the reason speaks of, where there is one. */
  column?: number;
  /** From 0 to 1: of winning by playing this plan and following the hints from there. */
  chance: number;
  /** Their moves, joined, are `plan`. */
  stages: Stage[];
  /** On a later hint that is worse: how it falls short of the first. Empty if that is a matter of judgement. */
  why?: Difference[];
}

export interface Review {
  decisions: Decision[];
  /** From 0 to 1, from the losses. docs/review.md gives the formula. */
  accuracy: number;
}

/** The moves from one sight of a new card to the next. The last decision may end with the game. */
export interface Decision {
  /** The decision is `moves.slice(from, to)`. */
  from: number;
  to: number;
  /** Of winning, before the decision, with the best play that the engine finds. */
  chance: number;
  /** The chance that these moves gave up, 0 or more. */
  loss: number;
  /** What the cards that then came added or took away. */
  luck: number;
  /** Only where the loss is more than noise. */
  better?: Hint;
  /** Wherever `better` is: one or two facts, the weightiest first. Empty if it is a matter of judgement. */
  why?: Difference[];
  /** Wherever `better` is: the chance of winning before each of the moves. */
  chances?: number[];
}
