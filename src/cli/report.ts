// Solutions in words.

import type { Solution } from '../engine/types.js';
import { play, playAll } from '../rules/moves.js';
import { faceDownCount, isWon, type Move, type Position, type Rules } from '../rules/position.js';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function verdict(solution: Solution): string {
  const searched = `${counted(solution.positions, 'position')} searched`;
  if (solution.status === 'solved') return `solved in ${counted(solution.moves.length, 'move')} (${searched})`;
  return solution.status === 'unwinnable'
    ? `unwinnable, proved (${searched})`
    : `unknown: the budget ran out (${searched})`;
}

function describeMove(before: Position, move: Move): string {
  if (move.type === 'deal') return 'Deal a row';
  const cards = before.columns[move.from].up.slice(-move.count);
  const run = cards.length > 1 ? `${cards[0]}-${cards.at(-1)}` : cards[0];
  const base = before.columns[move.to].up.at(-1);
  const target = base ? `${base} in column` : 'empty column';
  return `${run} from column ${move.from + 1} to ${target} ${move.to + 1}`;
}

function describeEffects(before: Position, after: Position): string {
  const effects = [];
  if (after.completed > before.completed) effects.push(`${counted(after.completed - before.completed, 'run')} home`);
  if (faceDownCount(after) < faceDownCount(before)) {
    const turned = after.columns.filter(({ down }, index) => down.length < before.columns[index].down.length);
    effects.push(`turns up ${turned.map(({ up }) => up[0]).join(' ')}`);
  }
  return effects.length > 0 ? ` (${effects.join(', ')})` : '';
}

/** A numbered line for each move, with columns counted from 1. Only with `peeks` does it name the cards that turn. */
export function describeMoves(position: Position, moves: Move[], rules: Rules, peeks: boolean): string[] {
  return moves.map((move, index) => {
    const before = position;
    position = play(before, move, rules);
    const effects = peeks ? describeEffects(before, position) : '';
    return `${String(index + 1).padStart(3)}. ${describeMove(before, move)}${effects}`;
  });
}

/** Replays a line on the rules, which are written apart from the solver. Throws unless it wins. */
export function checkLine(position: Position, moves: Move[], rules?: Rules): void {
  if (!isWon(playAll(position, moves, rules))) throw new Error('The line does not win');
}
