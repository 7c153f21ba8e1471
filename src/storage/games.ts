import { randomId, type Game } from '../game/game.js';
import type { GameStatus } from '../game/library.js';
import { writeRecord } from './record.js';
import { saveFields } from './save.js';
import type { Store } from './store.js';
import { openStored, readStored, readStoredV1, toStored, type LineMetadata, type StoredGame } from './stored-game.js';

/** How many games keep their moves. */
const MAX_GAMES = 50;
/** This many of the latest stay even if older ones are unfinished, so that a game can be looked at once it has ended. */
const ALWAYS_KEPT = 10;

const PREFIX = 'library:game:';
/** Version 1's games are read where they lie and never changed, since its script may still run on another page. */
const V1_PREFIX = 'game:';

type GameTest = (stored: StoredGame) => boolean;

const isWin: GameTest = ({ everWon, retry }) => everWon && !retry;

/** A game that is won in any of its copies is won, except in a line that was begun after the win. */
export function statusOf({ id, everWon, givenUp, retry }: StoredGame, all: StoredGame[]): GameStatus {
  if (!retry && (everWon || all.some((other) => other.id === id && other.everWon))) return 'won';
  return givenUp ? 'given-up' : 'playing';
}

export const isInProgress = (stored: StoredGame, all: StoredGame[]): boolean =>
  stored.started && statusOf(stored, all) === 'playing';

/** Whether `later` was played on from `earlier`, in the same copy or in one that was made from it. */
export const continues = (later: LineMetadata, earlier: LineMetadata): boolean =>
  later.copy === earlier.copy ? later.playedAt > earlier.playedAt : later.replaces[earlier.copy] >= earlier.playedAt;

export const holdsMovesOf = (one: Pick<StoredGame, 'id' | 'moves'>, other: StoredGame): boolean =>
  one.id === other.id && (other.moves === '' || `${one.moves} `.startsWith(`${other.moves} `));

const compareText = (a: StoredGame, b: StoredGame): number => (JSON.stringify(a) < JSON.stringify(b) ? 1 : -1);

/** Giving up, the clock and a review change a game without its being played. Other ties go the same way on every device. */
const latestFirst = (a: StoredGame, b: StoredGame): number =>
  b.playedAt - a.playedAt ||
  Number(b.givenUp) - Number(a.givenUp) ||
  Number(b.assisted) - Number(a.assisted) ||
  b.elapsedMs - a.elapsedMs ||
  compareText(a, b);

/** The latest state of each copy, unless another copy continues it. Latest first. */
function currentCopies(games: StoredGame[]): StoredGame[] {
  const outdatedUpTo = new Map<string, number>();
  return [...games].sort(latestFirst).filter(({ copy, playedAt, replaces }) => {
    if (playedAt <= (outdatedUpTo.get(copy) ?? -1)) return false;
    for (const [name, at] of Object.entries({ ...replaces, [copy]: playedAt }))
      outdatedUpTo.set(name, Math.max(at, outdatedUpTo.get(name) ?? 0));
    return true;
  });
}

/** The games that are worth keeping, latest first. `hasEnded` knows of endings that these records do not show. */
export function gamesToKeep(games: StoredGame[], hasEnded?: GameTest): StoredGame[] {
  const current = currentCopies(games);
  if (current.length <= MAX_GAMES) return current;
  const wonIds = new Set(current.flatMap(({ id, everWon }) => (everWon ? id : [])));
  const isUnfinished: GameTest = (each) =>
    each.started && !each.givenUp && (each.retry || !(wonIds.has(each.id) || hasEnded?.(each)));
  const byWorth = new Set([...current.slice(0, ALWAYS_KEPT), ...current.filter(isUnfinished), ...current]);
  return [...byWorth].slice(0, MAX_GAMES).sort(latestFirst);
}

/**
 * The latest games with their moves. Moves are only ever written to a copy by the table that made it. Any other table
 * that plays on makes a copy of its own, so neither two tabs nor two devices can overwrite each other's moves.
 */
export class GameList {
  constructor(private readonly store: Store) {}

  /** Latest first. */
  all(): StoredGame[] {
    return gamesToKeep(this.records(PREFIX, V1_PREFIX));
  }

  /** Those that the player is shown. A copy is left out if another won the game, or a later one holds all its moves. */
  listed(): StoredGame[] {
    const started = this.all().filter((stored) => stored.started);
    const best = started.filter((stored) => stored.everWon || statusOf(stored, started) !== 'won');
    return best.filter((stored, index) => !best.slice(0, index).some((later) => holdsMovesOf(later, stored)));
  }

  /** For each game, the latest of its listed lines that is not given up, or else its latest. */
  mainLines(): StoredGame[] {
    const listed = this.listed();
    const ranked = [...listed.filter((line) => statusOf(line, listed) !== 'given-up'), ...listed];
    return listed.filter((line) => line === ranked.find(({ id }) => id === line.id));
  }

  copiesOf(id: string): StoredGame[] {
    return this.all().filter((stored) => stored.id === id);
  }

  /** The moves of a copy, if that is a win. */
  winIn({ copy }: LineMetadata): string | undefined {
    return this.all().find((stored) => stored.copy === copy && isWin(stored))?.moves;
  }

  /** Null if the record's moves prove to be unsound. It is then set aside. */
  open(stored: StoredGame): Game | null {
    try {
      return openStored(stored);
    } catch (error) {
      const name = [PREFIX, V1_PREFIX]
        .flatMap((prefix) => this.store.names(prefix))
        .find((each) => this.read(each) === stored);
      if (name) this.store.setAside(name, 'game', error as Error);
      return null;
    }
  }

  /** Stores the next state of a copy that `saveCopy` made, and returns its new label. */
  save(game: Game, label: LineMetadata, now: number): LineMetadata {
    // Another device's clock may be ahead of this one's.
    const saved = { ...label, playedAt: Math.max(now, label.playedAt + 1) };
    this.put(toStored(game, saved));
    return saved;
  }

  /**
   * Stores a game as a new copy, in place of any whose moves it holds, and of the one that it was opened from unless
   * that is a win.
   */
  saveCopy(game: Game, from: LineMetadata, now: number): LineMetadata {
    const fields = saveFields(game);
    const held = this.all().filter((stored) => holdsMovesOf(fields, stored));
    const sources = this.winIn(from) ? held : [from, ...held];
    const dates = sources
      .filter(({ playedAt }) => playedAt > 0)
      .flatMap(({ copy, playedAt, replaces }) => Object.entries({ ...replaces, [copy]: playedAt }))
      .sort(([, a], [, b]) => a - b);
    const label = { ...from, copy: randomId(), playedAt: dates.at(-1)?.[1] ?? 0, replaces: Object.fromEntries(dates) };
    const saved = this.save(game, label, now);
    this.removeAllBut(this.all());
    return saved;
  }

  /** Stores the clock and the help of a game that was only looked at, which must not pass for the latest one played. */
  updateClockAndHints(game: Game, label: LineMetadata): void {
    const seen = toStored(game, label);
    const stored = this.read(PREFIX + label.copy) ?? seen;
    if (game.endsInWin || stored.playedAt !== label.playedAt) return;
    // Another tab may have given the game up, but the player still has it on this table.
    const { givenUp } = seen;
    const elapsedMs = Math.max(seen.elapsedMs, stored.elapsedMs);
    const { hintCount, hinted } = seen.hintCount > stored.hintCount ? seen : stored;
    this.put({
      ...stored,
      elapsedMs,
      givenUp,
      hintCount,
      hinted,
      assisted: stored.assisted || seen.assisted,
      peeked: stored.peeked ?? seen.peeked,
    });
  }

  isKept({ copy }: LineMetadata): boolean {
    return this.store.isKept(PREFIX + copy);
  }

  put(stored: StoredGame): void {
    this.store.set(PREFIX + stored.copy, writeRecord('game', stored), stored);
  }

  /** Adds another device's games. */
  merge(games: StoredGame[], hasEnded: GameTest): void {
    const kept = gamesToKeep([...this.records(PREFIX, V1_PREFIX), ...games], hasEnded);
    for (const stored of kept) if (games.includes(stored)) this.put(stored);
    this.removeAllBut(kept);
  }

  private records(...prefixes: string[]): StoredGame[] {
    return prefixes.flatMap((prefix) => this.store.names(prefix)).flatMap((name) => this.read(name) ?? []);
  }

  private read(name: string): StoredGame | null {
    return this.store.read(name, 'game', (fields) =>
      name.startsWith(PREFIX) ? readStored(fields) : readStoredV1(name, fields),
    );
  }

  /** Nothing goes until all that takes its place is safely stored. */
  private removeAllBut(kept: StoredGame[]): void {
    if (!kept.every((stored) => this.isKept(stored))) return;
    const [records, v1Records] = [this.records(PREFIX), this.records(V1_PREFIX)];
    // Without its successor, a version 1 game would come back as unfinished.
    const successors = currentCopies(records).filter((stored) =>
      v1Records.some((old) => old.copy === stored.copy || continues(stored, old)),
    );
    const needed = new Set([...kept, ...successors].map(({ copy }) => copy));
    for (const { copy } of records) if (!needed.has(copy)) this.store.remove(PREFIX + copy);
  }
}
