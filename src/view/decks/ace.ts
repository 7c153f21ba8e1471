import { suitOf, type Card } from '../../rules/cards.js';
import { disc, SUIT_SHAPES, web } from './art/shapes.js';
import type { Blank, Pen } from './deck.js';
import { copies, fill, GILT, inkOf, isolated, paintSuit, stroke } from './pen.js';
import type { Pip } from './pips.js';

/** In a medallion 100 across. */
const THREADS = [27, 36, 44];
const SUIT = { usual: 62, compact: 70 };

/** The suit in a gilt medallion, which fills `place`. Where there is room it lies on a web, and is engraved. */
export function paintAce(pen: Pen, card: Card, blank: Blank, { x, y, size }: Pip): void {
  const { compact, palette } = blank;
  const suitSize = compact ? SUIT.compact : SUIT.usual;
  // A heart is heavy at its top, and would seem to sit too high.
  const middle = { S: -2, H: 3, D: 0, C: -2 }[suitOf(card)];
  isolated(pen, () => {
    pen.transform(size / 100, 0, 0, size / 100, x, y);
    fill(pen, disc(0, 0, 48.5), GILT.wash);
    stroke(pen, disc(0, 0, 48.5), GILT.line, compact ? 3 : 1.6);
    if (!compact) stroke(pen, web(THREADS), GILT.line, 0.7);
    paintSuit(pen, card, blank, { x: 0, y: middle, size: suitSize });
    if (compact) return;
    // The suit's edge is drawn again in the paper's colour, and then more thinly in its own.
    const scale = suitSize / 100;
    const outline = copies(SUIT_SHAPES[suitOf(card)], [{ a: scale, d: scale, f: middle }]);
    pen.clip(outline);
    stroke(pen, outline, palette.paper, 7.5);
    stroke(pen, outline, inkOf(card, blank), 5);
  });
}
