// The two kinds of face that are drawn, and not loaded: the usual one, and large print.
import type { Rect } from '../../input/geometry.js';
import { rankOf, type Card } from '../../rules/cards.js';
import { paintAce } from './ace.js';
import { indexOf } from '../../languages/phrases/indices.js';
import {
  BODY_HEIGHT,
  CARD_UNITS,
  COMPACT_BODY_HEIGHT,
  type Blank,
  type CourtPainter,
  type Deck,
  type Pen,
} from './deck.js';
import { inkOf, isolated, paintSuit } from './pen.js';
import { pipField, pipsOf, type Pip } from './pips.js';
import { paintRank, RANK_HEIGHT } from './rank.js';

/** An index at its largest, in card units. The rank is stretched by `rankScale`. */
interface IndexDesign {
  height: number;
  rankScale: { x: number; y: number };
  weight: number;
  suitSize: number;
}

export const USUAL_INDEX: IndexDesign = { height: 60, rankScale: { x: 0.97, y: 1.03 }, weight: 8.8, suitSize: 33 };
export const LARGE_INDEX: IndexDesign = { height: 78, rankScale: { x: 0.95, y: 1.42 }, weight: 10.5, suitSize: 35 };

const CENTRE = CARD_UNITS / 2;

const isCourt = (card: Card): boolean => rankOf(card) > 10;

/** The rank in the top left corner, and the suit beside it or, with `spread`, in the other corner. */
function paintIndex(pen: Pen, card: Card, blank: Blank, design: IndexDesign, height: number, spread: boolean): void {
  const { rankScale, weight, suitSize } = design;
  const scale = Math.min(1, height / design.height);
  const middle = design.height / 2 + 3;
  const left = 11.5 + 14 * (1 - scale);
  const top = middle - (RANK_HEIGHT * rankScale.y) / 2;
  const farRight = (CARD_UNITS - 5) / scale - suitSize / 2;
  const suitX = spread ? farRight : Math.min(left + 77, farRight);
  isolated(pen, () => {
    pen.scale(scale, scale);
    paintSuit(pen, card, blank, { x: suitX, y: middle, size: suitSize });
    pen.transform(rankScale.x, 0, 0, rankScale.y, left, top);
    paintRank(pen, indexOf(card, blank.letters), inkOf(card, blank), weight);
  });
}

/** One large suit, low enough that the next card of a column hides it. */
function paintLargeSuit(pen: Pen, card: Card, blank: Blank, top: number): void {
  const size = Math.min(64, blank.height - top - 12);
  paintSuit(pen, card, blank, { x: CENTRE, y: blank.height - 9 - size / 2, size });
}

function medallionIn({ y, width, height }: Rect): Pip {
  const size = Math.min(width, height) - 8;
  return { x: CENTRE, y: y + height / 2 - 2, size };
}

/** Pips or one large suit on the number cards, and the figures of `paintCourt` on the courts. Without it, those have a large suit. */
export const illustratedFace =
  (paintCourt?: CourtPainter): Deck['paintFace'] =>
  (pen, card, blank, indexHeight) => {
    const { compact, height } = blank;
    const [top, margin] = compact
      ? [Math.max(indexHeight, height - COMPACT_BODY_HEIGHT), 0]
      : [height - BODY_HEIGHT, 6];
    const box = { x: margin, y: top, width: CARD_UNITS - 2 * margin, height: height - top - margin };
    if (isCourt(card) && paintCourt) isolated(pen, () => paintCourt(pen, card, box, blank));
    else if (rankOf(card) === 1) paintAce(pen, card, blank, medallionIn(box));
    else if (compact || isCourt(card)) paintLargeSuit(pen, card, blank, top);
    else paintSuit(pen, card, blank, ...pipsOf(rankOf(card), pipField(height)));
    paintIndex(pen, card, blank, USUAL_INDEX, indexHeight, compact);
  };

export const largePrintFace: Deck['paintFace'] = (pen, card, blank, indexHeight) => {
  paintLargeSuit(pen, card, blank, indexHeight);
  paintIndex(pen, card, blank, LARGE_INDEX, indexHeight, true);
};
