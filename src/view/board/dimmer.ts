import type { Sprite } from './sprite.js';

const isBlocked = ({ view }: Sprite): boolean => view!.card !== null && !view!.movable;

/**
 * Dims the cards of a column that cannot move. They lie together, so one translucent sheet covers them, under the
 * run on top. Dimming each card's own picture would repaint about three of them for every move.
 */
export class Dimmer {
  constructor(readonly element: HTMLElement) {
    element.className = 'dimmer';
  }

  /** `column` runs from the bottom card up. */
  cover(column: Sprite[]): void {
    const blocked = column.filter(isBlocked);
    const [first, last] = [blocked[0], blocked.at(-1)];
    this.element.toggleAttribute('hidden', !last);
    if (!last) return;
    const { x, y } = first.view!;
    // The dimmer comes after the cards in the tree, so it lies over the card whose z-index it shares.
    Object.assign(this.element.style, {
      translate: `${x}px ${y}px`,
      paddingTop: `${last.view!.y - y}px`,
      zIndex: last.z,
    });
  }
}
