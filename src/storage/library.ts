import type { Game } from '../game/game.js';
import type { Achievement, GameStatus, LibraryView, ListedGame, Summary } from '../game/library.js';
import { givenUpResult, mergeResults, playedResult, resultSince, wonResult, type Result } from '../game/result.js';
import type { Settings } from '../game/settings.js';
import { achievement, mergeTotals, NO_TOTALS, summarise } from '../game/statistics.js';
import { writeData, type Data } from './data.js';
import { GameList } from './games.js';
import { readInteger, writeRecord, type Fields } from './record.js';
import { ResultLog, writeRow } from './results.js';
import { saveFields } from './save.js';
import { mergeSettings, NO_SETTINGS, readSettings, SETTING_NAMES, type DatedSettings } from './settings.js';
import type { Store } from './store.js';
import { toStored, type Label, type StoredGame } from './stored-game.js';
import { readTotals, totalsFields } from './totals.js';

/** What the statistics start from: totals that came from other devices, or the time of a reset. */
type Baseline = Pick<Data, 'resetAt' | 'totals'>;

const BASELINE = 'library:baseline';
const NO_BASELINE: Baseline = { resetAt: 0, totals: NO_TOTALS };

const readBaseline = (fields: Fields): Baseline => ({
  resetAt: readInteger(fields, 'resetAt'),
  totals: readTotals(fields),
});

/**
 * All that a player has under one storage key: games, results and settings. Everything is read from storage when it is
 * asked for, so tabs see each other's changes.
 */
export class Library implements LibraryView {
  readonly list: GameList;
  private readonly log: ResultLog;
  private cache?: { results: unknown; totals: string; summary: Summary };

  /** `now` gives a later time at each call. `onChange` is called when an export would differ, the clock aside. */
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
    private readonly onChange: () => void,
  ) {
    this.list = new GameList(store);
    this.log = new ResultLog(store);
  }

  /** False while storage is refusing something that has been written. */
  get isKept(): boolean {
    return this.store.isKept();
  }

  // Settings.

  get settings(): Partial<Settings> {
    return this.datedSettings.settings;
  }

  /** Sets the settings that are named in `changes`. One that is undefined goes back to its default. */
  changeSettings(changes: Partial<Settings>): void {
    const { settings, changedAt } = this.datedSettings;
    const names = SETTING_NAMES.filter((name) => name in changes && changes[name] !== settings[name]);
    if (names.length === 0) return;
    // Another device's clock may be ahead of this one's.
    const at = Math.max(this.now(), ...names.map((name) => (changedAt[name] ?? 0) + 1));
    const dates = Object.fromEntries(names.map((name) => [name, at]));
    this.writeSettings({ settings: { ...settings, ...changes }, changedAt: { ...changedAt, ...dates } });
    this.onChange();
  }

  // Games.

  get games(): ListedGame[] {
    const started = this.list.all().filter((stored) => stored.started);
    const { wonIds } = this.baseline.totals;
    const isWon = (id: string): boolean =>
      wonIds.includes(id) || started.some((each) => each.id === id && each.everWon);
    const statusOf = ({ id, givenUp }: StoredGame): GameStatus =>
      isWon(id) ? 'won' : givenUp ? 'given-up' : 'playing';
    return started.map((stored) => {
      const { id, suits, deal, relaxed, faceUp, cursor, playedAt, copy, elapsedMs } = stored;
      const game = { id, suits, deal, rules: { relaxed, faceUp } };
      return { game, status: statusOf(stored), moveCount: cursor, playedAt, copy, elapsedMs };
    });
  }

  /** Stores a game that has been played since it had `label`, and returns its new label. */
  save(game: Game, label: Label): Label {
    const saved = this.list.save(game, label, Math.max(this.now(), label.playedAt + 1));
    this.onChange();
    return saved;
  }

  // Results.

  get summary(): Summary {
    const { resetAt, totals } = this.baseline;
    const results = this.log.since(resetAt);
    const totalsText = JSON.stringify(totals);
    if (this.cache?.results !== results || this.cache.totals !== totalsText)
      this.cache = { results, totals: totalsText, summary: summarise(totals, results.values()) };
    return this.cache.summary;
  }

  /** Whether the player has played this game, even if its moves are no longer kept. */
  knows(id: string): boolean {
    const { resetAt, totals } = this.baseline;
    return totals.playedIds.includes(id) || (this.log.since(resetAt).get(id)?.ranked ?? false);
  }

  countPlayed(game: Game): void {
    if (game.facts.deal !== null) this.count(playedResult, game);
  }

  /** Null if the game has been won before. */
  countWin(game: Game): Achievement | null {
    const { id, suits } = game.facts;
    if (this.resultOf(id)?.win || this.baseline.totals.wonIds.includes(id)) return null;
    const before = this.summary.statistics[suits];
    this.count(wonResult, game);
    return achievement(before, this.summary.statistics[suits]);
  }

  /**
   * Ends a game that the player gives up, as `finished` if that is a win that Finish would have come to. A game that has
   * been played on in another tab is left alone: the player has not seen what they would lose.
   */
  giveUp(game: Game, finished: Game | null): void {
    const copies = this.list.copiesOf(game.facts.id);
    const [latest] = copies;
    if (latest && latest.moves !== saveFields(game).moves) return;
    for (const stored of copies) this.list.put({ ...stored, givenUp: true });
    if (finished && latest) this.list.put(toStored(finished, { ...latest, playedAt: latest.playedAt + 1 }));

    const result = this.resultOf(game.facts.id);
    const wasPlayed = result !== undefined || this.knows(game.facts.id);
    if (finished) this.countWin(finished);
    else if (wasPlayed && !result?.gaveUpAt && !result?.win) this.count(givenUpResult, game);
    this.onChange();
  }

  resetStatistics(): void {
    const { resetAt } = this.baseline;
    const latest = [...this.log.since(resetAt).values()].reduce((at, { playedAt }) => Math.max(at, playedAt), resetAt);
    this.log.clear();
    this.writeBaseline({ resetAt: Math.max(this.now(), latest), totals: NO_TOTALS });
    this.onChange();
  }

  // Export and import.

  export(): string {
    const { resetAt, totals } = this.baseline;
    const results = [...this.log.since(resetAt).values()];
    const settings = mergeSettings(this.datedSettings, NO_SETTINGS);
    return writeData({ settings, resetAt, totals, results, games: this.list.all() });
  }

  /** Adds what another device exported. Neither the order of merges nor repeating one makes a difference. */
  merge(data: Data): void {
    const before = this.export();
    const own = this.baseline;
    const resetAt = Math.max(own.resetAt, data.resetAt);
    this.writeBaseline({ resetAt, totals: resetAt > 0 ? NO_TOTALS : mergeTotals(own.totals, data.totals) });
    this.writeSettings(mergeSettings(this.datedSettings, data.settings));
    this.list.merge(data.games);

    const known = this.log.since(resetAt);
    const isNews = (result: Result): boolean => {
      const old = known.get(result.id);
      return !old || writeRow(mergeResults(old, result)) !== writeRow(old);
    };
    this.log.add(data.results.flatMap((result) => resultSince(resetAt, result) ?? []).filter(isNews));
    if (this.export() !== before) this.onChange();
  }

  private get datedSettings(): DatedSettings {
    return this.store.read('settings', 'settings', readSettings) ?? NO_SETTINGS;
  }

  private writeSettings(settings: DatedSettings): void {
    this.store.set('settings', writeRecord('settings', settings));
  }

  /** Version 1's totals are read where they lie, since its script may still be adding to them on another page. */
  private get baseline(): Baseline {
    const { resetAt, totals } = this.store.read(BASELINE, 'baseline', readBaseline) ?? NO_BASELINE;
    if (resetAt > 0) return { resetAt, totals: NO_TOTALS };
    return {
      resetAt,
      totals: mergeTotals(totals, this.store.read('statistics', 'statistics', readTotals) ?? NO_TOTALS),
    };
  }

  private writeBaseline({ resetAt, totals }: Baseline): void {
    this.store.set(BASELINE, writeRecord('baseline', { resetAt, ...totalsFields(totals) }));
  }

  private resultOf(id: string): Result | undefined {
    return this.log.since(this.baseline.resetAt).get(id);
  }

  private count(resultAt: (game: Game, at: number) => Result, game: Game): void {
    // A reset may have come from a device whose clock is ahead of this one's.
    this.log.add([resultAt(game, Math.max(this.now(), this.baseline.resetAt + 1))]);
    this.onChange();
  }
}
