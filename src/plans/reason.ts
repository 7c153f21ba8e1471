import { followsSuit } from '../rules/cards.js';
import { emptyCount, faceDownCount, isEmpty, isWon, type Move, type Position } from '../rules/position.js';
import { linkedCards, pathOf } from './plan.js';

/** What a plan achieves. Codes are stable; more may be added. */
export type HintReason =
  | 'win'
  | 'complete-run'
  | 'turn-card-in-suit'
  | 'turn-card'
  | 'empty-column'
  | 'build-in-suit'
  | 'fill-column'
  | 'prepare-deal'
  | 'deal';

interface Reason {
  reason: HintReason;
  column?: number;
}

/** The most telling true thing about a plan. */
export function reasonFor(start: Position, plan: Move[]): Reason {
  const moves = plan.filter((move) => move.type === 'move');
  if (moves.length === 0) return { reason: 'deal' };
  const path = pathOf(start, moves);
  const end = path.at(-1)!;
  if (isWon(end)) return { reason: 'win' };
  const completing = moves.find((_, index) => path[index + 1].completed > start.completed);
  if (completing) return { reason: 'complete-run', column: completing.to };

  const last = moves.at(-1)!;
  if (faceDownCount(end) < faceDownCount(start)) {
    const { up } = end.columns[last.to];
    const inSuit = up.length > last.count && followsSuit(up.at(-last.count)!, up.at(-last.count - 1)!);
    return { reason: inSuit ? 'turn-card-in-suit' : 'turn-card', column: last.from };
  }
  if (emptyCount(end) > emptyCount(start)) {
    const column = end.columns.findIndex((column, index) => isEmpty(column) && !isEmpty(start.columns[index]));
    return { reason: 'empty-column', column };
  }
  const onlyFills = moves.every(({ to }, index) => isEmpty(path[index].columns[to]));
  if (onlyFills) return { reason: 'fill-column', column: moves[0].to };
  return { reason: linkedCards(end).length > linkedCards(start).length ? 'build-in-suit' : 'prepare-deal' };
}
