import type { Game } from '../game/game.js';
import type { GameStatus, LibraryView, ListedGame, Summary } from '../game/library.js';
import { writeData, type Data } from './data.js';
import { GameList } from './games.js';
import { saveFields } from './save.js';
import { StoredSettings } from './settings.js';
import { StoredStatistics } from './statistics.js';
import type { Store } from './store.js';
import { toStored, type Label, type StoredGame } from './stored-game.js';

/** A game that is won in any of its copies is won. */
export function statusOf({ id, everWon, givenUp }: StoredGame, all: StoredGame[]): GameStatus {
  if (everWon || all.some((other) => other.id === id && other.everWon)) return 'won';
  return givenUp ? 'given-up' : 'playing';
}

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
    const started = this.list.all().filter((stored) => stored.started);
    return started.map((stored) => {
      const { id, suits, deal, relaxed, faceUp, cursor, playedAt, copy, elapsedMs } = stored;
      const game = { id, suits, deal, rules: { relaxed, faceUp } };
      return { game, status: statusOf(stored, started), moveCount: cursor, playedAt, copy, elapsedMs };
    });
  }

  /** Stores a game that has been played since it had `label`, and returns its new label. */
  save(game: Game, label: Label): Label {
    const saved = this.list.save(game, label, Math.max(this.now(), label.playedAt + 1));
    this.onChange();
    return saved;
  }

  /**
   * Ends a game that the player gives up, as `finished` if that is a win that Finish would have come to. A game that has
   * been played on in another tab is left alone: the player has not seen what they would lose. Returns whether it ended.
   */
  giveUp(game: Game, finished: Game | null): boolean {
    const copies = this.list.copiesOf(game.facts.id);
    const [latest] = copies;
    if (latest && latest.moves !== saveFields(game).moves) return false;
    for (const stored of copies) this.list.put({ ...stored, givenUp: true });
    if (finished && latest) this.list.put(toStored(finished, { ...latest, playedAt: latest.playedAt + 1 }));
    if (finished) this.statistics.countWin(finished);
    else this.statistics.countLoss(game);
    this.onChange();
    return true;
  }

  export(): string {
    return writeData({ ...this.statistics.history, settings: this.settings.dated, games: this.list.all() });
  }

  /** Adds what another device exported. Neither the order of merges nor repeating one makes a difference. */
  merge(data: Data): void {
    const before = this.export();
    this.settings.merge(data.settings);
    this.statistics.merge(data);
    this.list.merge(data.games);
    if (this.export() !== before) this.onChange();
  }
}
