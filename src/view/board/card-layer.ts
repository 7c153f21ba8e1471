import type { Flight } from './flights.js';
import type { Layout } from './layout.js';
import type { Placement } from './placement.js';
import { Sprite, type CardView } from './sprite.js';

/** Keeps one element for each card of the game, so that a card keeps its identity as it travels. */
export class CardLayer {
  readonly sprites = new Map<number, Sprite>();

  constructor(private readonly container: HTMLElement) {}

  /**
   * Puts the cards where `views` say. With a `pace` above 0, each one that has moved is shown making the flight that
   * `plan` gives it.
   */
  draw(views: CardView[], layout: Layout, pace: number, plan: (from: Placement, to: Placement) => Flight): void {
    // All reading comes before any writing, so that styles are worked out once.
    const changes = views.map((view) => {
      const sprite = this.sprite(view.id);
      const before = sprite.view;
      const moved = before && (before.x !== view.x || before.y !== view.y);
      return { view, sprite, before, from: moved && pace && !view.held ? sprite.seenAt() : undefined };
    });
    for (const { view, sprite, before, from } of changes) {
      sprite.show(view, layout);
      if (view.held) sprite.land();
      if (!before || !pace) continue;
      const turned = !before.card !== !view.card;
      if (!from && !turned) continue;
      const flight = plan(before, view);
      if (from && (flight.duration || sprite.isMoving)) sprite.fly(from, flight, pace);
      if (turned && !view.buried) sprite.flip(flight.flipDelay ?? flight.delay, pace);
    }
  }

  /** Ends every flight at once. */
  settle(): void {
    for (const sprite of this.sprites.values()) sprite.land();
  }

  private sprite(id: number): Sprite {
    if (!this.sprites.has(id)) {
      const element = this.container.appendChild(this.container.ownerDocument.createElement('div'));
      this.sprites.set(id, new Sprite(element));
    }
    return this.sprites.get(id)!;
  }
}
