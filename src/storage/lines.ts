import { randomId, type Game } from '../game/game.js';
import { sameFields } from '../game/same-fields.js';
import { currentLines, expiredLines, hasSameCards } from './line-rules.js';
import { gameIn, helpFields, helpIn, isReadable, lineOf, readLine, textOf, withoutKey } from './line.js';
import type { AnyLine, Line, LineRecord, StoredLine, TablePlace } from './line.js';
import { parseFields } from './record.js';
import { includes, nextRevision, type Revision, type Stamps } from './revision.js';
import type { Store } from './store.js';

const PREFIX = 'lines:';

/** The games with their moves, one record for each line. */
export class StoredLines {
  constructor(
    private readonly store: Store,
    private readonly stamps: Stamps,
  ) {}

  /** Latest first. */
  all(): StoredLine[] {
    return currentLines(this.records()).filter(isReadable);
  }

  of(id: string): StoredLine[] {
    return this.all().filter((line) => line.id === id);
  }

  get(key: string): StoredLine | null {
    const record = this.read(key);
    return record && isReadable(record) ? record : null;
  }

  /** With those of later releases. */
  exported(): AnyLine[] {
    return currentLines(this.records()).map(withoutKey);
  }

  isKept({ key }: StoredLine): boolean {
    return this.store.isKept(PREFIX + key);
  }

  /** Help in one line is help in all of a game's, so going back to another undoes neither a peek nor a hint. */
  withKnownHelp(game: Game, lines = this.of(game.facts.id)): Game {
    return lines.reduce((helped, line) => helped.withHelpOf(helpIn(line)), game);
  }

  /** Null if the line's moves prove to be unsound. It is then set aside. */
  open(line: StoredLine): Game | null {
    try {
      return this.withKnownHelp(gameIn(line));
    } catch (error) {
      if (this.get(line.key)) this.store.setAside(PREFIX + line.key, error as Error);
      return null;
    }
  }

  /**
   * Stores a game that has been played on from the line `read`. It writes over that line, or forks if someone else has
   * moved in it since. A win is never written over.
   */
  save(game: Game, read: StoredLine | null, place: TablePlace): StoredLine {
    const played = lineOf(game, place);
    if (read?.status === 'won' && read.moves === played.moves) return read;
    const parent = read?.status === 'won' ? null : read;
    const found = parent && this.get(parent.key);
    const stored = found?.moves === parent?.moves ? found : null;
    const isWinHere = (line: Line): boolean =>
      line.status === 'won' && line.element === place.element && line.locked === place.locked;
    const afterWin = stored?.afterWin ?? this.all().some((line) => isWinHere(line) && hasSameCards(line, played));
    return this.revise(stored?.key, [parent?.revision ?? {}, stored?.revision ?? {}], {
      ...(stored ?? parent),
      ...played,
      ...(stored && helpFields(game.withHelpOf(helpIn(stored)))),
      order: this.stamps.next(),
      playedAt: Math.max(this.stamps.date().getTime(), 0),
      everGivenUp: played.everGivenUp || Boolean((stored ?? parent)?.everGivenUp),
      afterWin,
    });
  }

  /** Stores the time and the help of a game in which no card has moved, so that it does not pass for the latest played. */
  saveTimeAndHelp(game: Game, read: StoredLine): void {
    const stored = this.get(read.key);
    if (!stored || stored.status === 'won') return;
    const elapsedMs = Math.max(stored.elapsedMs, stored.moves === read.moves ? game.elapsedMs : 0);
    const help = helpFields(game.withHelpOf(helpIn(stored)));
    if (!sameFields(help, helpFields(helpIn(stored))))
      this.revise(stored.key, [stored.revision], { ...stored, ...help, elapsedMs });
    else if (elapsedMs !== stored.elapsedMs)
      this.store.replace(PREFIX + stored.key, textOf({ ...stored, elapsedMs }), false);
  }

  giveUp(line: StoredLine): void {
    this.revise(line.key, [line.revision], {
      ...line,
      status: 'given-up',
      everGivenUp: true,
      order: this.stamps.next(),
    });
  }

  /** Adds another device's lines. One that was played on from a line here takes its key. Throws if one is unsound. */
  merge(given: AnyLine[], endedAt: (id: string) => number): void {
    const held = this.records();
    const current = currentLines([...held, ...given.map((line) => ({ ...line, key: '' }))]);
    const expired = expiredLines(current.filter(isReadable), endedAt);
    const kept = new Set(current.filter((line) => !expired.includes(line as StoredLine)));
    const dropped = new Set(held.filter((line) => !kept.has(line)));
    for (const line of kept) {
      if (line.key !== '') continue;
      if (isReadable(line)) gameIn(line);
      const earlier = [...dropped].find(({ id, revision }) => id === line.id && includes(line.revision, revision));
      dropped.delete(earlier!);
      this.store.set(PREFIX + (earlier?.key ?? randomId()), textOf(line));
    }
    for (const { key } of dropped) this.store.remove(PREFIX + key);
  }

  /** Writes the next revision over a key, or under a new one if there is none or it has no room. */
  private revise(key: string | undefined, before: Revision[], fields: Line): StoredLine {
    const under = (each: string): StoredLine => ({ ...fields, key: each, revision: nextRevision(each, ...before) });
    if (key && this.store.replace(PREFIX + key, textOf(under(key)))) return under(key);
    const fork = under(randomId());
    this.store.set(PREFIX + fork.key, textOf(fork));
    return fork;
  }

  private records(): LineRecord[] {
    return this.store.names(PREFIX).flatMap((name) => this.read(name.slice(PREFIX.length)) ?? []);
  }

  private read(key: string): LineRecord | null {
    const record = this.store.read(PREFIX + key, (text) => ({ ...readLine(parseFields(text)), key }));
    if (record && isReadable(record)) this.stamps.note(record.order);
    return record;
  }
}
