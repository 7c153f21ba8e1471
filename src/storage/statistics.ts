import type { Game } from '../game/game.js';
import type { Achievement, Summary } from '../game/library.js';
import {
  givenUpResult,
  isRanked,
  mergeResults,
  playedResult,
  resultSince,
  wonResult,
  type Result,
} from '../game/result.js';
import { achievement, mergeTotals, NO_TOTALS, summarise, type Totals } from '../game/statistics.js';
import { readInteger, writeRecord, type Fields } from './record.js';
import { ResultLog, writeRow } from './results.js';
import type { Store } from './store.js';
import type { StoredGame } from './stored-game.js';
import { readTotals, totalsFields } from './totals.js';

/** What the results are added to. */
interface Baseline {
  /** When the statistics were last reset, or 0. */
  resetAt: number;
  totals: Totals;
}

/** All that the statistics derive from. */
export interface History extends Baseline {
  results: Result[];
}

const BASELINE = 'library:baseline';
const NO_BASELINE: Baseline = { resetAt: 0, totals: NO_TOTALS };

const readBaseline = (fields: Fields): Baseline => ({
  resetAt: readInteger(fields, 'resetAt'),
  totals: readTotals(fields),
});

/** Discards totals that were recorded before the latest reset. */
function mergeBaselines(a: Baseline, b: Baseline): Baseline {
  const resetAt = Math.max(a.resetAt, b.resetAt);
  const totalsOf = (side: Baseline): Totals => (side.resetAt === resetAt ? side.totals : NO_TOTALS);
  return { resetAt, totals: mergeTotals(totalsOf(a), totalsOf(b)) };
}

/** Counts games, and gives the statistics that follow. */
export class StoredStatistics {
  private readonly log: ResultLog;
  private cache?: { results: unknown; totals: string; summary: Summary };

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
    private readonly onChange: () => void,
  ) {
    this.log = new ResultLog(store);
  }

  get summary(): Summary {
    const { results, baseline } = this;
    const totals = JSON.stringify(baseline.totals);
    if (this.cache?.results !== results || this.cache.totals !== totals)
      this.cache = { results, totals, summary: summarise(baseline.totals, results.values()) };
    return this.cache.summary;
  }

  get history(): History {
    return { ...this.baseline, results: [...this.results.values()] };
  }

  /** Whether this is a game of the player's own, even if its moves are no longer kept. */
  isOwn(id: string): boolean {
    return this.results.get(id)?.ranked ?? this.baseline.totals.playedIds.includes(id);
  }

  countPlayed(game: Game): void {
    if (game.facts.deal !== null) this.count(playedResult, game);
  }

  /** Null if the game has been won before. */
  countWin(game: Game): Achievement | null {
    const { id, suits } = game.facts;
    if (this.results.get(id)?.win || this.baseline.totals.wonIds.includes(id)) return null;
    const before = this.summary.statistics[suits];
    this.count(wonResult, game);
    return achievement(before, this.summary.statistics[suits]);
  }

  countLoss(game: Game): void {
    if (this.canLose(game)) this.count(givenUpResult, game);
  }

  wouldLossEndStreak(game: Game): boolean {
    return isRanked(game) && this.canLose(game) && this.summary.statistics[game.facts.suits].currentStreak > 0;
  }

  /** Tells whether a stored game has been won or given up since it was stored. */
  endedGames(): (stored: StoredGame) => boolean {
    const { results } = this;
    return ({ id, playedAt }) => Boolean(results.get(id)?.win) || (results.get(id)?.gaveUpAt ?? 0) > playedAt;
  }

  /** Only for a game that has been counted, and not reset since. */
  noteAccuracy({ facts }: Game, accuracy: number): void {
    const result = this.results.get(facts.id);
    if (!result) return;
    this.log.add([{ ...result, accuracy: Math.round(accuracy * 1000) }]);
    this.onChange();
  }

  reset(): void {
    // Results may have come from a device whose clock is ahead of this one's.
    const { resetAt, results } = this.history;
    const latest = results.reduce((at, { playedAt }) => Math.max(at, playedAt), resetAt + 1);
    this.log.clear();
    this.writeBaseline({ resetAt: Math.max(this.now(), latest), totals: NO_TOTALS });
    this.onChange();
  }

  /** Stores only what is new, so that syncing again and again takes no more room. */
  merge(other: History): void {
    const baseline = mergeBaselines(this.baseline, other);
    if (JSON.stringify(baseline) !== JSON.stringify(this.baseline)) this.writeBaseline(baseline);
    const { results } = this;
    const isNews = (result: Result): boolean => {
      const old = results.get(result.id);
      return !old || writeRow(mergeResults(old, result)) !== writeRow(old);
    };
    this.log.add(other.results.flatMap((result) => resultSince(baseline.resetAt, result) ?? []).filter(isNews));
  }

  /** A file's history, marked so that `merge` takes all of it and drops nothing that is here. */
  restored({ totals, results }: History): History {
    const { resetAt } = this.baseline;
    const isCut = (result: Result): boolean =>
      [result.playedAt, result.gaveUpAt, result.win?.at].some((at) => at && at <= resetAt);
    return { resetAt, totals, results: results.map((each) => ({ ...each, restoredAfter: isCut(each) ? resetAt : 0 })) };
  }

  /** A game is lost only once, and only if it was counted as played. */
  private canLose({ facts }: Game): boolean {
    const result = this.results.get(facts.id);
    return result ? !result.gaveUpAt && !result.win : this.isOwn(facts.id);
  }

  private get results(): ReadonlyMap<string, Result> {
    return this.log.since(this.baseline.resetAt);
  }

  /** Version 1's totals are read where they lie, since its script may still be adding to them on another page. */
  private get baseline(): Baseline {
    const totals = this.store.read('statistics', 'statistics', readTotals) ?? NO_TOTALS;
    return mergeBaselines(this.store.read(BASELINE, 'baseline', readBaseline) ?? NO_BASELINE, { resetAt: 0, totals });
  }

  private writeBaseline({ resetAt, totals }: Baseline): void {
    this.store.set(BASELINE, writeRecord('baseline', { resetAt, ...totalsFields(totals) }));
  }

  private count(resultAt: (game: Game, at: number) => Result, game: Game): void {
    // A reset may have come from a device whose clock is ahead of this one's.
    this.log.add([resultAt(game, Math.max(this.now(), this.baseline.resetAt + 1))]);
    this.onChange();
  }
}
