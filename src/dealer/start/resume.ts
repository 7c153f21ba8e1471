// Which stored game an element goes on with. docs/library.md gives these rules in words.

import { dayOfDeal } from '../../game/daily.js';
import type { Game } from '../../game/game.js';
import { isInProgress } from '../../storage/games.js';
import type { Library } from '../../storage/library.js';
import { saveFields } from '../../storage/save.js';
import type { LineMetadata, StoredGame } from '../../storage/stored-game.js';
import type { SessionGame } from '../../storage/tab.js';
import { placeOf, slotOf, type TableOptions } from '../core/options.js';
import type { GameToOpen } from '../core/request.js';

/** Two clocks that ran side by side differ by less than this. */
const CLOCK_SLACK_MS = 500;

export interface Lookup {
  library: Library;
  tab: SessionGame;
  options: TableOptions;
  today: Date;
}

/** The first of these games that proves sound. */
export function resumeFirst(library: Library, candidates: StoredGame[]): GameToOpen | null {
  for (const stored of candidates) {
    const game = library.list.open(stored);
    if (game) return { game, label: stored, resumed: true };
  }
  return null;
}

/** The game that this tab had on the table, and the library's, latest first. */
function storedGames({ library, tab, options }: Lookup): { own: StoredGame[]; all: StoredGame[] } {
  if (options.storage === 'none') return { own: [], all: [] };
  const own = tab.read({ element: options.id, slot: slotOf(options) });
  return { own: own ? [own] : [], all: library.list.all() };
}

/** For a page that names no game: this tab's own, or else the one in progress that was last played in this place. */
export function resumeUnnamed(lookup: Lookup): GameToOpen | null {
  const { own, all } = storedGames(lookup);
  const { slot } = placeOf(lookup.options);
  const candidates = [...own, ...all.filter((stored) => isInProgress(stored, all))];
  return resumeFirst(
    lookup.library,
    candidates.filter((stored) => stored.slot === slot),
  );
}

/** Whether this tab had a game in progress at this address, and a reload has brought another. */
export function leavesOwnGame({ game }: GameToOpen, lookup: Lookup): boolean {
  const { own, all } = storedGames(lookup);
  const ids = own.filter(({ slot }) => slot === slotOf(lookup.options)).map(({ id }) => id);
  return all.some((stored) => ids.includes(stored.id) && stored.id !== game.facts.id && isInProgress(stored, all));
}

/** Whether a stored game has the cards and rules of `fresh`, and is the player's own game of them. */
function isSameGame(fresh: GameToOpen): (stored: StoredGame) => boolean {
  const named = saveFields(fresh.game);
  const fields = ['suits', 'deal', 'position', 'relaxed', 'faceUp'] as const;
  return (stored) => stored.link === (fresh.link ?? null) && fields.every((field) => stored[field] === named[field]);
}

/** The same cards as `game`, if another tab has played them further than `label`, or for longer, in this element. */
export function resumeLater(library: Library, game: Game, label: LineMetadata): GameToOpen | null {
  const isSame = isSameGame({ game });
  const isAhead = ({ playedAt, elapsedMs }: StoredGame): boolean =>
    playedAt > label.playedAt || (playedAt === label.playedAt && elapsedMs > game.elapsedMs + CLOCK_SLACK_MS);
  const isLater = (stored: StoredGame): boolean =>
    stored.element === label.element && isAhead(stored) && !stored.foreign && isSame(stored);
  return resumeFirst(library, library.list.all().filter(isLater));
}

/** For a page that names the game `fresh`: that game, as far as the player got in it in an element with this `id`. */
export function resumeNamed(fresh: GameToOpen, lookup: Lookup): GameToOpen | null {
  const { library, options, today } = lookup;
  const { own, all } = storedGames(lookup);
  const slot = slotOf(options);
  const isSame = isSameGame(fresh);

  function isWanted(stored: StoredGame): boolean {
    if (stored.element === options.id && isSame(stored)) return true;
    // Version 1 had no lock, and did not note the element's `id`.
    if (stored.element === null && stored.slot === slotOf({ ...options, locked: false }) && isSame(stored)) return true;
    // These were played under the same attributes, but under other settings, on an earlier day, or in version 1.
    if (stored.slot !== slot || stored.link !== null) return false;
    if (stored.deal === fresh.game.facts.deal) return stored.element === null || isInProgress(stored, all);
    // A locked table has no New, so an earlier day's game could hold the player for ever.
    if (options.locked) return false;
    const isDaily = options.deal === 'daily' && !options.link && !options.startPosition;
    return isDaily && isInProgress(stored, all) && dayOfDeal(stored.deal, today) !== null;
  }

  const others = all.filter(({ foreign }) => !foreign);
  // A locked game is the same in every tab, so there the latest comes before this tab's own.
  const arrival = resumeFirst(library, (options.locked ? [...others, ...own] : [...own, ...others]).filter(isWanted));
  const isEarlierDay = arrival && arrival.game.facts.deal !== fresh.game.facts.deal;
  return isEarlierDay ? { ...arrival, notice: { code: 'earlier-day' } } : arrival;
}
