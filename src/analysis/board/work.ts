// What the board keeps across a reload. docs/formats.md describes the record.

import { isRecord } from '../../rules/errors.js';
import type { AnalysedLine } from '../../add-on/line.js';
import { formatStudy, parseStudy } from '../study-text.js';
import { isSetup, type EnteredCards } from './setup.js';

const FORMAT = 'spider-solitaire-analysis';
const VERSION = 1;

export interface Work {
  line: AnalysedLine | null;
  /** The line that this one took the place of. */
  earlier: AnalysedLine | null;
  /** The position that is being entered, if one is. */
  setup: EnteredCards | null;
  /** The last link that was opened, which a reload must not open again. */
  link: string | null;
}

export const NO_WORK: Work = { line: null, earlier: null, setup: null, link: null };

/** Puts a line on the board, and keeps the one that was there. */
export const withLine = (work: Work, line: AnalysedLine): Work => ({
  ...work,
  line,
  earlier: work.line ?? work.earlier,
  setup: null,
});

export function writeWork({ line, earlier, setup, link }: Work): string {
  const fields = (kept: AnalysedLine | null): object | null => kept && { text: formatStudy(kept), cursor: kept.cursor };
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    line: fields(line),
    earlier: fields(earlier),
    setup,
    link,
  });
}

function readLine(fields: unknown): AnalysedLine | null {
  try {
    return isRecord(fields) ? parseStudy(fields.text as string).seek(Math.floor(Number(fields.cursor)) || 0) : null;
  } catch {
    return null;
  }
}

/** What is sound of a record. Null if it comes from a newer release. */
export function readWork(text: string): Work | null {
  try {
    const { version, line, earlier, setup, link } = JSON.parse(text);
    if (version > VERSION) return null;
    return { line: readLine(line), earlier: readLine(earlier), setup: isSetup(setup) ? setup : null, link };
  } catch {
    return NO_WORK;
  }
}

/** Each tab goes on with its own work after a reload, and a new tab with the latest of any. */
export class WorkStore {
  private readonly key: string;
  /** A newer release's record is not written over. */
  private isNewer = false;

  constructor(storageKey: string) {
    this.key = `${FORMAT}:${storageKey}`;
  }

  load(): Work {
    try {
      const [own, latest] = [sessionStorage, localStorage].map((area) => area.getItem(this.key));
      const work = readWork(latest ?? '');
      this.isNewer = work === null;
      return (own === null ? work : readWork(own)) ?? NO_WORK;
    } catch {
      return NO_WORK;
    }
  }

  /** Returns false if storage is full or off. */
  save(work: Work): boolean {
    try {
      const text = writeWork(work);
      sessionStorage.setItem(this.key, text);
      if (!this.isNewer) localStorage.setItem(this.key, text);
      return true;
    } catch {
      return false;
    }
  }
}
