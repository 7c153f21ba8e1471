import { suitOf, type Card } from '../../rules/cards.js';
import { SUIT_SHAPES, SUIT_SIZE } from './art/shapes.js';
import type { CardStyle, Pen } from './deck.js';
import type { Pip } from './pips.js';

/** The frames of courts and aces. */
export const GILT = { line: '#c79a35', wash: '#e9c46a30' };

export function fill(pen: Pen, path: string | Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function stroke(pen: Pen, path: string | Path2D, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.stroke(new Path2D(path));
}

/** One path, made of copies of `shape` under each of `transforms`. A stroke along it keeps its width. */
export function copies(shape: string, transforms: DOMMatrix2DInit[]): Path2D {
  const [original, path] = [new Path2D(shape), new Path2D()];
  for (const transform of transforms) path.addPath(original, transform);
  return path;
}

/** A whole shape from its right half. */
export const symmetric = (half: string): Path2D => copies(half, [{}, { a: -1 }]);

/** A suit's sign at each of `pips`. */
export function paintSuit(pen: Pen, card: Card, style: CardStyle, ...pips: Pip[]): void {
  const transforms = pips.map(({ x, y, size, inverted }) => {
    const scale = (inverted ? -size : size) / SUIT_SIZE;
    return { a: scale, d: scale, e: x, f: y };
  });
  fill(pen, copies(SUIT_SHAPES[suitOf(card)], transforms), inkOf(card, style));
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
