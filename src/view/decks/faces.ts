// The two kinds of face that are drawn, and not loaded: the usual one, and large print.
import { rankOf, type Card } from '../../rules/cards.js';
import { RANK_STROKES } from './art/shapes.js';
import { indexOf } from '../../languages/phrases/indices.js';
import { BODY_HEIGHT, CARD_UNITS, type Blank, type CourtPainter, type Deck, type Pen } from './deck.js';
import { copies, inkOf, isolated, paintSuit, stroke } from './pen.js';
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
const RANK_WIDTH = 38;
const CENTRE = CARD_UNITS / 2;

const isCourt = (card: Card): boolean => rankOf(card) > 10;

/** A language may have letters that we have no strokes for. Those are typed, as near to the same size as can be. */
function paintRank(pen: Pen, text: string, place: DOMMatrix2DInit, ink: string, weight: number): void {
  const strokes = RANK_STROKES.get(text);
  if (strokes) return stroke(pen, copies(strokes, [place]), ink, weight);
  isolated(pen, () => {
    pen.setTransform(pen.getTransform().multiply(place));
    Object.assign(pen, { fillStyle: ink, font: `bold ${1.55 * RANK_HEIGHT}px sans-serif`, textAlign: 'left' });
    pen.fillText(text, -5, RANK_HEIGHT + 3, RANK_WIDTH + 5);
  });
}

/** The rank in the top left corner, and the suit beside it or, with `spread`, in the other corner. */
function paintIndex(pen: Pen, card: Card, blank: Blank, design: IndexDesign, height: number, spread: boolean): void {
  const { rankScale, weight, suitSize } = design;
  const scale = Math.min(1, height / design.height);
  const middle = design.height / 2 + 2;
  const left = 13 + 8 * (1 - scale);
  const top = middle - (RANK_HEIGHT * rankScale.y) / 2;
  const place = { a: rankScale.x, d: rankScale.y, e: left, f: top };
  const farRight = (CARD_UNITS - 5) / scale - suitSize / 2;
  const suitX = spread ? farRight : Math.min(left + 66, farRight);
  isolated(pen, () => {
    pen.scale(scale, scale);
    paintRank(pen, indexOf(card, blank.letters), place, inkOf(card, blank), weight);
    paintSuit(pen, card, blank, { x: suitX, y: middle, size: suitSize });
  });
}

/** One large suit, low enough that the next card of a column hides it. */
function paintLargeSuit(pen: Pen, card: Card, blank: Blank, top: number): void {
  const size = Math.min(64, blank.height - top - 12);
  paintSuit(pen, card, blank, { x: CENTRE, y: blank.height - 9 - size / 2, size });
}

/** Pips or one large suit on the number cards, and the figures of `paintCourt` on the others. */
export const illustratedFace =
  (paintCourt: CourtPainter): Deck['paintFace'] =>
  (pen, card, blank, indexHeight) => {
    const { compact, height } = blank;
    const [top, margin] = compact ? [indexHeight, 0] : [height - BODY_HEIGHT, 6];
    const box = { x: margin, y: top, width: CARD_UNITS - 2 * margin, height: height - top - margin };
    if (isCourt(card)) isolated(pen, () => paintCourt(pen, card, box, blank));
    else if (compact) paintLargeSuit(pen, card, blank, top);
    else paintSuit(pen, card, blank, ...pipsOf(rankOf(card), pipField(height)));
    paintIndex(pen, card, blank, USUAL_INDEX, indexHeight, compact);
  };

export const largePrintFace: Deck['paintFace'] = (pen, card, blank, indexHeight) => {
  paintLargeSuit(pen, card, blank, indexHeight);
  paintIndex(pen, card, blank, LARGE_INDEX, indexHeight, true);
};
