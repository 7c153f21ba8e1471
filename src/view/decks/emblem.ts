import { disc, SPIDER_BODY, SPIDER_LEGS } from './art/shapes.js';
import { CARD_UNITS, type Blank, type Pen } from './deck.js';
import { fill, stroke, symmetric } from './pen.js';

const GOLD = '#f3dfa6';

/** The spider in its medallion, for the middle of a back. */
export function paintEmblem(pen: Pen, { height }: Blank): void {
  pen.translate(CARD_UNITS / 2, height / 2);
  fill(pen, disc(0, 0, 27), '#11141ce6');
  stroke(pen, disc(0, 0, 27), GOLD, 2);
  pen.scale(0.72, 0.72);
  stroke(pen, symmetric(SPIDER_LEGS), GOLD, 2.8);
  fill(pen, symmetric(SPIDER_BODY), GOLD);
}
