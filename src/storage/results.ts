import { randomId } from '../game/game.js';
import { mergeResults, resultSince, type Result } from '../game/result.js';
import { describe, isIntegerIn } from '../rules/errors.js';
import { MAX_DEAL } from '../rules/opening.js';
import { readList, throwBadRecord, writeRecord, type Fields } from './record.js';
import type { Store } from './store.js';

const PREFIX = 'library:results:';
/** Results in a full batch: about 80 kB. */
const BATCH_SIZE = 1000;
/** A batch shorter than this many characters is small. Once there are too many of those, they are joined. */
const SMALL_BATCH = 20_000;
const MAX_SMALL_BATCHES = 16;

/** One result. docs/formats.md names its words. */
const ROW =
  /^([a-z\d]{1,32}) ([1-4]) (\d+) ([01]) (\d{1,15}) (\d{1,15})(?: (\d{1,15}) (\d+) (-?\d+) (\d+) ([01]))?(?: a(\d{1,3}|1000))?(?: r(\d{1,15}))?$/;

export function writeRow(result: Result): string {
  const { id, suits, deal, ranked, playedAt, gaveUpAt, win, accuracy, restoredAfter } = result;
  const won = win ? [win.at, win.elapsedMs, win.score, win.moveCount, Number(win.assisted)] : [];
  return [
    id,
    suits,
    deal ?? 0,
    Number(ranked),
    playedAt,
    gaveUpAt,
    ...won,
    ...(accuracy === null ? [] : [`a${accuracy}`]),
    ...(restoredAfter ? [`r${restoredAfter}`] : []),
  ].join(' ');
}

function readRow(row: unknown, index: number): Result {
  const [, id, ...words] = (typeof row === 'string' && ROW.exec(row)) || [];
  const [accuracy, restoredAfter] = words.splice(-2);
  const [suits, deal, ranked, playedAt, gaveUpAt, at, elapsedMs, score, moveCount, assisted] = words.map(Number);
  const won = words.at(-1) !== undefined;
  if (!isIntegerIn(deal, 0, MAX_DEAL) || (won && ![elapsedMs, score, moveCount].every(Number.isSafeInteger)))
    throwBadRecord(`result ${index + 1} is unreadable: ${describe(row)}`);
  const win = won ? { at, elapsedMs, score, moveCount, assisted: assisted === 1 } : null;
  return {
    id: id!,
    suits,
    deal: deal || null,
    ranked: ranked === 1,
    playedAt,
    gaveUpAt,
    win,
    accuracy: accuracy ? Number(accuracy) : null,
    restoredAfter: Number(restoredAfter ?? 0),
  };
}

export const readResults = (fields: Fields): Result[] => readList(fields, 'results').map(readRow);

/** One result for each game. */
function byId(results: Iterable<Result>): Map<string, Result> {
  const merged = new Map<string, Result>();
  for (const result of results) {
    const known = merged.get(result.id);
    merged.set(result.id, known ? mergeResults(known, result) : result);
  }
  return merged;
}

/**
 * The results of all games, stored in batches. A batch has a random name and is never changed, so tabs that write at
 * the same moment cannot overwrite each other, and adding a result does not mean reading twenty thousand.
 */
export class ResultLog {
  private cache?: { key: string; results: Map<string, Result> };

  constructor(private readonly store: Store) {}

  /** The results by id, without what the reset at `resetAt` erased. It is the same map for as long as nothing changes. */
  since(resetAt: number): ReadonlyMap<string, Result> {
    const names = this.store.names(PREFIX).sort();
    const key = [resetAt, names].join();
    if (this.cache?.key !== key)
      this.cache = { key, results: byId(this.read(names).flatMap((result) => resultSince(resetAt, result) ?? [])) };
    return this.cache.results;
  }

  add(results: Result[]): void {
    this.write(results);
    const small = this.store.names(PREFIX).filter((name) => (this.store.get(name)?.length ?? 0) < SMALL_BATCH);
    if (small.length > MAX_SMALL_BATCHES) this.join(small);
  }

  clear(): void {
    for (const name of this.store.names(PREFIX)) this.store.remove(name);
  }

  private read(names: string[]): Result[] {
    return names.flatMap((name) => this.store.read(name, 'results', readResults) ?? []);
  }

  /** Returns the names of the new batches. */
  private write(results: Result[]): string[] {
    const names: string[] = [];
    for (let start = 0; start < results.length; start += BATCH_SIZE) {
      const rows = results.slice(start, start + BATCH_SIZE).map(writeRow);
      names.push(PREFIX + randomId());
      this.store.set(names.at(-1)!, writeRecord('results', { results: rows }));
    }
    return names;
  }

  /** The old batches go only once the new ones are safe. Two tabs that do this at once leave copies, which is harmless. */
  private join(names: string[]): void {
    const joined = this.write([...byId(this.read(names)).values()]);
    const isSafe = joined.every((name) => this.store.isKept(name));
    for (const name of isSafe ? names : joined) this.store.remove(name);
  }
}
