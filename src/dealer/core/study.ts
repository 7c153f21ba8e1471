// A study is looked at, where a game is played. It is on show in the game's place, and nothing in it is saved or counted.

import type { Game } from '../../game/game.js';
import type { Guide } from '../../game/guide.js';
import type { ShownReview } from '../../game/model.js';
import type { GameReview, Mistake } from '../../game/report.js';
import type { GameFacts } from '../../game/state.js';
import type { Difference } from '../../plans/types.js';
import type { Move, Position } from '../../rules/position.js';
import type { Findings } from './findings.js';
import type { GameToOpen } from './request.js';

export type Study = ReviewStudy | BetterPlan | Trial | Preview;

/** What every study is: a line of moves and a cursor. */
export interface StudyLine {
  facts: GameFacts;
  /** From the opening, so that each card keeps its identity. `positions[n]` is the position after `n` moves. */
  moves: Move[];
  positions: Position[];
  /** The position on show, and the earliest that may be. */
  cursor: number;
  first: number;
  /** The moves from `first` on were never played, so the cards that they would turn or deal stay unseen. */
  isFair: boolean;
  /** The cursor goes on by itself. */
  isRunning: boolean;
}

/** A game's own moves, with what the engine makes of them. */
export interface ReviewStudy extends StudyLine, Pick<ShownReview, 'isLost' | 'showsSummary' | 'searching' | 'slip'> {
  kind: 'review';
  /** A copy of the game. The help that the review gives is noted on it. */
  game: Game;
  /** How to put the game on the table, unless it is there. */
  listed: GameToOpen | null;
  costsHint: boolean;
  report: GameReview | null;
  /** How much of the report is done, from 0 to 1. */
  progress: number;
  /** What the solver has found, once the player has asked where the win slipped away. */
  findings: Findings | null;
  /** The cursor goes to the slip when that is found, unless the player has moved it meanwhile. */
  awaitsSlip: boolean;
  /** While it runs: the mistake's moves that are being acted out, unless it is the whole game that is. */
  acting: { first: number; last: number } | null;
}

interface PlanLine extends StudyLine {
  guide: Guide;
  /** The plan starts after this many of the line's moves. */
  from: number;
}

/** The rest of the hint's plan. */
export interface Preview extends PlanLine {
  kind: 'preview';
}

/** The coach's plan in place of one of a review's mistakes. */
export interface BetterPlan extends PlanLine {
  kind: 'better-plan';
  review: ReviewStudy;
}

/** The player makes one of a review's decisions anew. */
export interface Trial extends StudyLine {
  kind: 'trial';
  review: ReviewStudy;
  mistake: Mistake;
  /** Null until the moves have been judged. */
  judged: { chance: number; why: Difference[] } | null;
}

/** The review that a study is, or was opened from. */
export const reviewIn = (study: Study | null): ReviewStudy | null =>
  study && 'review' in study ? study.review : study?.kind === 'review' ? study : null;

/** Changes that review, if there is one. */
export function inReview(study: Study, change: (review: ReviewStudy) => Partial<ReviewStudy>): Study {
  if ('review' in study) return { ...study, review: { ...study.review, ...change(study.review) } };
  return study.kind === 'review' ? { ...study, ...change(study) } : study;
}
