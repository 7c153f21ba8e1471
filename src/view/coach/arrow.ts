import { html, nothing } from 'lit';
import type { Point } from '../../input/geometry.js';
import type { CardMove } from '../../rules/position.js';
import type { Layout } from '../board/layout.js';
import type { Placements } from '../board/placement.js';

/**
 * A curved arrow from a hinted run to where it goes. It keeps to the lower half of the cards, clear of their indexes,
 * and above `floor`, where a message begins.
 */
export function hintArrow(
  { from, to, count }: CardMove,
  { columns }: Placements,
  layout: Layout,
  floor: number,
): unknown {
  const { cardWidth, cardHeight } = layout;
  if (columns[from].length < count) return nothing;
  const anchor = (column: number): Point => {
    const { x, y } = columns[column].at(-1) ?? layout.columns[column];
    return { x: x + cardWidth / 2, y: Math.min(y + cardHeight * 0.75, floor - 4) };
  };
  const [start, end] = [anchor(from), anchor(to)];
  const sag = cardHeight * 0.35 + Math.abs(end.x - start.x) / 8;
  const bend = { x: (start.x + end.x) / 2, y: Math.min(floor, Math.max(start.y, end.y) + sag) };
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
