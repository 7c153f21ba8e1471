// Gives the standard deck its figures, in every game on the page.
import { suitOf } from '../../rules/cards.js';
import { COURTS, type CourtCard, type Paint } from './art/courts.js';
import type { CourtPainter } from './deck.js';
import { addDeck } from './decks.js';
import { fill, GILT, paintSuit, stroke, symmetric } from './pen.js';

const OUTLINE = '#2a2230';
const FIGURE = { width: 88, height: 100 };
const COLOURS = {
  gold: '#efbb3f',
  steel: '#cfd6e0',
  white: '#fff',
  leaf: '#3f8f4f',
  lips: '#d3303a',
  blush: '#e5484830',
  eye: OUTLINE,
  line: '#0000',
};
const UNOUTLINED: Paint[] = ['blush', 'eye'];

/** The robe is near the colour of the suit's ink, so that the figure tells its suit at a glance. */
const CLOTHES = {
  S: { robe: '#27406f', trim: '#b8352f' },
  H: { robe: '#c8322d', trim: '#27477f' },
  D: { robe: '#d9502a', trim: '#1f6270' },
  C: { robe: '#28454a', trim: '#b5762a' },
};
const FOUR_COLOUR_CLOTHES = {
  ...CLOTHES,
  D: { robe: '#2563c9', trim: '#e08a2c' },
  C: { robe: '#1f7a41', trim: '#b5762a' },
};

const paintCourt: CourtPainter = (pen, card, box, blank) => {
  const { layers, skin, hair } = COURTS[card as CourtCard];
  const clothes = (blank.fourColour ? FOUR_COLOUR_CLOTHES : CLOTHES)[suitOf(card)];
  const colours: Record<Paint, string> = { ...COLOURS, ...clothes, skin, hair };
  if (!blank.compact) {
    const frame = new Path2D();
    frame.roundRect(box.x, box.y, box.width, box.height, 4);
    fill(pen, frame, GILT.wash);
    stroke(pen, frame, GILT.line, 1);
    pen.clip(frame);
    paintSuit(pen, card, blank, { x: box.x + 10, y: box.y + 11, size: 13 });
  }
  // The figure stands on the foot of the box. In a box too low for it, the foot is cut off and the head is kept.
  const scale = Math.min(1, box.width / FIGURE.width);
  pen.translate(box.x + box.width / 2, box.y + Math.max(2, box.height - FIGURE.height * scale));
  pen.scale(scale, scale);
  for (const [paint, shape, mirrored] of layers) {
    const path = mirrored ? symmetric(shape) : new Path2D(shape);
    fill(pen, path, colours[paint]);
    if (!UNOUTLINED.includes(paint)) stroke(pen, path, OUTLINE, paint === 'lips' ? 0.4 : 0.75);
  }
};

addDeck('standard', paintCourt);
