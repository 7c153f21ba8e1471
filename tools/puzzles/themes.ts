// What a puzzle's solution does. docs/puzzles.md lists the themes.

import { pathOf } from '../../src/plans/plan.js';
import { meetsGoal, type PuzzleGoal } from '../../src/puzzles/puzzle.js';
import { fitsOn, topRunLength } from '../../src/rules/cards.js';
import { isEmpty, type CardMove, type Position } from '../../src/rules/position.js';

/** Whether two columns have exchanged the cards below some point, each of which lay on a card that it fits. */
function hasSwappedTails(before: Position, after: Position): boolean {
  const splits = before.columns.flatMap(({ up }, column) =>
    up.flatMap((card, height) =>
      height > 0 && fitsOn(card, up[height - 1]) ? { column, head: up.slice(0, height), tail: up.slice(height) } : [],
    ),
  );
  type Split = (typeof splits)[number];
  const takes = (one: Split, other: Split): boolean =>
    after.columns[one.column].up.join() === [...one.head, ...other.tail].join();
  return splits.some((one) =>
    splits.some(
      (other) =>
        `${one.tail}` !== `${other.tail}` && one.column < other.column && takes(one, other) && takes(other, one),
    ),
  );
}

export function themesOf(start: Position, goal: PuzzleGoal, moves: CardMove[]): string[] {
  const path = pathOf(start, moves);
  const some = (test: (move: CardMove, before: Position) => boolean): boolean =>
    moves.some((move, index) => test(move, path[index]));
  const movesMixedSuits = ({ from, count }: CardMove, { columns }: Position, index: number): boolean => {
    const [card, under] = [columns[from].up.at(-count)!, columns[from].up.at(-count - 1)];
    const rejoins = (later: Position): boolean =>
      later.columns.some(({ up }, column) => column !== from && up.join().includes(`${under},${card}`));
    return (
      under !== undefined &&
      fitsOn(card, under) &&
      count === topRunLength(columns[from].up) &&
      !rejoins(start) &&
      path.slice(index + 1).some(rejoins)
    );
  };
  const found = {
    [goal]: true,
    'use-column': some(({ to }, { columns }) => isEmpty(columns[to])),
    'free-column': goal !== 'empty-column' && path.slice(0, -1).some((each) => meetsGoal('empty-column', start, each)),
    'split-run': some(({ from, count }, { columns }) => count < topRunLength(columns[from].up)),
    'swap-tails': path.some((before, index) =>
      path.slice(index + 3, index + 8).some((after) => hasSwappedTails(before, after)),
    ),
    'mixed-suits': moves.some((move, index) => movesMixedSuits(move, path[index], index)),
  };
  return Object.entries(found).flatMap(([theme, applies]) => (applies ? theme : []));
}
