import { BACKS } from '../art/backs.js';
import { SPIDER_BODY, SPIDER_LEGS } from '../art/shapes.js';
import { CARD_UNITS, type Deck } from './deck.js';
import { fill, isolated, stroke } from './pen.js';

export const paintDesignedBack: Deck['paintBack'] = (pen, { back, height, radius, palette, compact }) => {
  // The width of the paper that shows around the design, of which the card's edge takes a pixel.
  const margin = compact ? 6 : 4;
  const { lines, shapes, medallion, ink } = BACKS[back];
  const whole = `M${-CARD_UNITS / 2} ${-height / 2}h${CARD_UNITS}v${height}h${-CARD_UNITS}z`;
  pen.translate(CARD_UNITS / 2, height / 2);
  isolated(pen, () => {
    pen.clip(new Path2D(whole + medallion), 'evenodd');
    pen.globalAlpha = 0.45;
    stroke(pen, lines(), ink, 1.1);
    if (shapes) fill(pen, shapes(), ink);
  });
  stroke(pen, medallion, ink, 1.6);

  const border = new Path2D(whole);
  border.roundRect(
    margin - CARD_UNITS / 2,
    margin - height / 2,
    CARD_UNITS - 2 * margin,
    height - 2 * margin,
    Math.max(0, radius - margin),
  );
  pen.fillStyle = palette.paper;
  pen.fill(border, 'evenodd');

  pen.scale(0.66, 0.66);
  stroke(pen, SPIDER_LEGS, ink, 2.6);
  fill(pen, SPIDER_BODY, ink);
};
