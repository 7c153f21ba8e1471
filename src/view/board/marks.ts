import { html, nothing } from 'lit';
import type { Point } from '../../input/geometry.js';
import type { Hand, Run } from '../../input/hand.js';
import type { Drag } from '../../input/pointer-controller.js';
import type { CardMove, Move } from '../../rules/position.js';
import type { CardView, Mark } from './sprite.js';
import type { Layout } from './layout.js';
import { allCards, type Placements } from './placement.js';

/** What is pointed out on the table. */
export interface Marks {
  /** The run that is dragged, picked or hinted at. */
  run?: Run;
  /** By column: where it may land. */
  landing: (Mark | undefined)[];
  stock?: boolean;
  arrow?: CardMove;
}

/** What the player is doing comes before what a hint suggests. */
export function marksFor(drag: Drag | null, hand: Hand, hinted?: Move): Marks {
  const landing: Marks['landing'] = [];
  if (drag) {
    for (const column of drag.targets) landing[column] = column === drag.over ? 'over' : 'target';
    return { landing };
  }
  if (hand.run) return { run: hand.run, landing: hand.position!.columns.map((_, to) => hand.moveTo(to) && 'target') };
  if (hinted?.type !== 'move') return { landing, stock: Boolean(hinted) };
  landing[hinted.to] = 'target';
  return { run: hinted, landing, arrow: hinted };
}

/** Every card, marked, and with a dragged run moved to the pointer. */
export function cardViews(placements: Placements, marks: Marks, drag: Drag | null): CardView[] {
  const columns = placements.columns.map((cards, column) =>
    cards.map((card, index): CardView => {
      const isIn = (run?: Run | null): boolean => run?.from === column && index >= cards.length - run.count;
      if (drag && isIn(drag)) return { ...card, x: card.x + drag.offset.x, y: card.y + drag.offset.y, held: true };
      const landing = index === cards.length - 1 ? marks.landing[column] : undefined;
      return { ...card, mark: isIn(marks.run) ? 'source' : landing };
    }),
  );
  const stock = placements.stock.map((card): CardView =>
    marks.stock && card.isNext ? { ...card, mark: 'source' } : card,
  );
  return allCards({ ...placements, columns, stock });
}

/** A curved arrow from a hinted run to where it goes. It keeps to the lower half of the cards, clear of their indexes. */
export function hintArrow({ from, to, count }: CardMove, { columns }: Placements, layout: Layout): unknown {
  const { cardWidth, cardHeight } = layout;
  if (columns[from].length < count) return nothing;
  const anchor = (column: number): Point => {
    const { x, y } = columns[column].at(-1) ?? layout.columns[column];
    return { x: x + cardWidth / 2, y: y + cardHeight * 0.75 };
  };
  const [start, end] = [anchor(from), anchor(to)];
  const sag = cardHeight * 0.35 + Math.abs(end.x - start.x) / 8;
  const bend = { x: (start.x + end.x) / 2, y: Math.min(layout.height, Math.max(start.y, end.y) + sag) };
  const heading = Math.atan2(end.y - bend.y, end.x - bend.x);
  const length = 6 + cardWidth / 8;
  const barb = (turn: number): string =>
    `${end.x - length * Math.cos(heading + turn)} ${end.y - length * Math.sin(heading + turn)}`;
  const tip = `${end.x} ${end.y}`;
  const path = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${tip}M${barb(0.55)}L${tip} ${barb(-0.55)}`;
  return html`<svg class="arrow" aria-hidden="true">
    <path d=${path} />
    <path d=${path} />
  </svg>`;
}
