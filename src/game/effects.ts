import { FULL_RUN, type Card } from '../rules/cards.js';
import { COLUMN_COUNT, type Move, type Position } from '../rules/position.js';

export interface MoveEffects {
  /** The run that moved, from its highest card, or the ten cards dealt. */
  cards: Card[];
  turned: { column: number; card: Card }[];
  /** The king of each run that went home. */
  completed: Card[];
}

/** What a move did, read from the positions on either side of it. */
export function moveEffects(before: Position, move: Move, after: Position): MoveEffects {
  const isDeal = move.type === 'deal';
  const cards = isDeal ? before.stock.slice(0, COLUMN_COUNT) : before.columns[move.from].up.slice(-move.count);
  const effects: MoveEffects = { cards, turned: [], completed: [] };
  after.columns.forEach(({ down, up }, column) => {
    const old = before.columns[column];
    if (down.length < old.down.length) effects.turned.push({ column, card: up[0] });
    const landed = isDeal ? [cards[column]] : column === move.to ? cards : [];
    const shrank = down.length + up.length < old.down.length + old.up.length + landed.length;
    if (landed.length > 0 && shrank) effects.completed.push([...old.up, ...landed].at(-FULL_RUN)!);
  });
  return effects;
}
