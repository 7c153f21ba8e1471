// The file that Export writes: all of a player's games, results and settings.

import { describe, isRecord } from '../rules/errors.js';
import { gamesToKeep } from './games.js';
import { readInteger, readList, readObject, readRecord, throwBadRecord, writeRecord, type Fields } from './record.js';
import { readResults, writeRow } from './results.js';
import { readSettings, type DatedSettings } from './settings.js';
import type { History } from './statistics.js';
import { openStored, readStored, type StoredGame } from './stored-game.js';
import { readTotals, totalsFields } from './totals.js';

export interface Data extends History {
  settings: DatedSettings;
  games: StoredGame[];
}

export function writeData({ settings, resetAt, totals, results, games }: Data): string {
  const rows = results.map(writeRow).sort();
  return writeRecord('data', { ...settings, resetAt, totals: totalsFields(totals), games, results: rows });
}

function readCheckedSettings(fields: Fields): DatedSettings {
  const dated = readSettings(fields);
  for (const [name, value] of Object.entries(readObject(fields, 'settings')))
    if (!Object.hasOwn(dated.settings, name))
      throwBadRecord(`the setting ${describe(name)} cannot be ${describe(value)}`);
  return dated;
}

/** Only the games that could be kept are played through, so a file with thousands of them opens as quickly. */
function readGames(fields: Fields): StoredGame[] {
  const listed = readList(fields, 'games').map((game) => readStored(isRecord(game) ? game : {}));
  const games = gamesToKeep(listed);
  games.forEach(openStored);
  return games;
}

/** Reads an exported file of any version. Throws if any part of it is unsound. */
export function readData(text: string): Data {
  const fields = readRecord('data', text);
  const settings = readCheckedSettings(fields);
  if (fields.version === 1) return { settings, resetAt: 0, totals: readTotals(fields), results: [], games: [] };
  return {
    settings,
    resetAt: readInteger(fields, 'resetAt'),
    totals: readTotals(readObject(fields, 'totals')),
    results: readResults(fields),
    games: readGames(fields),
  };
}
