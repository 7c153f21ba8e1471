import type { Game } from '../game/game.js';
import type { LibraryView, ListedGame, Stakes, Summary } from '../game/library.js';
import { isRanked } from '../game/result.js';
import { writeData, type Data } from './data.js';
import { listedLines } from './line-rules.js';
import type { AnyLine, StoredLine } from './line.js';
import { StoredLines } from './lines.js';
import { oldRecords, withOldReset } from './migrate.js';
import { StoredProgress } from './progress.js';
import { Stamps } from './revision.js';
import { saveFields } from './save.js';
import { StoredSettings } from './settings.js';
import { StoredStatistics, type History } from './statistics.js';
import type { StorageChange, Store } from './store.js';

export function listedGame(line: StoredLine): ListedGame {
  const { id, suits, deal, relaxed, faceUp, status, cursor, playedAt, key, elapsedMs, guest } = line;
  const game = { id, suits, deal, rules: { relaxed, faceUp } };
  return { game, status, moveCount: cursor, playedAt, line: key, elapsedMs, guest };
}

/**
 * All that a player has under one storage key: games, results, settings and progress. Everything is read from storage when it is
 * asked for, so tabs see each other's changes.
 */
export class Library implements LibraryView {
  readonly settings: StoredSettings;
  readonly progress: StoredProgress;
  private readonly parts: { lines: StoredLines; statistics: StoredStatistics };
  private isMigrated = false;

  constructor(
    private readonly store: Store,
    date: () => Date,
  ) {
    const stamps = new Stamps(date);
    this.settings = new StoredSettings(store, stamps);
    this.progress = new StoredProgress(store);
    this.parts = { lines: new StoredLines(store, stamps), statistics: new StoredStatistics(store, stamps) };
  }

  get lines(): StoredLines {
    this.migrate();
    return this.parts.lines;
  }

  get statistics(): StoredStatistics {
    this.migrate();
    return this.parts.statistics;
  }

  get isKept(): boolean {
    return this.store.isKept();
  }

  get summary(): Summary {
    return this.statistics.summary;
  }

  get games(): ListedGame[] {
    return listedLines(this.lines.all())
      .filter(({ started }) => started)
      .map(listedGame);
  }

  open(key: string): Game | null {
    const line = this.lines.get(key);
    return line && this.lines.open(line);
  }

  /** What `giveUp` would count. */
  stakes(game: Game, isAsGoodAsWon: boolean): Stakes {
    const { facts } = game;
    const isCounted = facts.deal !== null && this.counts(game, isAsGoodAsWon);
    const canEndStreak = isCounted && !isAsGoodAsWon && isRanked(game);
    return {
      game: facts,
      isCounted,
      endsStreak: canEndStreak && this.summary.statistics[facts.suits].currentStreak > 0,
    };
  }

  /** Ends a line of moves, as `finished` if Finish would have won it. Returns whether that was counted. */
  giveUp(game: Game, finished: Game | null): boolean {
    const [line, isCounted] = [this.lineWith(game), this.counts(game, finished !== null)];
    if (isCounted && finished) this.statistics.countWin(this.lines.withKnownHelp(finished));
    else if (isCounted) this.statistics.countLoss(game);
    if (!line) return false;
    const { element, slot, twin, locked, link } = line;
    if (finished) this.lines.save(finished, line, { element, slot, twin, locked, link });
    else this.lines.giveUp(line);
    this.tidy();
    return isCounted;
  }

  /** Removes the lines that are too old to keep, or have been played on from. */
  tidy(): void {
    // A removal that waited for room might hit what another tab has written since.
    this.store.atOnce(() => this.lines.merge([], this.statistics.endings()));
  }

  export(): string {
    const { statistics, settings, lines, progress } = this;
    return writeData({
      ...statistics.history,
      settings: settings.dated,
      games: lines.exported(),
      progress: progress.notes,
    });
  }

  /** Syncs with another device, in any order and any number of times. Returns false if there is no room for it all. */
  merge(data: Data): boolean {
    const { statistics } = this;
    return this.store.atOnce(() => {
      this.settings.merge(data.settings);
      this.progress.add(data.progress);
      this.take({ ...data, results: data.isOld ? withOldReset(data.results, statistics.history) : data.results });
    });
  }

  /** Brings back all that a player's file holds, whatever has been reset here or there. */
  restore(data: Data): boolean {
    const history = this.statistics.restored(data);
    return this.store.atOnce(() => {
      this.settings.change(data.settings.settings);
      this.progress.add(data.progress);
      this.take({ ...data, ...history });
    });
  }

  holds({ key }: StorageChange): boolean {
    return key === null || this.store.owns(key);
  }

  /** Whether something that another tab or element wrote changes an export, the clock aside. */
  isChangedBy({ key, oldValue, newValue }: StorageChange): boolean {
    const withoutClock = (text: string | null): unknown => text?.replace(/"elapsedMs":\d+/, '');
    return key === null || (this.store.owns(key) && withoutClock(oldValue) !== withoutClock(newValue));
  }

  /** The unfinished line with this game's moves. There is none once another tab has played on or ended it. */
  private lineWith(game: Game): StoredLine | undefined {
    const { id, moves } = saveFields(game);
    return this.lines.of(id).find((line) => line.moves === moves && line.status === 'playing');
  }

  /** A game is lost only with its last unfinished line. */
  private counts(game: Game, isAsGoodAsWon: boolean): boolean {
    const own = this.lineWith(game);
    if (!own || isAsGoodAsWon) return own !== undefined && this.statistics.canWin(game);
    const goesOn = listedLines(this.lines.of(own.id)).some(
      (line) => line.status === 'playing' && line.moves !== own.moves,
    );
    return !goesOn && !own.everWon && this.statistics.canLose(game);
  }

  private take(data: History & { games: AnyLine[] }): void {
    this.statistics.merge(data);
    this.lines.merge(data.games, this.statistics.endings());
  }

  /** It waits for the first use, since until then the page may still turn storage off. */
  private migrate(): void {
    if (this.isMigrated) return;
    this.isMigrated = true;
    const old = oldRecords(this.store);
    if (!old) return;
    const change = (): void => {
      this.take(old);
      for (const name of old.names) this.store.remove(name);
    };
    if (!this.store.atOnce(change)) change();
  }
}
