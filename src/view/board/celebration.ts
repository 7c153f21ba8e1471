import type { Sprite } from './card-layer.js';
import type { Layout } from './layout.js';

const DURATION_MS = 4200;
const STAGGER_MS = 16;
const TURNS_PER_MS = 1 / DURATION_MS;
const CELEBRATION_Z = 500;

/** Every other card wheels out of the home piles into a turning wreath, and back. Half of them are enough to fill it. */
export function celebrate(sprites: Sprite[], layout: Layout): void {
  const { width, height, cardWidth, cardHeight } = layout;
  const radius = Math.max(Math.min(width, height) / 2 - cardHeight * 0.6, cardWidth * 5);
  const dancers = sprites.filter(({ view }) => view!.z % 2 === 0 && view!.buried);
  dancers.sort((a, b) => a.view!.z - b.view!.z);
  dancers.forEach((sprite, index) => {
    const { x, y } = sprite.view!;
    const centre = `translate(${(width - cardWidth) / 2 - x}px, ${(height - cardHeight) / 2 - y}px)`;
    const inWreath = (turns: number): string => `${centre} rotate(${turns}turn) translateY(${-radius}px)`;
    const atHome = (turns: number): string => `translate(0, 0) rotate(${turns}turn) translateY(0)`;
    // Each card sets off later than the one before, so it aims further round to close the wreath.
    const place = index / dancers.length + index * STAGGER_MS * TURNS_PER_MS;
    const keyframes = [
      { transform: atHome(0), easing: 'ease-out' },
      { transform: inWreath(place), offset: 0.2 },
      { transform: inWreath(place + 0.6), offset: 0.8, easing: 'ease-in-out' },
      { transform: atHome(2) },
    ];
    sprite.animate(keyframes, { duration: DURATION_MS, delay: index * STAGGER_MS }, CELEBRATION_Z + index);
  });
}
