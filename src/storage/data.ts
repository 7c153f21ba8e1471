// The file that Export writes: all of a player's games, results, settings and progress.

import type { ProgressNotes } from '../game/library.js';
import { latestStamp } from '../game/result.js';
import { isRecord, SpiderError } from '../rules/errors.js';
import { NO_BASELINE, readTotals, totalsFields } from './baseline.js';
import { readLine, type AnyLine } from './line.js';
import { upgradeData } from './migrate.js';
import { readProgress } from './progress.js';
import { readCount, readFile, readList, readObject, writeFile } from './record.js';
import { readResults, writeRow } from './results.js';
import { readSettings, withoutLight, type DatedSettings } from './settings.js';
import type { History } from './statistics.js';
import { BUDGET } from './store.js';

export interface Data extends History {
  settings: DatedSettings;
  games: AnyLine[];
  progress: ProgressNotes;
  /** It was written before version 3, when a reset went by the clock. */
  isOld?: boolean;
}

const PARTS = ['format', 'version', 'settings', 'changedAt', 'totals', 'games', 'results', 'progress'];

/** Games and results are latest first. */
export function writeData({ settings, baseline, results, games, progress }: Data): string {
  const rows = [...results].sort((a, b) => latestStamp(b) - latestStamp(a) || (a.id < b.id ? -1 : 1)).map(writeRow);
  const known = { ...withoutLight(settings), totals: totalsFields(baseline), games, results: rows, progress };
  return writeFile('data', { ...known, ...baseline.unknown });
}

/** Reads an exported file of any version. Whether its games' moves are legal is found out as they are merged. */
export function readData(text: string): Data {
  const given = readFile('data', text);
  const fields = upgradeData(given);
  const [totals, games] = [readObject(fields, 'totals'), readList(fields, 'games')];
  if (JSON.stringify(games).length > BUDGET)
    throw new SpiderError('too-large', `the games take more than the library's ${BUDGET} characters`);
  const unknown = Object.fromEntries(Object.entries(fields).filter(([name]) => !PARTS.includes(name)));
  return {
    settings: withoutLight(readSettings(fields)),
    baseline: { ...NO_BASELINE, totals: readTotals(totals), resets: readCount(totals, 'resets'), unknown },
    results: readResults(fields),
    games: games.map((game) => readLine(isRecord(game) ? game : {})),
    progress: readProgress(fields),
    isOld: fields !== given,
  };
}
