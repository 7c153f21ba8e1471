// The puzzles in one game that the hints play.

import type { Engine } from '../../src/engine/types.js';
import { hash } from '../../src/game/hash.js';
import { pathOf, visibleKey } from '../../src/plans/plan.js';
import type { DealtPuzzle } from '../../src/puzzles/format.js';
import { meetsGoal, type PuzzleGoal } from '../../src/puzzles/puzzle.js';
import { fitsOn, topRunLength } from '../../src/rules/cards.js';
import { opening } from '../../src/rules/opening.js';
import { isEmpty, type CardMove, type Position } from '../../src/rules/position.js';
import { followHints } from '../players/follow-hints.js';
import { seededRandom } from '../players/random.js';
import { isObvious } from './instinct.js';
import { easiestRoute, upToGoal } from './route.js';

const HINT_POSITIONS = 10_000;
/** From one game, of each goal. */
const PER_GOAL = 2;
const MAX_MOVES = 30;
/** A plan that meets several goals is a puzzle for the rarest. */
const RAREST_FIRST: PuzzleGoal[] = ['empty-column', 'complete-run', 'turn-card'];

/** Two moves come to about 700, and twenty hard ones to about 2,600. */
const ratingOf = (bits: number): number => Math.round(38 * Math.sqrt(bits) - 20) * 10;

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

function themesOf(start: Position, goal: PuzzleGoal, moves: CardMove[]): string[] {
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

/** A goal is good play if the best hint meets it. */
export async function puzzlesIn(engine: Engine, suits: number, deal: number): Promise<DealtPuzzle[]> {
  const turns = await followHints(engine, opening({ suits, deal }), { maxPositions: HINT_POSITIONS }, true);
  const random = seededRandom(deal);
  const shuffled = turns.map((turn) => ({ ...turn, place: random() })).sort((a, b) => a.place - b.place);
  const puzzles: DealtPuzzle[] = [];
  for (const { position, hints } of shuffled) {
    const plan = hints[0]?.plan.filter((move) => move.type === 'move') ?? [];
    const wanted = RAREST_FIRST.filter((goal) => puzzles.filter((each) => each.goal === goal).length < PER_GOAL);
    const goal = wanted.find((each) => upToGoal(position, each, plan) && !isObvious(position, each));
    const known = goal && upToGoal(position, goal, plan);
    if (!goal || !known || known.length > MAX_MOVES) continue;
    const { moves, bits } = easiestRoute(position, goal, known);
    const id = hash(`${visibleKey(position)} ${goal}`).slice(-7);
    const themes = themesOf(position, goal, moves);
    puzzles.push({ id, suits, deal, position, goal, solution: moves, rating: ratingOf(bits), themes });
  }
  return puzzles;
}
