// How the library tells what came later, without trusting a clock.

import { MAX_COUNT } from './record.js';

/** How often a line of moves has been written under each key that it has had: one for each device that played it. */
export type Revision = Readonly<Record<string, number>>;

/** Whether revision `later` is `earlier`, or was played on from it. */
export const includes = (later: Revision, earlier: Revision): boolean =>
  Object.entries(earlier).every(([key, count]) => later[key] >= count);

export const isLater = (one: Revision, other: Revision): boolean => includes(one, other) && !includes(other, one);

/** The revision that is written under `key`, after these. */
export function nextRevision(key: string, ...before: Revision[]): Revision {
  const next = Object.fromEntries(before.flatMap(Object.entries<number>).sort(([, a], [, b]) => a - b));
  return { ...next, [key]: Math.min((next[key] ?? 0) + 1, MAX_COUNT) };
}

/** Gives stamps that put events in order. Each is the time, unless something stored is later still. */
export class Stamps {
  private latest = 0;

  constructor(readonly date: () => Date) {}

  note(stamp: number): void {
    this.latest = Math.max(this.latest, stamp);
  }

  next(): number {
    return (this.latest = Math.min(Math.max(this.date().getTime(), this.latest + 1), MAX_COUNT));
  }
}
