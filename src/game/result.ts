import type { Game } from './game.js';
import { score } from './score.js';

export interface Win {
  at: number;
  elapsedMs: number;
  /** By Windows scoring. */
  score: number;
  moveCount: number;
  assisted: boolean;
  /** With no hint, undo or peek. */
  clean: boolean;
  /** The coach played some of it, so it sets no record. */
  coached: boolean;
  /** It ticks no day: it is a guest's, or that day had not come. */
  offCalendar: boolean;
}

/** What the statistics know of one game. Each of its three facts has a stamp, which is 0 for never. */
export interface Result {
  id: string;
  suits: number;
  /** Null for a custom position, which the statistics leave out. */
  deal: number | null;
  /** It may set records, and add to a streak or end one. */
  ranked: boolean;
  playedAt: number;
  gaveUpAt: number;
  win: Win | null;
  /** In thousandths, by the engine's review. Null if the game has had none. */
  accuracy: number | null;
  /** The moves that the accuracy is of. A game that is taken up again is judged anew, and the longer review holds. */
  reviewedMoves: number;
  /** How often a reset has erased that it was played, given up and won. A fact holds only with the highest count. */
  resets: readonly number[];
  /** Further words: the kinds of its mistakes, and any that this release does not know and passes on. */
  notes: readonly string[];
}

export const NO_RESULT: Result = {
  id: '',
  suits: 0,
  deal: null,
  ranked: true,
  playedAt: 0,
  gaveUpAt: 0,
  win: null,
  accuracy: null,
  reviewedMoves: 0,
  resets: [0, 0, 0],
  notes: [],
};

export const isRanked = ({ facts, guest }: Game): boolean => !facts.rules.faceUp && !guest;

export function winOf(game: Game, at: number, todaysDeal: number): Win {
  const { elapsedMs, cursor, assisted, coached, hintCount, undoCount, guest, facts } = game;
  const clean = isRanked(game) && !assisted && hintCount === 0 && undoCount === 0;
  const offCalendar = guest || (facts.deal ?? 0) > todaysDeal;
  return { at, elapsedMs, score: score(game, 'windows'), moveCount: cursor, assisted, clean, coached, offCalendar };
}

export const stampsOf = ({ playedAt, gaveUpAt, win }: Result): number[] => [playedAt, gaveUpAt, win?.at ?? 0];

export const latestStamp = (result: Result): number => Math.max(...stampsOf(result));

export const isErased = (result: Result): boolean => !stampsOf(result).some(Boolean);

/** What is left of a result after these resets. */
function after(resets: readonly number[], result: Result): Result {
  const [played, gaveUp, won] = resets.map((count, fact) => count === result.resets[fact]);
  return {
    ...result,
    resets,
    ...(!played && { playedAt: 0, accuracy: null, reviewedMoves: 0, notes: [] }),
    ...(!gaveUp && { gaveUpAt: 0 }),
    ...(!won && { win: null }),
  };
}

/** Erases what is known of a game here. What another device has yet to tell of it will still count. */
export function erased(result: Result): Result {
  const stamps = stampsOf(result);
  return {
    ...NO_RESULT,
    id: result.id,
    resets: result.resets.map((count, fact) => count + Number(fact === 0 || stamps[fact] > 0)),
  };
}

/** A result from a file, counted so that it outlasts the resets that are `known` and erases nothing. */
export function restored(result: Result, known: Result): Result {
  const stamps = stampsOf(result);
  return { ...result, resets: known.resets.map((count, fact) => Math.max(count, stamps[fact] && result.resets[fact])) };
}

/** Joins what two tabs or devices know of one game. Neither the order nor repeating it makes a difference. */
export function mergeResults(one: Result, other: Result): Result {
  const resets = one.resets.map((count, fact) => Math.max(count, other.resets[fact]));
  const [a, b] = [after(resets, one), after(resets, other)];
  if (isErased(a) || isErased(b)) return isErased(a) ? b : a;
  const wins = [a.win ?? [], b.win ?? []].flat();
  const isLonger = (b.reviewedMoves - a.reviewedMoves || (b.accuracy ?? -1) - (a.accuracy ?? -1)) > 0;
  const { accuracy, reviewedMoves } = isLonger ? b : a;
  return {
    ...a,
    ranked: a.ranked && b.ranked,
    playedAt: Math.max(a.playedAt, b.playedAt),
    gaveUpAt: Math.max(a.gaveUpAt, b.gaveUpAt),
    win: wins.sort((x, y) => x.at - y.at || (JSON.stringify(x) < JSON.stringify(y) ? -1 : 1))[0] ?? null,
    accuracy,
    reviewedMoves,
    notes: [...new Set([...a.notes, ...b.notes])].sort(),
  };
}
