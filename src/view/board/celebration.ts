import type { CardLayer } from './card-layer.js';
import type { Layout } from './layout.js';
import type { Sprite } from './sprite.js';

const DURATION_MS = 4200;
const STAGGER_MS = 30;
/** The wreath clears the panel in its middle. */
const MIN_RADIUS = 155;

/** Out from the home pile to `place`, in turns around the wreath, then round with it, and back. */
function dance({ view }: Sprite, place: number, { width, height, cardWidth, cardHeight }: Layout): Keyframe[] {
  const radius = Math.max(Math.min(width, height) / 2 - cardHeight * 0.55, MIN_RADIUS);
  const centre = `translate(${(width - cardWidth) / 2 - view!.x}px, ${(height - cardHeight) / 2 - view!.y}px)`;
  const inWreath = (turns: number): string => `${centre} rotate(${turns}turn) translateY(${-radius}px)`;
  const atHome = (turns: number): string => `translate(0, 0) rotate(${turns}turn) translateY(0)`;
  return [
    { transform: atHome(0), easing: 'ease-out' },
    { transform: inWreath(place), offset: 0.2 },
    { transform: inWreath(place + 0.6), offset: 0.8, easing: 'ease-in-out' },
    { transform: atHome(2) },
  ];
}

/** Cards wheel out of the home piles into a turning wreath, and back. Every third one is enough to fill it. */
export class Celebration {
  private timers: ReturnType<typeof setTimeout>[] = [];

  start(layer: CardLayer, layout: Layout, delay: number): void {
    const buried = [...layer.sprites.values()].filter(({ view }) => view!.buried);
    const dancers = buried.sort((a, b) => a.z - b.z).filter((_, index) => index % 3 === 0);
    // A timer for each spreads the drawing of their faces over many frames.
    this.timers = dancers.map((sprite, index) => {
      // A card that sets off later aims further round, to close the wreath.
      const keyframes = dance(sprite, index / dancers.length + (index * STAGGER_MS) / DURATION_MS, layout);
      const wait = delay + index * STAGGER_MS;
      const due = performance.now() + wait;
      // A late timer gives a negative delay, which keeps the card in its place in the wreath.
      const setOff = (): void => {
        layer.raise(sprite);
        sprite.animate(keyframes, { duration: DURATION_MS, delay: due - performance.now() });
      };
      return setTimeout(setOff, wait);
    });
  }

  stop(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }
}
