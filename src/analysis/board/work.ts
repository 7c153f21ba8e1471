// One game that the player has entered, and its record. docs/formats.md describes the record.

import { sameMove } from '../../rules/position.js';
import type { AnalysedLine } from '../../add-on/line.js';
import { formatStudy, parseStudy } from '../study-text.js';
import { hasOwnCounts, isSetup, type EnteredCards } from './setup.js';

export const FORMAT = 'spider-solitaire-analysis';
const VERSION = 1;
/** About a plan's worth: moves that were tried and taken back make way for the next. */
const TRIED_MOVES = 10;

/** A line of moves, a position that is being entered, or a text that is being typed. */
export type Work =
  | { line: AnalysedLine; setup?: never; draft?: never }
  | { setup: EnteredCards; line?: never; draft?: never }
  | { draft: string; line?: never; setup?: never };

export function isBlank({ line, setup, draft }: Work): boolean {
  if (setup) return !hasOwnCounts(setup) && setup.columns.every(({ up }) => up.length === 0);
  return !line && draft!.trim() === '';
}

/** Whether a change leaves out something that the player entered, and did not ask to take out. */
export function leavesOut({ line, setup }: Work, next: Work): boolean {
  if (!next.line) return false;
  if (setup) return setup.layout !== 'any' && hasOwnCounts(setup);
  if (!line) return false;
  const { moves } = next.line;
  const fork = line.moves.findIndex((move, index) => !moves[index] || !sameMove(move, moves[index]));
  const isCorrected = next.line.start !== line.start;
  return (
    fork >= 0 && (isCorrected || line.moves.length - fork > TRIED_MOVES || line.comments.slice(fork + 1).some(Boolean))
  );
}

export const writeWork = ({ line, setup, draft }: Work): string =>
  JSON.stringify({
    format: FORMAT,
    version: VERSION,
    line: line && { text: formatStudy(line), cursor: line.cursor },
    setup,
    draft,
  });

/** A line that cannot be read comes back as its text, to be put right. */
function readLine(text: string, cursor: unknown): Work {
  try {
    return { line: parseStudy(text).seek(Math.floor(Number(cursor)) || 0) };
  } catch {
    return { draft: text };
  }
}

/** Null if the record is damaged, or comes from a newer release. */
export function readWork(text: string): Work | null {
  try {
    const { version, line, setup, draft } = JSON.parse(text);
    if (version !== VERSION) return null;
    if (typeof line?.text === 'string') return readLine(line.text, line.cursor);
    if (isSetup(setup)) return { setup };
    return typeof draft === 'string' ? { draft } : null;
  } catch {
    return null;
  }
}
