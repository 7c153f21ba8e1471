// Which stored line an element opens. docs/library.md gives these rules in words.

import { dayOfDeal } from '../../game/daily.js';
import { hasSameCards, mainLines, standing } from '../../storage/line-rules.js';
import type { Line, StoredLine, TablePlace } from '../../storage/line.js';
import { includes } from '../../storage/revision.js';
import type { SaveFields } from '../../storage/save.js';
import { isAtAddress, type TabGame } from '../../storage/tab.js';
import { isDaily, slotOf, type TableOptions } from '../core/options.js';

export interface PageGame {
  options: TableOptions;
  place: TablePlace;
  /** The cards that the page names, if it names any. */
  named: SaveFields | null;
  today: Date;
}

export const isUnfinished = ({ started, status }: Line): boolean => started && status === 'playing';

/** A line as it stands now that other tabs and devices may have played on in it. */
export function latestOf(line: StoredLine, lines: StoredLine[]): StoredLine {
  const later = lines.filter(({ id, revision }) => id === line.id && includes(revision, line.revision));
  return later.find(({ key }) => key === line.key) ?? later[0] ?? line;
}

/** Whether a table at which the page names a game goes on with this line. */
function answersName(line: Line, { options, place, today }: PageGame, named: SaveFields): boolean {
  const isSameElement =
    line.element === null
      ? line.slot === slotOf({ ...options, locked: false })
      : line.slot === place.slot || (line.element === place.element && line.locked === place.locked);
  if (isSameElement && hasSameCards(line, named)) return true;
  // The attributes may leave the suits or the day open. A locked table has no New, so it keeps to the named game.
  if (line.slot !== slotOf(options) || options.locked) return false;
  if (line.deal === named.deal) return isUnfinished(line) || line.element === null;
  return isDaily(options) && isUnfinished(line) && dayOfDeal(line.deal, today) !== null;
}

/** The lines that the table could open, the best first. With none, it deals. `lines` are latest first. */
export function chooseLines(page: PageGame, tab: TabGame | null, lines: StoredLine[]): StoredLine[] {
  const { options, place, named } = page;
  const own = isAtAddress(tab, slotOf(options)) ? [latestOf(tab.line, lines)] : [];
  const ours = lines.filter(({ twin, link, guest }) => {
    const isThisGuest = place.link === null ? !guest : link === place.link;
    return isThisGuest && (twin ?? place.twin) === place.twin;
  });
  if (!named) {
    const unfinished = mainLines(ours).filter((line) => line.slot === place.slot && isUnfinished(line));
    return [...own.filter(({ status }) => status !== 'given-up'), ...unfinished];
  }

  const answers = (line: Line): boolean => answersName(line, page, named);
  if (!options.locked)
    return [...own.filter((line) => answers(line) || hasSameCards(line, named)), ...mainLines(ours.filter(answers))];
  // A locked game is the same in every tab and on every device.
  return [...new Set([...ours, ...own])].filter(answers).sort((a, b) => standing(b) - standing(a) || b.order - a.order);
}

/** The lines whose help counts in a locked game: all that were played as one attempt, in whichever browser. */
export const sameAttempt = (chosen: Line, lines: StoredLine[]): StoredLine[] =>
  lines.filter(({ afterWin, status }) => !afterWin && !chosen.afterWin && status !== 'given-up');
