// Turns what earlier releases stored and exported into today's formats.

import { erased, isErased, type Result } from '../game/result.js';
import { mergeTotals, NO_TOTALS } from '../game/statistics.js';
import { isRecord } from '../rules/errors.js';
import { NO_BASELINE, readTotals } from './baseline.js';
import { gameIn, LINE_HEADER, readLine, type AnyLine, type Line } from './line.js';
import { readCount, readCounts, readFlag, readId, readList, readObject, readRecord, type Fields } from './record.js';
import { readResults } from './results.js';
import { readSaveFields } from './save.js';
import type { History } from './statistics.js';
import type { Store } from './store.js';

/** A game used to have a copy for each sitting, which named the copies that it replaced and their dates. */
export function upgradeLine(fields: Fields): Fields {
  const { element = null, slot, link = null, playedAt, drawnFrom = null, hinted = '' } = fields;
  const [givenUp, foreign, retry] = ['givenUp', 'foreign', 'retry'].map(
    (name) => name in fields && readFlag(fields, name),
  );
  const replaces = 'replaces' in fields ? readCounts(fields, 'replaces') : {};
  return {
    ...LINE_HEADER,
    ...readSaveFields(fields),
    ...{ peeked: false, hinted, asked: '', element, slot, twin: null, locked: false, link },
    revision: { ...replaces, [readId(fields, 'copy')]: playedAt },
    order: playedAt,
    playedAt,
    status: fields.everWon && !retry ? 'won' : givenUp ? 'given-up' : 'playing',
    ...{ everGivenUp: givenUp, afterWin: false, guest: foreign || link !== null, drawnFrom },
  };
}

/** An export as version 3 has it. One of that version is returned as it is. */
export function upgradeData(fields: Fields): Fields {
  const { version, settings, changedAt, results = [] } = fields;
  if (version === 1) return { settings, totals: { ...fields, resets: 0 }, games: [], results };
  if (version !== 2) return fields;
  const games = readList(fields, 'games').map((game) => upgradeLine(isRecord(game) ? game : {}));
  return { settings, changedAt, totals: { ...readObject(fields, 'totals'), resets: 0 }, games, results };
}

/** A reset used to erase all that was dated before it, unless an import had since marked it with that date. */
function since(resetAt: number, result: Result): Result {
  const { playedAt, gaveUpAt, win, notes } = result;
  if (notes.includes(`r${resetAt}`)) return result;
  if (playedAt <= resetAt) return erased(result);
  return { ...result, gaveUpAt: gaveUpAt > resetAt ? gaveUpAt : 0, win: win && win.at > resetAt ? win : null };
}

/** An old export from another device must not bring back what this one erased in those days. */
export function withOldReset(given: Result[], { baseline, results }: History): Result[] {
  const held = new Set(results.map(({ id }) => id));
  return given.map((result) => (held.has(result.id) ? result : since(baseline.resetAt, result)));
}

function soundLine(fields: Fields): AnyLine {
  const line = readLine(upgradeLine(fields));
  gameIn(line as Line);
  return line;
}

/** What earlier releases have left under their own keys, and the names of those records. Null if there are none. */
export function oldRecords(store: Store): (History & { games: AnyLine[]; names: string[] }) | null {
  const names = store.names('').filter((name) => /^(game:|statistics$|library:(game:|results:|baseline$))/.test(name));
  if (names.length === 0) return null;
  const readAll = <Value>(start: string, parse: (text: string, name: string) => Value): Value[] =>
    names.flatMap((name) => (name.startsWith(start) && store.read(name, (text) => parse(text, name))) || []);

  const [stored] = readAll('library:baseline', (text) => {
    const fields = readRecord('baseline', text);
    return { totals: readTotals(fields), resetAt: readCount(fields, 'resetAt') };
  });
  const { totals, resetAt } = stored ?? NO_BASELINE;
  const [first = NO_TOTALS] = readAll('statistics', (text) => readTotals(readRecord('statistics', text)));
  const results = readAll('library:results:', (text) => readResults(readRecord('results', text))).flat();
  const games = [
    ...readAll('library:game:', (text) => soundLine(readRecord('game', text))),
    ...readAll('game:', (text, name) => {
      const [, slot, copy] = name.split(':');
      return soundLine({ ...readRecord('game', text), slot, copy });
    }),
  ];
  return {
    baseline: {
      totals: resetAt ? totals : mergeTotals(totals, first),
      resets: Math.sign(resetAt),
      resetAt,
      unknown: {},
    },
    results: results.map((result) => since(resetAt, result)).filter((result) => !isErased(result)),
    games,
    names,
  };
}
