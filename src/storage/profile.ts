import { knownSettings, SETTING_VALUES, type Settings } from '../game/settings.js';
import type { GameFacts, Statistics, SuitStatistics } from '../game/state.js';
import { describe } from '../rules/errors.js';
import { readInteger, readObject, readRecord, readString, refuse, writeRecord, type Fields } from './record.js';
import type { Store } from './store.js';

/** How many games are remembered as counted. */
const LEDGER_SIZE = 500;

const NO_GAMES: SuitStatistics = {
  played: 0,
  won: 0,
  assistedWins: 0,
  currentStreak: 0,
  bestStreak: 0,
  bestTimeMs: null,
  bestScore: null,
  fewestMoves: null,
};

export interface Win {
  assisted: boolean;
  elapsedMs: number;
  /** By Windows scoring. */
  score: number;
  moveCount: number;
}

export interface ProfileData {
  settings: Partial<Settings>;
  statistics: Statistics;
}

/** Statistics, with the ids of the latest games that they count, so that none is counted twice. */
interface Ledger {
  statistics: Statistics;
  playedIds: string[];
  wonIds: string[];
}

const bySuits = (each: (suits: number) => SuitStatistics): Statistics =>
  Object.fromEntries(SETTING_VALUES.suits.map((suits) => [suits, each(suits)]));

const noStatistics = (): Statistics => bySuits(() => ({ ...NO_GAMES }));

function readSuitStatistics(fields: Fields): SuitStatistics {
  const entries = Object.entries(NO_GAMES).map(([name, blank]) => {
    const least = name === 'bestScore' ? Number.MIN_SAFE_INTEGER : 0;
    return [name, fields[name] === blank ? blank : readInteger(fields, name, least)];
  });
  return Object.fromEntries(entries);
}

const readStatistics = (fields: Fields): Statistics =>
  bySuits((suits) => readSuitStatistics(readObject(readObject(fields, 'statistics'), String(suits))));

const readSettings = (fields: Fields): Partial<Settings> => knownSettings(readObject(fields, 'settings'));
const readIds = (fields: Fields, name: string): string[] => readString(fields, name).match(/\S+/g) ?? [];

const readLedger = (fields: Fields): Ledger => ({
  statistics: readStatistics(fields),
  playedIds: readIds(fields, 'playedIds'),
  wonIds: readIds(fields, 'wonIds'),
});

/** Reads an exported file. */
export function readProfileData(text: string): ProfileData {
  const fields = readRecord('data', text);
  const settings = readSettings(fields);
  for (const [name, value] of Object.entries(readObject(fields, 'settings')))
    if (!Object.hasOwn(settings, name)) refuse(`the setting ${describe(name)} cannot be ${describe(value)}`);
  return { settings, statistics: readStatistics(fields) };
}

function addWin(tally: SuitStatistics, { assisted, elapsedMs, score, moveCount }: Win): void {
  if (assisted) {
    tally.assistedWins++;
    return;
  }
  tally.won++;
  tally.bestStreak = Math.max(tally.bestStreak, ++tally.currentStreak);
  tally.bestTimeMs = Math.min(tally.bestTimeMs ?? elapsedMs, elapsedMs);
  tally.bestScore = Math.max(tally.bestScore ?? score, score);
  tally.fewestMoves = Math.min(tally.fewestMoves ?? moveCount, moveCount);
}

/** A player's settings and statistics. Every change reads them afresh, so that tabs add to each other's. */
export class Profile {
  private cached?: { text: string | null; ledger: Ledger };

  constructor(private readonly store: Store) {}

  get settings(): Partial<Settings> {
    return this.store.read('settings', 'settings', readSettings) ?? {};
  }

  set settings(settings: Partial<Settings>) {
    // Reading first sets aside a record that must not be overwritten.
    this.store.read('settings', 'settings', readSettings);
    this.store.set('settings', writeRecord('settings', { settings }));
  }

  get statistics(): Statistics {
    return this.ledger.statistics;
  }

  private get ledger(): Ledger {
    const text = this.store.get('statistics');
    if (this.cached?.text !== text) {
      const stored = this.store.read('statistics', 'statistics', readLedger);
      this.cached = { text, ledger: stored ?? { statistics: noStatistics(), playedIds: [], wonIds: [] } };
    }
    return this.cached.ledger;
  }

  private update(change: (ledger: Ledger) => void): void {
    const ledger = structuredClone(this.ledger);
    change(ledger);
    const [playedIds, wonIds] = [ledger.playedIds, ledger.wonIds].map((ids) => ids.slice(-LEDGER_SIZE).join(' '));
    this.store.set('statistics', writeRecord('statistics', { statistics: ledger.statistics, playedIds, wonIds }));
  }

  countPlayed({ id, suits, deal }: GameFacts): void {
    const { playedIds, wonIds } = this.ledger;
    if (deal === null || playedIds.includes(id) || wonIds.includes(id)) return;
    this.update((ledger) => {
      ledger.playedIds.push(id);
      ledger.statistics[suits].played++;
    });
  }

  /** Returns whether this is the game's first win. */
  countWin(game: GameFacts, win: Win): boolean {
    if (this.ledger.wonIds.includes(game.id)) return false;
    this.countPlayed(game);
    this.update((ledger) => {
      ledger.wonIds.push(game.id);
      if (game.deal !== null) addWin(ledger.statistics[game.suits], win);
    });
    return true;
  }

  countLoss({ id, suits }: GameFacts): void {
    const { playedIds, wonIds } = this.ledger;
    if (playedIds.includes(id) && !wonIds.includes(id))
      this.update((ledger) => (ledger.statistics[suits].currentStreak = 0));
  }

  /** A game in progress is counted anew at its next move. One that was won never is. */
  replaceStatistics(statistics = noStatistics()): void {
    this.update((ledger) => Object.assign(ledger, { statistics, playedIds: [] }));
  }

  export(): string {
    return writeRecord('data', { settings: this.settings, statistics: this.statistics });
  }
}
