// Opens the stored game that `chooseLines` picks.

import { hash } from '../../game/hash.js';
import type { Library } from '../../storage/library.js';
import type { StoredLine, TablePlace } from '../../storage/line.js';
import { saveFields } from '../../storage/save.js';
import { isAtAddress, type SessionGame } from '../../storage/tab.js';
import { slotOf, type TableOptions } from '../core/options.js';
import type { GameToOpen } from '../core/request.js';
import { chooseLines, sameAttempt } from './choose.js';

export interface ResumeTools {
  library(): Library;
  tab(): SessionGame;
  place(options: TableOptions): TablePlace;
  today(): Date;
}

/** The first of these lines that proves sound. */
export function resumeFirst(
  library: Library,
  lines: StoredLine[],
): Required<Pick<GameToOpen, 'game' | 'line' | 'resumed'>> | null {
  for (const line of lines) {
    const game = library.lines.open(line);
    if (game) return { game, line, resumed: true };
  }
  return null;
}

/** One of the listed games. A locked table's is a guest at a free one, under another id, so that it stays as it is. */
export function openListed(library: Library, lines: StoredLine[], { locked }: TableOptions): GameToOpen | null {
  const found = resumeFirst(library, lines);
  if (!found?.line.locked || locked) return found;
  return { game: found.game.asGuest(hash(found.line.id)), resumed: true };
}

/** The game that the page asks for, as far as the player has got in it. `named` is that game's start, if it names one. */
export function resume(tools: ResumeTools, options: TableOptions, named: GameToOpen | null): GameToOpen | null {
  if (options.storage === 'none') return null;
  const [library, tab] = [tools.library(), tools.tab().read(options.id)];
  const place = { ...tools.place(options), link: named?.link ?? null };
  const page = { options, place, named: named && saveFields(named.game), today: tools.today() };
  const lines = chooseLines(page, tab, library.lines.all());
  const found = resumeFirst(library, lines);
  if (!found) return null;
  const game =
    options.locked && named ? library.lines.withKnownHelp(found.game, sameAttempt(found.line, lines)) : found.game;
  const paused = isAtAddress(tab, slotOf(options)) && tab.paused && tab.line.id === game.facts.id && !game.won;
  const isEarlierDay = named !== null && game.facts.deal !== named.game.facts.deal;
  return { ...found, game, paused, ...(isEarlierDay && { notice: { code: 'earlier-day' } }) };
}
