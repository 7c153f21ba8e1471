import type { HintReason } from '../plans/reason.js';
import type { Decision, Difference, Hint, Review, Stage } from '../plans/types.js';
import type { RatedPlan } from '../plans/why.js';
import type { CardMove, Move, Position, Rules } from '../rules/position.js';
import type { VisiblePosition } from '../rules/visible.js';

export type { Decision, Hint, HintReason, Review };

export interface HintOptions extends Rules {
  /** This game's earlier positions, oldest first. Only those since the last turned card or dealt row matter. */
  history?: (Position | VisiblePosition)[];
  /** The size of the main search: 40,000 unless given. More than 500,000 counts as that many. */
  maxPositions?: number;
  signal?: AbortSignal;
}

export interface ReviewOptions extends Rules {
  /** The size of the search for each decision's best plan, as for `hints`. */
  maxPositions?: number;
  signal?: AbortSignal;
  /** Counts decisions. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

export interface CertainOptions extends Rules {
  /** 400,000 unless given, which is about half a second. */
  maxPositions?: number;
  signal?: AbortSignal;
}

export interface GradeOptions {
  signal?: AbortSignal;
}

export interface Grade {
  /** Among deals of as many suits, about a third get each. */
  difficulty: 'easy' | 'medium' | 'hard';
  /** From 0 to 1: how well two quick games by the fair player went. */
  ease: number;
}

export interface SolveOptions extends Rules {
  /** 20 million if neither budget is given. */
  maxPositions?: number;
  timeLimitMs?: number;
  /** Spend a little of the budget on making the line shorter. On unless `false`. */
  shorten?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: { positions: number }) => void;
}

export interface StuckOptions extends Rules {
  maxPositions?: number;
  signal?: AbortSignal;
}

export interface EngineOptions {
  /** Where the page serves its copy of `spider-solitaire.worker.js`, if it forbids `blob:` workers. */
  workerUrl?: string | URL;
}

export type Solution =
  | { status: 'solved'; moves: Move[]; positions: number }
  | { status: 'unwinnable'; positions: number }
  | { status: 'unknown'; positions: number };

export interface Engine {
  /** Every legal move, from the WASM generator. */
  legalMoves(position: Position | VisiblePosition, rules?: Rules): Move[];
  /** Fair hints, best first: the same however the unseen cards are arranged. */
  hints(position: Position | VisiblePosition, options?: HintOptions): Promise<Hint[]>;
  /** Judges each decision of a game by what could be seen at the time, and tells skill from luck. */
  review(start: Position, moves: Move[], options?: ReviewOptions): Promise<Review>;
  /** True only on proof of a way to play that wins however the unseen cards lie. It does not peek, and tries only once the stock is gone. */
  isCertainWin(position: Position | VisiblePosition, options?: CertainOptions): Promise<boolean>;
  /** How hard a deal is for a player who cannot see the hidden cards. It does not say whether it can be won. */
  grade(position: Position, options?: GradeOptions): Promise<Grade>;
  /** Searches for a win, seeing every card. */
  solve(position: Position, options?: SolveOptions): Promise<Solution>;
  /** True only on proof that no series of moves turns a card, deals or sends a run home. It does not peek. */
  isStuck(position: Position | VisiblePosition, options?: StuckOptions): Promise<boolean>;
  /** Rejects this engine's pending calls, and stops the worker if no other engine uses it. */
  dispose(): void;
}

/** The engine with what only the element and the command line use. */
export interface InnerEngine extends Engine {
  /** The moves of a whole game in which the first hint's plan is always played. */
  playByHints(start: Position, options?: HintOptions): Promise<Move[]>;
  /** The stages of a line of any length, such as the solver's. */
  stagesOfLine(start: Position, line: Move[], rules: Rules): Stage[];
  /** The facts by which one plan beats another, as in `Decision.why`. */
  whyBetter(position: Position, better: RatedPlan, worse: RatedPlan): Difference[];
  /** How far one plan is ahead of another, measured as cautiously as `Decision.loss`. */
  leadOver(start: Position, better: RatedPlan, worse: Move[], options: ReviewOptions): Promise<number>;
  /** Legal moves that come to the same as moving cards of mixed suits as one, or none if there is too little room. */
  movesToCarry(position: Position, move: CardMove): Move[];
  /** The moves that the way proved by `isCertainWin` comes to with the true cards, or null if there is no proof. */
  certainLine(position: Position, options?: CertainOptions): Promise<Move[] | null>;
}
