// The running totals that version 1 kept in place of results.

import { bySuits, NO_GAMES, type Tally, type Totals } from '../game/statistics.js';
import { readInteger, readObject, readString, type Fields } from './record.js';

function readSuitStatistics(fields: Fields): Tally {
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
  statistics: bySuits((suits) => readSuitStatistics(readObject(readObject(fields, 'statistics'), String(suits)))),
  playedIds: readIds(fields, 'playedIds'),
  wonIds: readIds(fields, 'wonIds'),
});

export const totalsFields = ({ statistics, playedIds, wonIds }: Totals): Fields => ({
  statistics,
  playedIds: playedIds.join(' '),
  wonIds: wonIds.join(' '),
});
