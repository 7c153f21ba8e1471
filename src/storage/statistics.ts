import { dealOfDay } from '../game/daily.js';
import type { Game } from '../game/game.js';
import type { Achievement, Summary } from '../game/library.js';
import {
  erased,
  isErased,
  isRanked,
  latestStamp,
  mergeResults,
  NO_RESULT,
  restored,
  stampsOf,
  winOf,
} from '../game/result.js';
import type { Result } from '../game/result.js';
import { achievement, NO_TOTALS, summarise } from '../game/statistics.js';
import { baselineFields, mergeBaselines, NO_BASELINE, readBaseline, type Baseline } from './baseline.js';
import { readRecord, writeRecord } from './record.js';
import { byId, ResultLog, writeRow } from './results.js';
import type { Stamps } from './revision.js';
import type { Store } from './store.js';

/** All that the statistics derive from. */
export interface History {
  baseline: Baseline;
  results: Result[];
}

const BASELINE = 'baseline';

/** Counts games, and gives the statistics that follow. */
export class StoredStatistics {
  private readonly log: ResultLog;
  private cache?: { results: unknown; baseline: Baseline; summary: Summary };

  constructor(
    private readonly store: Store,
    private readonly stamps: Stamps,
  ) {
    this.log = new ResultLog(store);
  }

  get summary(): Summary {
    const [results, { baseline }] = [this.log.all(), this];
    if (this.cache?.results !== results || this.cache.baseline !== baseline)
      this.cache = { results, baseline, summary: summarise(baseline.totals, results.values()) };
    return this.cache.summary;
  }

  get history(): History {
    return { baseline: this.baseline, results: [...this.log.all().values()] };
  }

  get baseline(): Baseline {
    return this.store.read(BASELINE, (text) => readBaseline(readRecord('baseline', text))) ?? NO_BASELINE;
  }

  /** Tells the stamp of a game's latest ending, or 0. */
  endings(): (id: string) => number {
    const results = this.log.all();
    return (id) => Math.max(...stampsOf(results.get(id) ?? NO_RESULT).slice(1));
  }

  countPlayed(game: Game): void {
    if (!this.log.find(game.facts.id).playedAt) this.count(game, {}, this.stamps.next());
  }

  canWin({ facts: { id } }: Game): boolean {
    return !this.log.find(id).win && !this.baseline.totals.wonIds.includes(id);
  }

  /** Null if the game has been won before. */
  countWin(game: Game): Achievement | null {
    if (!this.canWin(game)) return null;
    const statistics = (): Summary['statistics'][number] => this.summary.statistics[game.facts.suits];
    const [before, at] = [statistics(), this.stampOfEnding()];
    this.count(game, { win: winOf(game, at, dealOfDay(this.stamps.date())) }, at);
    return achievement(before, statistics());
  }

  /** A game is lost only once, and only if it was counted as played. */
  canLose(game: Game): boolean {
    const { playedAt, gaveUpAt } = this.log.find(game.facts.id);
    return this.canWin(game) && !gaveUpAt && (playedAt > 0 || this.baseline.totals.playedIds.includes(game.facts.id));
  }

  countLoss(game: Game): void {
    const at = this.stampOfEnding();
    this.count(game, { gaveUpAt: at }, at);
  }

  /** Only for a game that has been counted, and not reset since. */
  noteAccuracy(game: Game, accuracy: number, notes: string[]): void {
    const { playedAt } = this.log.find(game.facts.id);
    if (playedAt)
      this.count(game, { accuracy: Math.round(accuracy * 1000), reviewedMoves: game.cursor, notes }, playedAt);
  }

  /** Erases what is here now, on this device and on all that sync with it. */
  reset(): void {
    const { baseline, results } = this.history;
    const hasTotals = JSON.stringify(baseline.totals) !== JSON.stringify(NO_TOTALS);
    const change = (): void =>
      this.merge({
        baseline: { ...baseline, totals: NO_TOTALS, resets: baseline.resets + Number(hasTotals) },
        results: results.filter((result) => !isErased(result)).map(erased),
      });
    if (!this.store.atOnce(change)) change();
  }

  /** Stores only what is new, so that syncing again and again takes no more room. */
  merge(other: History): void {
    const [old, merged] = [this.baseline, mergeBaselines(this.baseline, other.baseline)].map((baseline) =>
      writeRecord('baseline', baselineFields(baseline)),
    );
    if (merged !== old) this.store.set(BASELINE, merged);
    const held = this.log.all();
    const news = [...byId(other.results).values()].filter((result) => {
      const known = held.get(result.id);
      return !known || writeRow(mergeResults(known, result)) !== writeRow(known);
    });
    if (news.some(({ resets }) => resets.some(Boolean))) this.log.compact(news);
    else if (news.length > 0) this.log.add(news);
  }

  /** A file's history, counted so that `merge` takes all of it and erases nothing. */
  restored({ baseline, results }: History): History {
    const held = this.log.all();
    return {
      baseline: { ...baseline, resets: this.baseline.resets },
      results: results.flatMap((each) => (isErased(each) ? [] : restored(each, held.get(each.id) ?? NO_RESULT))),
    };
  }

  /** An ending comes after all that are known, whatever any clock has said. */
  private stampOfEnding(): number {
    for (const result of this.log.all().values()) this.stamps.note(latestStamp(result));
    return this.stamps.next();
  }

  private count(game: Game, facts: Partial<Result>, playedAt: number): void {
    const { id, suits, deal } = game.facts;
    const { resets } = this.log.find(id);
    this.log.add([{ ...NO_RESULT, id, suits, deal, ranked: isRanked(game), playedAt, resets, ...facts }]);
  }
}
