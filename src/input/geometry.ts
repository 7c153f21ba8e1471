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

export const offsetFrom = (start: Point, end: Point): Point => ({ x: end.x - start.x, y: end.y - start.y });

export const contains = ({ x, y, width, height }: Rect, point: Point): boolean =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;

export function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/**
 * The column that a dropped card goes to: the one that it is mostly over, whether or not that is `preferred`. A card
 * that is mostly over none goes to the one that it overlaps most, of the preferred ones if it touches any.
 */
export function dropColumn(card: Rect, columns: Rect[], preferred: number[]): number | undefined {
  const share = (column: number): number =>
    overlap(card, { ...columns[column], y: card.y, height: card.height }) / (card.width * card.height);
  const touched = [...columns.keys()].filter((column) => overlap(card, columns[column]) > 0);
  touched.sort((a, b) => share(b) - share(a));
  return touched.find((column) => share(column) > 1 / 2 || preferred.includes(column)) ?? touched[0];
}

/** Where a point on the screen is in a box, given where the box's corners are on the screen. They may be turned or skewed. */
export function fromScreen(point: Point, [origin, right, bottom]: Point[], width: number, height: number): Point {
  const [across, down, offset] = [right, bottom, point].map((each) => offsetFrom(origin, each));
  const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
  return {
    x: (width * cross(offset, down)) / cross(across, down),
    y: (height * cross(across, offset)) / cross(across, down),
  };
}
