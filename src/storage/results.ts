import { randomId } from '../game/game.js';
import { isErased, mergeResults, NO_RESULT, type Result } from '../game/result.js';
import { describe, isIntegerIn } from '../rules/errors.js';
import { MAX_DEAL } from '../rules/opening.js';
import { readList, readRecord, throwBadRecord, writeRecord, type Fields } from './record.js';
import type { Store } from './store.js';

const PREFIX = 'results:';
/** Results in a full batch: about 80 kB. */
const BATCH_SIZE = 1000;
/** A batch shorter than this many characters is small. Once there are too many of those, they are joined. */
const SMALL_BATCH = 20_000;
const MAX_SMALL_BATCHES = 16;

/** One result: its id, its figures unless it is erased, and words that begin with a letter. docs/formats.md names them. */
const ROW =
  /^([a-z\d]{1,32})(?: ([1-4]) (\d+) ([01]) (\d{1,15}) (\d{1,15})(?: (\d{1,15}) (\d{1,15}) (-?\d{1,15}) (\d{1,15}) ([01]))?)?((?: [a-z][\w.,-]*)*)$/;
const ACCURACY = /^a(\d{1,3}|1000)(,\d{1,9})?$/;
const RESETS = /^e\d{1,9}\.\d{1,9}\.\d{1,9}$/;
const WIN_MARKS = { clean: 'c', coached: 'h', offCalendar: 'x' } as const;
const MARKS: string[] = Object.values(WIN_MARKS);

export function writeRow(result: Result): string {
  const { id, suits, deal, ranked, playedAt, gaveUpAt, win, accuracy, reviewedMoves, resets, notes } = result;
  const figures = isErased(result) ? [] : [suits, deal ?? 0, Number(ranked), playedAt, gaveUpAt];
  const won = win ? [win.at, win.elapsedMs, win.score, win.moveCount, Number(win.assisted)] : [];
  const marks = Object.entries(WIN_MARKS).flatMap(([name, mark]) => (win?.[name as 'clean'] ? mark : []));
  const review = reviewedMoves > 0 ? `a${accuracy},${reviewedMoves}` : `a${accuracy}`;
  const words = [accuracy === null ? [] : review, resets.some(Boolean) ? `e${resets.join('.')}` : []];
  return [id, figures, won, marks, ...words, notes].flat().join(' ');
}

function readRow(row: unknown, index: number): Result {
  const [, id, ...figures] = (typeof row === 'string' && ROW.exec(row)) || [];
  const words = figures.pop()?.match(/\S+/g) ?? ([] as string[]);
  const [suits, deal, ranked, playedAt, gaveUpAt, at, elapsedMs, score, moveCount, assisted] = figures.map(Number);
  const resets = words.find((word) => RESETS.test(word));
  if (!id || !(suits ? isIntegerIn(deal, 0, MAX_DEAL) : resets))
    throwBadRecord(`result ${index + 1} is unreadable: ${describe(row)}`);
  const erased = { ...NO_RESULT, id, ...(resets && { resets: resets.slice(1).split('.').map(Number) }) };
  if (!suits) return erased;

  const [clean, coached, offCalendar] = MARKS.map((mark) => words.includes(mark));
  const review = words.find((word) => ACCURACY.test(word));
  const [accuracy = null, reviewedMoves = 0] = review?.slice(1).split(',').map(Number) ?? [];
  const win = { at, elapsedMs, score, moveCount, assisted: assisted === 1, clean, coached, offCalendar };
  return {
    ...erased,
    suits,
    deal: deal || null,
    ranked: ranked === 1,
    playedAt,
    gaveUpAt,
    win: Number.isNaN(at) ? null : win,
    accuracy,
    reviewedMoves,
    notes: words.filter((word) => word !== resets && word !== review && !MARKS.includes(word)),
  };
}

export const readResults = (fields: Fields): Result[] => readList(fields, 'results').map(readRow);

/** One result for each game. */
export function byId(results: Iterable<Result>): Map<string, Result> {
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

  /** By id, erased ones too. It is the same map for as long as nothing changes. */
  all(): ReadonlyMap<string, Result> {
    const names = this.store.names(PREFIX).sort();
    if (this.cache?.key !== names.join()) this.cache = { key: names.join(), results: byId(this.read(names)) };
    return this.cache.results;
  }

  /** It parses only the batches that hold this game. */
  find(id: string): Result {
    const names = this.store.names(PREFIX).filter((name) => this.store.get(name)?.includes(id));
    return this.read(names).reduce((known, each) => (each.id === id ? mergeResults(known, each) : known), {
      ...NO_RESULT,
      id,
    });
  }

  add(results: Result[]): void {
    this.write(results);
    const small = this.store.names(PREFIX).filter((name) => (this.store.get(name)?.length ?? Infinity) < SMALL_BATCH);
    // Two tabs that join batches at once leave copies, which is harmless.
    if (small.length > MAX_SMALL_BATCHES) this.store.atOnce(() => this.rewrite(small, []));
  }

  /** Adds results and writes the whole log anew, which frees the room of all that they erase. */
  compact(results: Result[]): void {
    this.rewrite(this.store.names(PREFIX), results);
  }

  private read(names: string[]): Result[] {
    return names.flatMap((name) => this.store.read(name, (text) => readResults(readRecord('results', text))) ?? []);
  }

  private write(results: Result[]): void {
    for (let start = 0; start < results.length; start += BATCH_SIZE) {
      const rows = results.slice(start, start + BATCH_SIZE).map(writeRow);
      this.store.set(PREFIX + randomId(), writeRecord('results', { results: rows }));
    }
  }

  private rewrite(names: string[], added: Result[]): void {
    this.write([...byId([...this.read(names), ...added]).values()]);
    for (const name of names) this.store.remove(name);
  }
}
