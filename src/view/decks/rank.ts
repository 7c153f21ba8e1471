import { RANK_GLYPHS } from './art/ranks.js';
import { disc } from './art/shapes.js';
import type { Pen } from './deck.js';
import { copies, fill, isolated } from './pen.js';

export const RANK_HEIGHT = 40;
const RANK_WIDTH = 38;
/** The width of a thin stroke, and the radius of a drop, as shares of a thick stroke's. */
const THIN = 0.52;
const DROP = 0.58;

/** Paints a rank with its top left corner at the pen's origin. `weight` is the width of its thick strokes. */
export function paintRank(pen: Pen, text: string, ink: string, weight: number): void {
  const glyph = RANK_GLYPHS.get(text);
  if (!glyph) {
    // A language may have letters that we have not drawn. Those are typed, as near to the same size as can be.
    Object.assign(pen, { fillStyle: ink, font: `bold ${1.68 * RANK_HEIGHT}px serif`, textAlign: 'left' });
    return pen.fillText(text, -5, RANK_HEIGHT + 2, RANK_WIDTH + 5);
  }
  const { stems, hairlines, drops = [] } = glyph;
  Object.assign(pen, { strokeStyle: ink, lineWidth: weight * THIN, miterLimit: 1.5 });
  pen.stroke(new Path2D(hairlines));
  fill(pen, drops.map(([x, y]) => disc(x, y, weight * DROP)).join(''), ink);
  isolated(pen, () => {
    // A round pen that is squashed, along a path that is stretched to make up for it, is a broad nib.
    pen.scale(1, THIN);
    pen.lineWidth = weight;
    pen.stroke(copies(stems, [{ d: 1 / THIN }]));
  });
}
