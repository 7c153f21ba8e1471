import type { Point } from '../../input/geometry.js';
import { COLUMN_COUNT } from '../../rules/position.js';
import type { CardPainter } from '../decks/painter.js';
import { Dimmer } from './dimmer.js';
import { FLIP_MS, type FlightPlanner } from './flights.js';
import type { CardView, Piles } from './marks.js';
import { Sprite } from './sprite.js';

/** How changes are shown. `pace` scales every duration. */
export interface Transition {
  plan: FlightPlanner;
  pace: number;
  /** A card that turns only opens out, and does not first show its back. */
  isQuickPlay: boolean;
}

const hasMoved = (before: CardView, after: CardView): boolean =>
  before.x !== after.x || before.y !== after.y || before.held !== after.held;

/** Keeps one element for each card of the game, so that a card keeps its identity as it travels. */
export class CardLayer {
  readonly sprites = new Map<number, Sprite>();
  private held: Sprite[] = [];
  private topZ = 0;
  private readonly dimmers: Dimmer[];

  constructor(private readonly container: HTMLElement) {
    this.dimmers = Array.from({ length: COLUMN_COUNT }, () => new Dimmer(container.appendChild(this.createElement())));
  }

  /** Puts the cards where `piles` say. Without a transition they are there at once. */
  draw({ stock, columns, home }: Piles, painter: CardPainter, transition?: Transition): void {
    const piles = [stock, ...columns, home];
    for (const pile of piles) this.stack(pile);
    // All reading comes before any writing, so that styles are worked out once.
    const changes = piles.flat().map((view) => {
      const sprite = this.sprite(view.id);
      const before = sprite.view;
      const flies = transition && before && !view.held && hasMoved(before, view);
      return { view, sprite, before, from: flies ? sprite.seenAt() : undefined };
    });
    this.held = changes.filter(({ view }) => view.held).map(({ sprite }) => sprite);
    for (const { view, sprite, before, from } of changes) {
      sprite.show(view, painter);
      if (view.held) sprite.land();
      const turns = before && !before.card !== !view.card && !view.buried;
      if (!transition || !before || !(from || turns)) continue;
      const flight = transition.plan(before, view);
      if (from && (flight.duration || sprite.isMoving)) sprite.fly(from, flight, transition.pace);
      if (!turns) continue;
      const delay = flight.flipDelay ?? Math.max(0, flight.delay + flight.duration - FLIP_MS);
      if (!view.card || (transition.isQuickPlay && delay === 0)) sprite.openOut(transition.pace);
      else sprite.turnUp(delay, transition.pace);
    }
    columns.forEach((cards, column) => this.dimmers[column].cover(cards.map(({ id }) => this.sprite(id))));
  }

  /** Shows the held cards this far from where they lay. No other card is looked at. */
  drag(offset: Point): void {
    for (const sprite of this.held) sprite.moveTo({ x: sprite.view!.x + offset.x, y: sprite.view!.y + offset.y });
  }

  /** The radius of a card's corners in pixels, which the page may have set by a custom property or on the part. */
  cornerRadius(cardWidth: number): number {
    const radius = getComputedStyle(this.sprite(0).element).borderTopLeftRadius;
    return (parseFloat(radius) || 0) * (radius.includes('%') ? cardWidth / 100 : 1);
  }

  raise(sprite: Sprite): void {
    sprite.raise(++this.topZ);
  }

  /** Ends every flight at once. */
  settle(): void {
    for (const sprite of this.sprites.values()) sprite.land();
  }

  /**
   * A card that is lifted, or comes from another pile, goes above every card on the table and stays there. So it flies
   * over the others, and nothing has to be repainted when it lands.
   */
  private stack(pile: CardView[]): void {
    let zBelow = 0;
    for (const view of pile) {
      const sprite = this.sprite(view.id);
      const before = sprite.view;
      const arrives = before?.area !== view.area || before.pile !== view.pile;
      if (arrives || (view.held && !before.held) || sprite.z < zBelow) this.raise(sprite);
      zBelow = sprite.z;
    }
  }

  private createElement(): HTMLElement {
    return this.container.ownerDocument.createElement('div');
  }

  private sprite(id: number): Sprite {
    if (!this.sprites.has(id)) {
      const element = this.container.insertBefore(this.createElement(), this.dimmers[0].element);
      this.sprites.set(id, new Sprite(element));
    }
    return this.sprites.get(id)!;
  }
}
