// What is pointed out on the cards. Pure: no DOM.
import type { Hand, Run } from '../../input/hand.js';
import type { Drag } from '../../input/pointer-controller.js';
import type { CardMove, Move } from '../../rules/position.js';
import type { Placement, Placements } from './placement.js';

/** A card that is to move, one that it may land on, the one that a drop would put it on, and one that a reason names. */
export type Mark = 'source' | 'target' | 'over' | 'reason';

/** A placed card, with what the player is doing to it. */
export interface CardView extends Placement {
  mark?: Mark;
  /** It follows the pointer, so it jumps and never glides. */
  held?: boolean;
}

/** Every card, in lists that run from the bottom card up. */
export interface Piles {
  columns: CardView[][];
  stock: CardView[];
  home: CardView[];
}

/** What is pointed out on the table. */
export interface Marks {
  /** The run that is dragged. */
  held?: Run;
  /** The run that is picked or hinted at. */
  run?: Run;
  /** By column: where it may land. */
  landing: (Mark | undefined)[];
  stock?: boolean;
  arrow?: CardMove;
  /** The ids of the cards that the coach's reason speaks of. */
  reason?: number[];
}

/** What the player is doing comes before what a hint suggests. */
export function marksFor(drag: Drag | null, hand: Hand, hinted?: Move, reason?: number[]): Marks {
  const landing: Marks['landing'] = [];
  if (drag) {
    for (const column of drag.targets) landing[column] = column === drag.over ? 'over' : 'target';
    return { held: drag, landing };
  }
  if (hand.run) return { run: hand.run, landing: hand.position!.columns.map((_, to) => hand.moveTo(to) && 'target') };
  if (hinted?.type !== 'move') return { landing, stock: Boolean(hinted), reason };
  landing[hinted.to] = 'target';
  return { run: hinted, landing, arrow: hinted, reason };
}

/** Every pile, with its cards marked. */
export function cardViews({ columns, stock, home }: Placements, marks: Marks): Piles {
  const marked = columns.map((cards, column) =>
    cards.map((card, index): CardView => {
      const isIn = (run?: Run): boolean => run?.from === column && index >= cards.length - run.count;
      if (isIn(marks.held)) return { ...card, held: true };
      const landing = index === cards.length - 1 ? marks.landing[column] : undefined;
      const mark = isIn(marks.run) ? 'source' : (landing ?? (marks.reason?.includes(card.id) && 'reason'));
      return mark ? { ...card, mark } : card;
    }),
  );
  const markedStock = stock.map((card): CardView => (marks.stock && card.isNext ? { ...card, mark: 'source' } : card));
  return { columns: marked, stock: markedStock, home };
}
