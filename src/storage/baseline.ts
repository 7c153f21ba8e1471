// What the results are added to: the running totals that version 1 kept in their place.

import { bySuits, mergeTotals, NO_GAMES, NO_TOTALS, type Tally, type Totals } from '../game/statistics.js';
import { readCount, readInteger, readObject, readString, type Fields } from './record.js';

export interface Baseline {
  totals: Totals;
  /** How often a reset has erased the totals. */
  resets: number;
  /** The date of the last reset before export version 3, or 0. It stays on this device. */
  resetAt: number;
  /** The parts of an export that this release does not know, and passes on. */
  unknown: Fields;
}

export const NO_BASELINE: Baseline = { totals: NO_TOTALS, resets: 0, resetAt: 0, unknown: {} };

function readTally(fields: Fields): Tally {
  const entries = Object.entries(NO_GAMES).map(([name, blank]) => {
    const least = name === 'bestScore' ? Number.MIN_SAFE_INTEGER : 0;
    return [name, fields[name] === blank ? blank : readInteger(fields, name, least)];
  });
  return Object.fromEntries(entries);
}

/** A version 1 export has no ids. */
const readIds = (fields: Fields, name: string): string[] =>
  fields[name] === undefined ? [] : (readString(fields, name).match(/\S+/g) ?? []);

export const readTotals = (fields: Fields): Totals => ({
  statistics: bySuits((suits) => readTally(readObject(readObject(fields, 'statistics'), String(suits)))),
  playedIds: readIds(fields, 'playedIds'),
  wonIds: readIds(fields, 'wonIds'),
});

export const readBaseline = (fields: Fields): Baseline => ({
  totals: readTotals(fields),
  resets: readCount(fields, 'resets'),
  resetAt: readCount(fields, 'resetAt'),
  unknown: readObject(fields, 'unknown'),
});

export const totalsFields = ({ totals: { statistics, playedIds, wonIds }, resets }: Baseline): Fields => ({
  statistics,
  playedIds: playedIds.join(' '),
  wonIds: wonIds.join(' '),
  resets,
});

export const baselineFields = (baseline: Baseline): Fields => ({
  ...totalsFields(baseline),
  resetAt: baseline.resetAt,
  unknown: baseline.unknown,
});

export function mergeBaselines(a: Baseline, b: Baseline): Baseline {
  const resets = Math.max(a.resets, b.resets);
  const totalsOf = (side: Baseline): Totals => (side.resets === resets ? side.totals : NO_TOTALS);
  // Of two unknown values, any will do that every device picks alike.
  const unknown = [a, b].flatMap((side) => Object.entries(side.unknown));
  unknown.sort((x, y) => (JSON.stringify(x) < JSON.stringify(y) ? -1 : 1));
  return {
    totals: mergeTotals(totalsOf(a), totalsOf(b)),
    resets,
    resetAt: Math.max(a.resetAt, b.resetAt),
    unknown: Object.fromEntries(unknown),
  };
}
