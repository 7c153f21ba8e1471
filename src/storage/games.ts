import { randomId, type Game } from '../game/game.js';
import { writeRecord } from './record.js';
import type { Store } from './store.js';
import { openStored, readStored, readStoredV1, toStored, type Label, type StoredGame } from './stored-game.js';

/** How many games keep their moves. */
export const MAX_GAMES = 50;

const PREFIX = 'library:game:';
/** Version 1's games are read where they lie and never changed, since its script may still run on another page. */
const V1_PREFIX = 'game:';

const compareText = (a: StoredGame, b: StoredGame): number => (JSON.stringify(a) < JSON.stringify(b) ? 1 : -1);

/** Giving up and the clock change a game without its being played. Other ties go the same way on every device. */
const latestFirst = (a: StoredGame, b: StoredGame): number =>
  b.playedAt - a.playedAt || Number(b.givenUp) - Number(a.givenUp) || b.elapsedMs - a.elapsedMs || compareText(a, b);

/** Whether `later` makes `earlier` needless: it is the same copy, or another that holds all its moves. */
const supersedes = (later: StoredGame, earlier: StoredGame): boolean =>
  later.copy === earlier.copy ||
  (later.id === earlier.id && (earlier.moves === '' || `${later.moves} `.startsWith(`${earlier.moves} `)));

/** The games that are worth keeping, latest first. */
export function latestGames(games: StoredGame[]): StoredGame[] {
  const kept: StoredGame[] = [];
  for (const game of [...games].sort(latestFirst))
    if (kept.length < MAX_GAMES && !kept.some((later) => supersedes(later, game))) kept.push(game);
  return kept;
}

/** The latest games with their moves, each in a record of its own. */
export class GameList {
  constructor(private readonly store: Store) {}

  /** Latest first. */
  all(): StoredGame[] {
    return latestGames(this.names().flatMap((name) => this.read(name) ?? []));
  }

  copiesOf(id: string): StoredGame[] {
    return this.all().filter((stored) => stored.id === id);
  }

  /** Null if the record's moves prove to be unsound. It is then set aside. */
  open(stored: StoredGame): Game | null {
    try {
      return openStored(stored);
    } catch (error) {
      const name = this.names().find((each) => this.read(each) === stored);
      if (name) this.store.setAside(name, 'game', error as Error);
      return null;
    }
  }

  /** Stores a game that has been played since it had `label`, and returns its new label. */
  save(game: Game, label: Label, playedAt: number): Label {
    const copy = this.isTaken(label) ? randomId() : label.copy;
    const saved = { ...label, copy, playedAt };
    const isNew = this.store.get(PREFIX + copy) === null;
    this.put(toStored(game, saved));
    if (isNew) this.prune();
    return saved;
  }

  /** Stores the clock of a game that was only looked at, which must not pass for the latest one played. */
  saveClock(game: Game, label: Label): void {
    if (this.isTaken(label)) return;
    // Another tab may have given the game up, but the player still has it on this table.
    const { elapsedMs, givenUp } = game;
    this.put({ ...(this.read(PREFIX + label.copy) ?? toStored(game, label)), elapsedMs, givenUp });
  }

  isKept({ copy }: Label): boolean {
    return this.store.isKept(PREFIX + copy);
  }

  put(stored: StoredGame): void {
    this.store.set(PREFIX + stored.copy, writeRecord('game', stored), stored);
  }

  /** Adds another device's games. Of two states of one copy, the one played later stays. */
  merge(games: StoredGame[]): void {
    for (const stored of latestGames([...this.all(), ...games])) if (games.includes(stored)) this.put(stored);
    this.prune();
  }

  /** Whether another tab has played on in this copy since it had `label`, or a damaged record is in its place. */
  private isTaken({ copy, playedAt }: Label): boolean {
    const stored = this.read(PREFIX + copy);
    return stored ? stored.playedAt !== playedAt : !this.store.isWritable(PREFIX + copy);
  }

  private names(): string[] {
    return [...this.store.names(PREFIX), ...this.store.names(V1_PREFIX)];
  }

  private read(name: string): StoredGame | null {
    return this.store.read(name, 'game', (fields) =>
      name.startsWith(PREFIX) ? readStored(fields) : readStoredV1(name, fields),
    );
  }

  private prune(): void {
    const names = this.store.names(PREFIX);
    const kept = new Set(this.all().map(({ copy }) => PREFIX + copy));
    for (const name of names) if (!kept.has(name)) this.store.remove(name);
  }
}
