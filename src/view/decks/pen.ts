import { suitOf, type Card } from '../../rules/cards.js';
import type { CardStyle, Pen } from './deck.js';

export function fill(pen: Pen, path: string | Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function stroke(pen: Pen, path: string | Path2D, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.stroke(new Path2D(path));
}

/** Runs `draw`, and then undoes its clips and transforms. */
export function isolated(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

export function inkOf(card: Card, { palette, fourColour }: CardStyle): string {
  const { black, red, diamonds, clubs } = palette;
  return { S: black, H: red, D: fourColour ? diamonds : red, C: fourColour ? clubs : black }[suitOf(card)];
}
