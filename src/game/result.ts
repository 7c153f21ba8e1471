import type { Game } from './game.js';
import { score } from './score.js';

export interface Win {
  at: number;
  elapsedMs: number;
  /** By Windows scoring. */
  score: number;
  moveCount: number;
  assisted: boolean;
}

/** What the statistics know of one game. Times are milliseconds since 1970, and 0 for never. */
export interface Result {
  id: string;
  suits: number;
  /** Null for a custom position, which is not counted. */
  deal: number | null;
  /** It may set records, and add to a streak or end one. */
  ranked: boolean;
  playedAt: number;
  gaveUpAt: number;
  win: Win | null;
  /** In thousandths, by the engine's review. Null if the game has had none. */
  accuracy: number | null;
  /** The date of the reset that an import brought it back from, or 0. */
  restoredAfter: number;
}

export const isRanked = ({ facts, foreign }: Game): boolean => !facts.rules.faceUp && !foreign;

export function playedResult(game: Game, at: number): Result {
  const { id, suits, deal } = game.facts;
  return {
    id,
    suits,
    deal,
    ranked: isRanked(game),
    playedAt: at,
    gaveUpAt: 0,
    win: null,
    accuracy: null,
    restoredAfter: 0,
  };
}

export const givenUpResult = (game: Game, at: number): Result => ({ ...playedResult(game, at), gaveUpAt: at });

export function wonResult(game: Game, at: number): Result {
  const { elapsedMs, cursor, assisted } = game;
  const win = { at, elapsedMs, score: score(game, 'windows'), moveCount: cursor, assisted };
  return { ...playedResult(game, at), win };
}

/** Joins what two tabs or devices know of one game. Neither the order nor repeating it makes a difference. */
export function mergeResults(a: Result, b: Result): Result {
  const winA = a.win?.at ?? 0;
  const winB = b.win?.at ?? 0;
  const isLater = winA === winB ? JSON.stringify(a.win) > JSON.stringify(b.win) : winA > winB;
  return {
    ...a,
    ranked: a.ranked && b.ranked,
    playedAt: Math.max(a.playedAt, b.playedAt),
    gaveUpAt: Math.max(a.gaveUpAt, b.gaveUpAt),
    win: isLater ? a.win : b.win,
    accuracy:
      a.accuracy === null || b.accuracy === null ? (a.accuracy ?? b.accuracy) : Math.max(a.accuracy, b.accuracy),
    restoredAfter: Math.max(a.restoredAfter, b.restoredAfter),
  };
}

/** What is left of a result once the statistics have been reset. */
export function resultSince(resetAt: number, result: Result): Result | null {
  const { playedAt, gaveUpAt, win, restoredAfter } = result;
  if (restoredAfter === resetAt) return result;
  if (playedAt <= resetAt) return null;
  return {
    ...result,
    restoredAfter: 0,
    gaveUpAt: gaveUpAt > resetAt ? gaveUpAt : 0,
    win: win && win.at > resetAt ? win : null,
  };
}
