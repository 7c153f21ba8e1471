import type { Game } from '../game/game.js';
import type { LibraryView, ListedGame, Summary } from '../game/library.js';
import { writeData, type Data } from './data.js';
import { GameList, holdsMovesOf, statusOf } from './games.js';
import { saveFields } from './save.js';
import { StoredSettings } from './settings.js';
import { StoredStatistics } from './statistics.js';
import type { StorageChange, Store } from './store.js';
import type { LineMetadata, StoredGame } from './stored-game.js';

/**
 * All that a player has under one storage key: games, results and settings. Everything is read from storage when it is
 * asked for, so tabs see each other's changes.
 */
export class Library implements LibraryView {
  readonly list: GameList;
  readonly statistics: StoredStatistics;
  readonly settings: StoredSettings;

  /** `now` gives a later date at each call. `onChange` is called when an export would differ, the clock aside. */
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
    private readonly onChange: () => void,
  ) {
    this.list = new GameList(store);
    this.statistics = new StoredStatistics(store, now, onChange);
    this.settings = new StoredSettings(store, now, onChange);
  }

  /** False while storage is refusing something that has been written. */
  get isKept(): boolean {
    return this.store.isKept();
  }

  get summary(): Summary {
    return this.statistics.summary;
  }

  get games(): ListedGame[] {
    const listed = this.list.listed();
    return listed.map((stored) => {
      const { id, suits, deal, relaxed, faceUp, cursor, playedAt, copy, elapsedMs } = stored;
      const game = { id, suits, deal, rules: { relaxed, faceUp } };
      return { game, status: statusOf(stored, listed), moveCount: cursor, playedAt, copy, elapsedMs };
    });
  }

  /**
   * Stores a game that has been played since it had `label`, and returns its new label. A win is stored whole and
   * once: undoing it changes nothing here, and other moves from there make a copy of their own.
   */
  save(game: Game, label: LineMetadata, isOwnCopy: boolean): LineMetadata {
    const win = game.everWon ? this.list.winIn(label) : undefined;
    if (win && win === saveFields(game).moves && game.endsInWin) return label;
    const whole = game.endsInWin ? game.with({ cursor: game.steps.length }) : game;
    const saved = this.list[isOwnCopy && !win ? 'save' : 'saveCopy'](whole, label, this.now());
    this.onChange();
    return saved;
  }

  /** Whether the game is unfinished in another listed line of moves. */
  goesOnElsewhere(game: Game): boolean {
    return this.otherLines(game).some((stored) => !stored.givenUp);
  }

  /**
   * Ends a line of moves that the player gives up, as `finished` if that is a win that Finish would have come to. The
   * game is lost only with its last line. One that has been played on in another tab is left alone: the player has not
   * seen what they would lose. Returns whether the game was lost.
   */
  giveUp(game: Game, finished: Game | null): boolean {
    const fields = saveFields(game);
    const copies = this.list.copiesOf(fields.id);
    const own = copies.find(({ moves }) => moves === fields.moves);
    if (copies.length > 0 && !own) return false;
    const isLost = !finished && !game.everWon && !this.goesOnElsewhere(game);
    const others = this.otherLines(game).map(({ copy }) => copy);
    for (const stored of copies)
      if (holdsMovesOf(fields, stored) && !others.includes(stored.copy)) this.list.put({ ...stored, givenUp: true });
    if (finished && own) this.list.saveCopy(finished, own, own.playedAt);
    if (finished) this.statistics.countWin(finished);
    if (isLost) this.statistics.countLoss(game);
    this.onChange();
    return isLost;
  }

  export(): string {
    return writeData({ ...this.statistics.history, settings: this.settings.dated, games: this.list.all() });
  }

  /** Syncs with another device, whose resets hold here too. Neither the order nor repeating it makes a difference. */
  merge(data: Data): void {
    const before = this.export();
    this.settings.merge(data.settings);
    this.statistics.merge(data);
    this.list.merge(data.games, this.statistics.endedGames());
    if (this.export() !== before) this.onChange();
  }

  /** Brings back all that a player's file holds, whatever has been reset here or there. */
  restore(data: Data): void {
    this.settings.change(data.settings.settings);
    this.merge({ ...data, ...this.statistics.restored(data), settings: this.settings.dated });
  }

  holds({ key }: StorageChange): boolean {
    return key === null || this.store.owns(key);
  }

  /** Whether something that another tab or element wrote changes an export, the clock aside. */
  isChangedBy({ key, oldValue, newValue }: StorageChange): boolean {
    const withoutClock = (text: string | null): unknown => text?.replace(/"elapsedMs": \d+/, '');
    return key === null || (this.store.owns(key) && withoutClock(oldValue) !== withoutClock(newValue));
  }

  private otherLines(game: Game): StoredGame[] {
    const { id, moves } = saveFields(game);
    return this.list.listed().filter((stored) => stored.id === id && stored.moves !== moves);
  }
}
