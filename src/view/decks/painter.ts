import type { Card } from '../../rules/cards.js';
import { CARD_UNITS, isCompact, type Blank, type CardStyle, type Pen } from './deck.js';
import { paintEmblem } from './emblem.js';
import { isolated } from './pen.js';

/** In CSS pixels. */
export interface CardShape {
  width: number;
  height: number;
  radius: number;
}

/** All that a card's canvas shows. */
export interface Picture {
  /** Null for the back: the deck's own, or else the emblem alone. */
  card: Card | null;
  /** In CSS pixels. Without it, the index is at full size. */
  indexHeight?: number;
  /** It is tinted with the accent colour. */
  highlighted?: boolean;
  /** It continues a run, whose inner edges are faint so that it reads as one piece. */
  joined?: boolean;
}

const HIGHLIGHT_STRENGTH = 0.35;
const EDGE = { usual: '#10201a66', joined: '#10201a1f' };
const EDGE_WIDTH = 1;
/** The shadow is a few faint lines of rising width, since a blur would cost more than the rest of the face. */
const SHADOW = { colour: '#00100814', lines: 3 };

/** How many pixels a canvas reaches beyond its card on every side, to hold the shadow. */
const bleedOf = (cardWidth: number): number => Math.max(2, Math.round(cardWidth * 0.04));

/**
 * Paints cards of one style and shape. A face is a canvas because that is one node to style and lay out, needs no
 * `img-src` in the page's security policy, and is left alone by dark modes. Its corners, edge, shadow and highlight
 * are painted too, since in CSS each would be one more layer or mask for the compositor.
 */
export class CardPainter {
  private readonly blank: Blank;
  private readonly fullIndex: number;
  private readonly outline = new Path2D();

  constructor(
    style: CardStyle,
    private readonly shape: CardShape,
  ) {
    const { width, height, radius } = shape;
    const compact = isCompact(width);
    this.blank = { ...style, height: this.inUnits(height), compact };
    this.fullIndex = style.deck.indexHeight(width, height);
    this.outline.roundRect(0, 0, CARD_UNITS, this.blank.height, this.inUnits(radius));
  }

  /** Whether every face-down card needs a canvas. */
  get paintsBacks(): boolean {
    return Boolean(this.blank.deck.paintBack);
  }

  paint(canvas: HTMLCanvasElement, picture: Picture): void {
    const { card, indexHeight = this.fullIndex, highlighted, joined } = picture;
    const { blank } = this;
    // A browser that loses its graphics context gives every canvas back empty.
    canvas.oncontextrestored = () => this.paint(canvas, picture);
    this.paintOn(canvas, (pen) => {
      if (card) this.paintShadow(pen);
      pen.clip(this.outline);
      if (!card) isolated(pen, () => (blank.deck.paintBack ?? paintEmblem)(pen, blank));
      else this.paintFace(pen, card, indexHeight);
      if (highlighted) this.highlight(pen);
      pen.strokeStyle = joined ? EDGE.joined : EDGE.usual;
      // The outer half of the line is clipped.
      pen.lineWidth = this.inUnits(2 * EDGE_WIDTH);
      pen.stroke(this.outline);
    });
  }

  /** A back has its shadow from CSS. */
  private paintShadow(pen: Pen): void {
    const bleed = this.inUnits(bleedOf(this.shape.width));
    isolated(pen, () => {
      pen.translate(0, bleed * 0.35);
      pen.strokeStyle = SHADOW.colour;
      for (let line = 1; line <= SHADOW.lines; line++) {
        pen.lineWidth = (bleed * 1.3 * line) / SHADOW.lines;
        pen.stroke(this.outline);
      }
    });
  }

  /** Colours the paper, and leaves the ink as dark as it was. */
  private highlight(pen: Pen): void {
    const { palette, height } = this.blank;
    isolated(pen, () => {
      Object.assign(pen, {
        fillStyle: palette.accent,
        globalAlpha: HIGHLIGHT_STRENGTH,
        globalCompositeOperation: 'multiply',
      });
      pen.fillRect(0, 0, CARD_UNITS, height);
    });
  }

  private paintFace(pen: Pen, card: Card, indexHeight: number): void {
    const { blank } = this;
    pen.fillStyle = blank.palette.paper;
    pen.fillRect(0, 0, CARD_UNITS, blank.height);
    isolated(pen, () => blank.deck.paintFace(pen, card, blank, this.inUnits(indexHeight)));
  }

  /** Clears a canvas, and lets `draw` paint on it in card units. */
  private paintOn(canvas: HTMLCanvasElement, draw: (pen: Pen) => void): void {
    const bleed = bleedOf(this.shape.width);
    const box = { width: this.shape.width + 2 * bleed, height: this.shape.height + 2 * bleed };
    const [width, height] = [box.width, box.height].map((pixels) => Math.ceil(pixels * this.blank.pixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${box.width}px`, height: `${box.height}px`, margin: `${-bleed}px` });
    // This keeps the picture in ordinary memory. A phone may discard what is on its GPU while the page is hidden.
    const pen = canvas.getContext('2d', { willReadFrequently: true })!;
    pen.clearRect(0, 0, width, height);
    isolated(pen, () => {
      pen.scale(width / this.inUnits(box.width), height / this.inUnits(box.height));
      pen.translate(this.inUnits(bleed), this.inUnits(bleed));
      draw(pen);
    });
  }

  private inUnits(pixels: number): number {
    return (CARD_UNITS * pixels) / this.shape.width;
  }
}
