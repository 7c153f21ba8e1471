// The two kinds of face that are drawn, and not loaded: the usual one, and large print.
import { rankOf, suitOf, type Card, type Rank } from '../../rules/cards.js';
import { pip, RANK_STROKES } from '../art/shapes.js';
import { CARD_UNITS, isCourt, type Blank, type CourtPainter, type Deck, type Pen } from './deck.js';
import { fill, inkOf, isolated, stroke } from './pen.js';
import { pipField, pipsOf } from './pips.js';

/** An index at its largest, in card units. The rank's strokes are stretched by `rankScale`. */
interface IndexDesign {
  height: number;
  rankScale: { x: number; y: number };
  weight: number;
  suitSize: number;
}

export const USUAL_INDEX: IndexDesign = { height: 60, rankScale: { x: 0.95, y: 1.02 }, weight: 7.5, suitSize: 36 };
export const LARGE_INDEX: IndexDesign = { height: 78, rankScale: { x: 1, y: 1.4 }, weight: 10, suitSize: 37 };

const RANK_HEIGHT = 40;
const CENTRE = CARD_UNITS / 2;
/** On a card that is not compact, a court's frame begins this far down. */
const BODY_TOP = 32;

/** The rank in the top left corner, and the suit beside it or, with `spread`, in the other corner. */
function paintIndex(pen: Pen, card: Card, ink: string, design: IndexDesign, height: number, spread: boolean): void {
  const { rankScale, weight, suitSize } = design;
  const scale = Math.min(1, height / design.height);
  const middle = design.height / 2 + 2;
  const left = 13 + 8 * (1 - scale);
  const rank = new Path2D();
  const top = middle - (RANK_HEIGHT * rankScale.y) / 2;
  rank.addPath(new Path2D(RANK_STROKES[card[0] as Rank]), { a: rankScale.x, d: rankScale.y, e: left, f: top });
  const suitX = spread ? (CARD_UNITS - 5) / scale - suitSize / 2 : left + 66;
  isolated(pen, () => {
    pen.scale(scale, scale);
    stroke(pen, rank, ink, weight);
    fill(pen, pip(suitOf(card), suitX, middle, suitSize), ink);
  });
}

/** One large suit, low enough that the next card of a column hides it. */
function paintLargeSuit(pen: Pen, card: Card, blank: Blank, top: number): void {
  const size = Math.min(64, blank.height - top - 12);
  fill(pen, pip(suitOf(card), CENTRE, blank.height - 9 - size / 2, size), inkOf(card, blank));
}

function paintPips(pen: Pen, card: Card, blank: Blank): void {
  const pips = pipsOf(rankOf(card), pipField(blank.height));
  const path = pips.map(({ x, y, size, inverted }) => pip(suitOf(card), x, y, inverted ? -size : size)).join('');
  fill(pen, path, inkOf(card, blank));
}

/** Pips or one large suit on the number cards, and the figures of `paintCourt` on the others. */
export const illustratedFace =
  (paintCourt: CourtPainter): Deck['paintFace'] =>
  (pen, card, blank, indexHeight) => {
    const { compact, height } = blank;
    const [top, margin] = compact ? [indexHeight, 0] : [BODY_TOP, 6];
    const box = { x: margin, y: top, width: CARD_UNITS - 2 * margin, height: height - top - margin };
    if (isCourt(card)) isolated(pen, () => paintCourt(pen, card, box, blank));
    else if (compact) paintLargeSuit(pen, card, blank, top);
    else paintPips(pen, card, blank);
    paintIndex(pen, card, inkOf(card, blank), USUAL_INDEX, indexHeight, compact);
  };

export const largePrintFace: Deck['paintFace'] = (pen, card, blank, indexHeight) => {
  paintLargeSuit(pen, card, blank, indexHeight);
  paintIndex(pen, card, inkOf(card, blank), LARGE_INDEX, indexHeight, true);
};
