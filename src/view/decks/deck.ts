// What every deck is: something that paints a card on a canvas.
import type { Rect } from '../../input/geometry.js';
import type { Card } from '../../rules/cards.js';
import type { IndexLetters } from '../../languages/phrases/indices.js';

export type Pen = CanvasRenderingContext2D;

/** A deck paints in units of which a card is this many wide, whatever its size on the screen. */
export const CARD_UNITS = 100;

/** The colours that the page may set. `diamonds` and `clubs` are for the four-colour deck. */
export type Palette = Record<'paper' | 'accent' | 'black' | 'red' | 'diamonds' | 'clubs', string>;

/** How the cards are to look, by the player's and the page's choices. */
export interface CardStyle {
  deck: Deck;
  fourColour: boolean;
  palette: Palette;
  letters: IndexLetters;
  /** The screen's pixels to one CSS pixel. */
  pixelRatio: number;
}

/** The card to be painted on. A face already has the colour of the paper. */
export interface Blank extends CardStyle {
  /** In card units. */
  height: number;
  /** It is too small on the screen for pips to be counted. */
  compact: boolean;
}

export interface Deck {
  /** The card's height, in widths, where there is height to spare. */
  tallestRatio: number;
  /** How many pixels of a covered card should show, for its index to be read at ease. */
  indexHeight(cardWidth: number, cardHeight: number): number;
  /** The index has to fit in the top `indexHeight` card units. */
  paintFace(pen: Pen, card: Card, blank: Blank, indexHeight: number): void;
  /** Without this, the back is the design that the player has chosen, from ./backs.styles.ts. */
  paintBack?(pen: Pen, blank: Blank): void;
}

/** Paints a king, queen or jack in `box`. On a compact card the box is the rest of the face, with no margin. */
export type CourtPainter = (pen: Pen, card: Card, box: Rect, blank: Blank) => void;

/** A real card's height, in widths. */
export const CARD_RATIO = 1.4;

/** The pips or the court of a card that is not compact fill this many units at its foot. The index has the rest. */
export const BODY_HEIGHT = 108;

/** The same on a compact card. No covered card shows any of it. */
export const COMPACT_BODY_HEIGHT = 80;

export const isCompact = (cardWidth: number): boolean => cardWidth < 62;
