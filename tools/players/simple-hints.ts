import { keyIgnoringColumnOrder } from '../../src/plans/plan.js';
import { followsSuit, topRunLength } from '../../src/rules/cards.js';
import { isLegal, play } from '../../src/rules/moves.js';
import { isEmpty, type CardMove, type Move, type Position } from '../../src/rules/position.js';

/** The hints that other Spiders give, best first: a same-suit move, any move, filling an empty column, a deal. */
function simpleHints(position: Position): Move[] {
  const { columns } = position;
  const movesOf = (from: number, count: number): CardMove[] =>
    columns.map((_, to): CardMove => ({ type: 'move', from, to, count })).filter((move) => isLegal(position, move));
  const fills = ({ to }: CardMove): boolean => isEmpty(columns[to]);
  const inSuit = ({ from, to, count }: CardMove): boolean =>
    followsSuit(columns[from].up.at(-count)!, columns[to].up.at(-1)!);
  const wholeRuns = columns.flatMap(({ up }, from) => movesOf(from, topRunLength(up)));
  const builds = wholeRuns.filter((move) => !fills(move));
  // A row cannot be dealt on an empty column, even if filling it takes a card off a run.
  const splits =
    position.stock.length > 0 && columns.some(isEmpty) ? columns.flatMap((_, from) => movesOf(from, 1)) : [];
  const deals: Move[] = isLegal(position, { type: 'deal' }) ? [{ type: 'deal' }] : [];
  return [...builds.filter(inSuit), ...builds, ...[...wholeRuns, ...splits].filter(fills), ...deals];
}

/** A game played by the first simple hint that leads somewhere new: each move, and the position after it. */
function* simpleGame(position: Position): Generator<{ move: Move; position: Position }> {
  const seen = new Set([keyIgnoringColumnOrder(position)]);
  for (;;) {
    const move = simpleHints(position).find((hint) => !seen.has(keyIgnoringColumnOrder(play(position, hint))));
    if (!move) return;
    position = play(position, move);
    seen.add(keyIgnoringColumnOrder(position));
    yield { move, position };
  }
}

export function* playBySimpleHints(start: Position): Generator<Position> {
  for (const { position } of simpleGame(start)) yield position;
}

export const movesBySimpleHints = (start: Position): Move[] => Array.from(simpleGame(start), ({ move }) => move);
