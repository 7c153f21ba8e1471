export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** A card in a column, counted from the bottom one. `index` is -1 for the bare table. */
export interface Place {
  column: number;
  index: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const contains = ({ x, y, width, height }: Rect, point: Point): boolean =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;

export function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Of the `allowed` columns, the one that `card` overlaps most. Undefined if it touches none of them. */
export function mostOverlapped(card: Rect, columns: Rect[], allowed: number[]): number | undefined {
  const area = (column: number): number => overlap(card, columns[column]);
  return allowed.filter(area).sort((a, b) => area(b) - area(a))[0];
}
