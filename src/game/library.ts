// The player's library of games, as the view and the page see it.

import type { Game } from './game.js';
import type { Result } from './result.js';
import type { GameFacts, Statistics } from './state.js';

export type GameStatus = 'playing' | 'won' | 'given-up';

/** One game in the player's library. */
export interface GameSummary {
  game: GameFacts;
  status: GameStatus;
  moveCount: number;
  /** Milliseconds since 1970. */
  playedAt: number;
}

/** One line of moves. A game that went two ways, in two tabs or on two devices, has two. */
export interface ListedGame extends GameSummary {
  line: string;
  elapsedMs: number;
  guest: boolean;
}

/** What giving a game up would do to the statistics. */
export interface Stakes {
  game: GameFacts;
  isCounted: boolean;
  endsStreak: boolean;
}

export type Outcome = 'won' | 'assisted' | 'given-up';

export interface Averages {
  elapsedMs: number;
  score: number;
  moveCount: number;
}

/** All that derives from the results of games. */
export interface Summary {
  statistics: Statistics;
  /** By suit count: of the wins that could set records. */
  averages: Record<number, Averages | null>;
  /** By suit count: the results that have an accuracy, oldest first. */
  reviewed: Record<number, Result[]>;
  /** Of all games that have ended, oldest first. */
  outcomes: { suits: number; outcome: Outcome }[];
  /** By deal: the most suits that it has been won with. */
  wonDeals: Map<number, number>;
}

export type ProgressNotes = Readonly<Record<string, string | undefined>>;

/** Lessons and puzzles. A note is only ever replaced by one that sorts after it, so devices merge in any order. */
export interface LearningProgress {
  readonly notes: ProgressNotes;
  add(notes: ProgressNotes): void;
}

/** Each property reads storage, which other tabs also write. Read one only while it is on show. */
export interface LibraryView {
  /** Latest first. */
  readonly games: ListedGame[];
  readonly summary: Summary;
  readonly progress: LearningProgress;
  /** False while storage is refusing something that has been written. */
  readonly isKept: boolean;
  /** The game of one of the `games`. */
  open(line: string): Game | null;
}

export type RecordName = 'bestTimeMs' | 'bestScore' | 'fewestMoves' | 'bestStreak';

/** What a win did for the player. */
export interface Achievement {
  beaten: RecordName[];
  /** The streak that it added to, or 0. */
  streak: number;
}
