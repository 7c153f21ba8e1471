// Which lines exist, are listed and are kept. Each answer depends only on the lines, not on how they came together.

import { textOf, type AnyLine, type Line, type LineRecord, type StoredLine } from './line.js';
import { includes, isLater } from './revision.js';
import type { SaveFields } from './save.js';

/** How many of the lines that have ended keep their moves. */
const ENDED_KEPT = 250;

const byText = (a: LineRecord, b: LineRecord): number => (textOf(a) + a.key < textOf(b) + b.key ? 1 : -1);

const latestFirst = (a: LineRecord & Partial<Line>, b: LineRecord & Partial<Line>): number =>
  (b.order ?? 0) - (a.order ?? 0) ||
  Number(b.status === 'given-up') - Number(a.status === 'given-up') ||
  (b.elapsedMs ?? 0) - (a.elapsedMs ?? 0) ||
  byText(a, b);

/** Leaves out each line for which another of the same game stands. Lines are given latest first. */
function without<Given extends AnyLine>(
  lines: Given[],
  standsFor: (other: Given, line: Given, isOtherLater: boolean) => boolean,
): Given[] {
  const games = new Map<string, Given[]>();
  for (const line of lines) games.set(line.id, [...(games.get(line.id) ?? []), line]);
  return lines.filter((line) => {
    const siblings = games.get(line.id)!;
    const place = siblings.indexOf(line);
    return !siblings.some((other, index) => index !== place && standsFor(other, line, index < place));
  });
}

/** Each line as it was last played, latest first. One that went two ways is two lines. */
export const currentLines = <Given extends LineRecord & Partial<Line>>(lines: Given[]): Given[] =>
  without(
    [...lines].sort(latestFirst),
    (other, line, isOtherLater) =>
      isLater(other.revision, line.revision) ||
      (isOtherLater && other.moves === line.moves && includes(other.revision, line.revision)),
  );

export const startsWith = (line: Pick<Line, 'moves'>, start: Pick<Line, 'moves'>): boolean =>
  start.moves === '' || `${line.moves} `.startsWith(`${start.moves} `);

/** A line whose moves are the start of another's is not listed, unless it was played since that one ended. */
export const listedLines = (lines: StoredLine[]): StoredLine[] =>
  without(
    lines,
    (other, line, isOtherLater) =>
      startsWith(other, line) &&
      other.guest === line.guest &&
      (isOtherLater || (other.status === 'playing' && other.moves !== line.moves)),
  );

/** A win stands over any line that did not know of it, and a line that is given up comes last. */
export const standing = ({ status, everWon, afterWin }: Line): number =>
  status === 'given-up' ? 0 : everWon || afterWin ? 2 : 1;

/** The line that speaks for each game: the latest of the best standing. */
export const mainLines = (lines: StoredLine[]): StoredLine[] =>
  without(listedLines(lines), (other, line, isOtherLater) =>
    standing(other) === standing(line) ? isOtherLater : standing(other) > standing(line),
  );

export const hasSameCards = (one: SaveFields, other: SaveFields): boolean =>
  (['suits', 'deal', 'position', 'relaxed', 'faceUp'] as const).every((name) => one[name] === other[name]);

/**
 * The lines that are too old to keep. An unfinished one is among them only if its game ended after it, so that an old
 * export cannot bring a game back. `endedAt` gives the stamp of a game's ending, or 0.
 */
export function expiredLines(lines: StoredLine[], endedAt: (id: string) => number): StoredLine[] {
  const hasEverEnded = ({ everWon, everGivenUp }: Line): boolean => everWon || everGivenUp;
  const oldest = lines.filter(hasEverEnded)[ENDED_KEPT - 1]?.order ?? 0;
  const isOver = (line: Line): boolean =>
    line.status !== 'playing' || !line.started || (!hasEverEnded(line) && endedAt(line.id) > line.order);
  return lines.filter((line) => line.order < oldest && isOver(line));
}
