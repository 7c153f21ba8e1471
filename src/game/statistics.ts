// Statistics are never stored. They derive from the results of games, on top of the totals that version 1 kept.

import type { Achievement, Averages, RecordName, Summary } from './library.js';
import { isErased, type Result, type Win } from './result.js';
import { SETTING_VALUES } from './settings.js';
import type { SuitStatistics } from './state.js';

/** The statistics that can be kept as running totals. */
export type Tally = Omit<SuitStatistics, 'accuracy' | 'cleanWins'>;

/** Version 1's running totals, with the ids of the latest games that they count. */
export interface Totals {
  statistics: Record<number, Tally>;
  playedIds: string[];
  wonIds: string[];
}

export const NO_GAMES: Tally = {
  played: 0,
  won: 0,
  assistedWins: 0,
  currentStreak: 0,
  bestStreak: 0,
  bestTimeMs: null,
  bestScore: null,
  fewestMoves: null,
};

export const bySuits = <Value>(each: (suits: number) => Value): Record<number, Value> =>
  Object.fromEntries(SETTING_VALUES.suits.map((suits) => [suits, each(suits)]));

export const NO_TOTALS: Totals = { statistics: bySuits(() => NO_GAMES), playedIds: [], wonIds: [] };

type Records = Pick<SuitStatistics, RecordName>;

const better = (pick: (a: number, b: number) => number, a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : pick(a, b);

const bestOf = (a: Records, b: Records): Records => ({
  bestStreak: Math.max(a.bestStreak, b.bestStreak),
  bestTimeMs: better(Math.min, a.bestTimeMs, b.bestTimeMs),
  bestScore: better(Math.max, a.bestScore, b.bestScore),
  fewestMoves: better(Math.min, a.fewestMoves, b.fewestMoves),
});

/**
 * Totals do not say which games they hold, and version 1's Import copied them from device to device, so a sum could
 * count a game twice. For each suit count, the counts are those of the side that has played more.
 */
export function mergeTotals(a: Totals, b: Totals): Totals {
  const statistics = bySuits((suits) => {
    const [x, y] = [a.statistics[suits], b.statistics[suits]];
    const lead = x.played - y.played || x.won - y.won || x.assistedWins - y.assistedWins;
    return { ...((lead || x.currentStreak - y.currentStreak) > 0 ? x : y), ...bestOf(x, y) };
  });
  const union = (name: 'playedIds' | 'wonIds'): string[] => [...new Set([...a[name], ...b[name]])].sort();
  return { statistics, playedIds: union('playedIds'), wonIds: union('wonIds') };
}

/** A game that was given up, taken up again and won has two endings. */
interface GameEnding {
  at: number;
  result: Result;
  win: Win | null;
}

function endingsInOrder(results: Result[]): GameEnding[] {
  const endings: GameEnding[] = [];
  for (const result of results) {
    if (result.gaveUpAt) endings.push({ at: result.gaveUpAt, result, win: null });
    if (result.win) endings.push({ at: result.win.at, result, win: result.win });
  }
  return endings.sort((a, b) => a.at - b.at || (a.result.id < b.result.id ? -1 : 1));
}

const isOwnWork = ({ assisted, coached }: Win): boolean => !assisted && !coached;

function tally(start: Tally, newlyPlayed: number, endings: GameEnding[]): Tally {
  const totals = { ...start };
  const streakDeals = new Set<number | null>();
  for (const { result, win } of endings) {
    if (win) totals[win.assisted ? 'assistedWins' : 'won']++;
    if (!result.ranked || (win && !isOwnWork(win))) continue;
    if (!win) {
      totals.currentStreak = 0;
      continue;
    }
    if (!streakDeals.has(result.deal)) totals.currentStreak++;
    streakDeals.add(result.deal);
    const own = { bestTimeMs: win.elapsedMs, bestScore: win.score, fewestMoves: win.moveCount };
    Object.assign(totals, bestOf(totals, { ...own, bestStreak: totals.currentStreak }));
  }
  // A merge keeps only one side's totals, so a won game may have lost its count as played.
  totals.played = Math.max(start.played + newlyPlayed, totals.won + totals.assistedWins);
  return totals;
}

function averagesOf(endings: GameEnding[]): Averages | null {
  const wins = endings.flatMap(({ result, win }) => (win && result.ranked && isOwnWork(win) ? win : []));
  const mean = (name: keyof Averages): number =>
    Math.round(wins.reduce((sum, win) => sum + win[name], 0) / wins.length);
  return wins.length > 0 ? { elapsedMs: mean('elapsedMs'), score: mean('score'), moveCount: mean('moveCount') } : null;
}

export const RECENT_GAMES = 10;

/** The results that have an accuracy, oldest first. */
const reviewedOf = (endings: GameEnding[]): Result[] =>
  [...new Set(endings.map(({ result }) => result))].filter(({ accuracy }) => accuracy !== null);

function recentAccuracy(endings: GameEnding[]): number | null {
  const recent = reviewedOf(endings).slice(-RECENT_GAMES);
  return recent.length > 0 ? recent.reduce((sum, { accuracy }) => sum + accuracy!, 0) / recent.length / 1000 : null;
}

export function summarise(totals: Totals, allResults: Iterable<Result>): Summary {
  const [playedBefore, wonBefore] = [new Set(totals.playedIds), new Set(totals.wonIds)];
  const results = [...allResults].filter((each) => !isErased(each) && each.deal !== null && !wonBefore.has(each.id));
  const endings = endingsInOrder(results);
  const endingsBySuits = bySuits((suits) => endings.filter(({ result }) => result.suits === suits));
  const newlyPlayed = (suits: number): number =>
    results.filter((result) => result.suits === suits && !playedBefore.has(result.id)).length;
  return {
    statistics: bySuits((suits) => ({
      ...tally(totals.statistics[suits], newlyPlayed(suits), endingsBySuits[suits]),
      cleanWins: endingsBySuits[suits].filter(({ win }) => win?.clean).length,
      accuracy: recentAccuracy(endingsBySuits[suits]),
    })),
    averages: bySuits((suits) => averagesOf(endingsBySuits[suits])),
    reviewed: bySuits((suits) => reviewedOf(endingsBySuits[suits])),
    outcomes: endings
      .filter(({ result, win }) => win === result.win)
      .map(({ result, win }) => ({
        suits: result.suits,
        outcome: !win ? 'given-up' : win.assisted ? 'assisted' : 'won',
      })),
    wonDeals: new Map(
      results
        .filter(({ win }) => win && !win.offCalendar)
        .sort((a, b) => a.suits - b.suits)
        .map(({ deal, suits }) => [deal!, suits]),
    ),
  };
}

/** What a win changed. A first win beats nothing. */
export function achievement(before: SuitStatistics, after: SuitStatistics): Achievement {
  const names: RecordName[] = ['bestTimeMs', 'bestScore', 'fewestMoves', 'bestStreak'];
  return {
    beaten: names.filter((name) => before[name] !== NO_GAMES[name] && after[name] !== before[name]),
    streak: after.currentStreak > before.currentStreak ? after.currentStreak : 0,
  };
}
