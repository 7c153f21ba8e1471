// The puzzles in one game that the hints play.

import type { Engine } from '../../src/engine/types.js';
import { hash } from '../../src/game/hash.js';
import { visibleKey } from '../../src/plans/plan.js';
import type { DealtPuzzle } from '../../src/puzzles/format.js';
import type { PuzzleGoal } from '../../src/puzzles/puzzle.js';
import { opening } from '../../src/rules/opening.js';
import { emptyCount, faceDownCount, tableCardCount, type Position } from '../../src/rules/position.js';
import { followHints } from '../players/follow-hints.js';
import { seededRandom } from '../players/random.js';
import { isObvious } from './instinct.js';
import { easiestRoute, runCount, upToGoal } from './route.js';
import { themesOf } from './themes.js';

const HINT_POSITIONS = 10_000;
/** From one game, of each goal. */
const PER_GOAL = 2;
const MAX_MOVES = 30;
/** A plan that meets several goals is a puzzle for the rarest. */
const RAREST_FIRST: PuzzleGoal[] = ['empty-column', 'complete-run', 'turn-card'];

/** A longer column is hard to read on a phone. */
const MAX_FACE_UP = 22;
/** A crowded table hides the route. */
const BITS_PER_CARD = 0.08;

/** Two moves come to about 700, and twenty to about 2,800. */
function ratingOf(position: Position, bits: number): number {
  const faceUp = tableCardCount(position) - faceDownCount(position);
  return Math.round(40 * Math.sqrt(bits + BITS_PER_CARD * faceUp) - 40) * 10;
}

/** There is an empty column for every run that lies on some face-down card. */
const hasRoomToSpare = (position: Position): boolean =>
  position.columns.some((column) => column.down.length > 0 && runCount(column) <= emptyCount(position));

const isDull = (position: Position, goal: PuzzleGoal): boolean =>
  (goal === 'turn-card' && hasRoomToSpare(position)) || isObvious(position, goal);

/** A goal is good play if the best hint meets it. */
export async function puzzlesIn(engine: Engine, suits: number, deal: number): Promise<DealtPuzzle[]> {
  const turns = await followHints(engine, opening({ suits, deal }), { maxPositions: HINT_POSITIONS }, true);
  const random = seededRandom(deal);
  const shuffled = turns.map((turn) => ({ ...turn, place: random() })).sort((a, b) => a.place - b.place);
  const puzzles: DealtPuzzle[] = [];
  for (const { position, hints } of shuffled) {
    if (position.columns.some(({ up }) => up.length > MAX_FACE_UP)) continue;
    const plan = hints[0]?.plan.filter((move) => move.type === 'move') ?? [];
    const wanted = RAREST_FIRST.filter((goal) => puzzles.filter((each) => each.goal === goal).length < PER_GOAL);
    const goal = wanted.find((each) => upToGoal(position, each, plan) && !isDull(position, each));
    const known = goal && upToGoal(position, goal, plan);
    if (!goal || !known || known.length > MAX_MOVES) continue;
    const { moves, bits } = easiestRoute(position, goal, known);
    const id = hash(`${visibleKey(position)} ${goal}`).slice(-7);
    const themes = themesOf(position, goal, moves);
    puzzles.push({ id, suits, deal, position, goal, solution: moves, rating: ratingOf(position, bits), themes });
  }
  return puzzles;
}
