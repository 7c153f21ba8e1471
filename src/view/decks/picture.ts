import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { Card } from '../../rules/cards.js';
import { pixels } from '../common/pixels.js';
import { CARD_RATIO, type CardStyle } from './deck.js';
import { CardPainter } from './painter.js';

/** A card for a dialog to show, `width` pixels wide: a face, or for null the back. */
export function cardPicture(style: CardStyle, card: Card | null, width: number): TemplateResult {
  const shape = { width, height: Math.round(width * CARD_RATIO), radius: width * 0.08 };
  const paint = (canvas?: Element): void =>
    canvas && new CardPainter(style, shape).paint(canvas as HTMLCanvasElement, { card });
  const canvas = (): TemplateResult => html`<canvas ${ref(paint)}></canvas>`;
  return html`<div class="picture ${card ? '' : 'back painted'}" ${pixels({ width, height: shape.height })}>
    ${guard([card, width, ...Object.values(style)], canvas)}
  </div>`;
}
