import type { CardLayer } from './card-layer.js';
import type { Flourishes } from './flourishes.js';
import type { Layout } from './layout.js';
import type { Sprite } from './sprite.js';

/** One wreath for each suit in the game, from the outside in. `size` is a share of the room that there is. */
const WREATHS = [
  { cards: 28, size: 1 },
  { cards: 22, size: 0.72 },
  { cards: 16, size: 0.47 },
  { cards: 10, size: 0.24 },
];
/** A wreath takes this long to set off, to form, and to go home. */
const SETTING_OFF_MS = 450;
const FORMING_MS = 550;
const LEAVING_MS = 450;
/** Each wreath starts this long after the one around it. All end together. */
const WREATH_GAP_MS = 400;
const SHORTEST_MS = 2500;
const TURNS_A_SECOND = 0.2;
const FIREWORKS_A_SUIT = 4;

/** A card's part in a wreath. `place` and `spin` are in turns, and `spin` is negative against the clock. */
interface Dance {
  radius: number;
  place: number;
  spin: number;
  duration: number;
}

/** Out from the home pile to a place in the wreath, then round with it, and back. */
function keyframesOf({ view }: Sprite, { radius, place, spin, duration }: Dance, layout: Layout): Keyframe[] {
  const { width, height, cardWidth, cardHeight } = layout;
  const centre = `translate(${(width - cardWidth) / 2 - view!.x}px, ${(height - cardHeight) / 2 - view!.y}px)`;
  const inWreath = (turns: number): string => `${centre} rotate(${turns}turn) translateY(${-radius}px)`;
  const atHome = (turns: number): string => `translate(0, 0) rotate(${turns}turn) translateY(0)`;
  return [
    { transform: atHome(0), easing: 'ease-out' },
    { transform: inWreath(place), offset: FORMING_MS / duration },
    { transform: inWreath(place + spin), offset: 1 - LEAVING_MS / duration, easing: 'ease-in-out' },
    { transform: atHome(Math.round(place + spin)) },
  ];
}

/**
 * Cards wheel out of the home piles into turning wreaths, and back. Meanwhile the board is `data-celebrating`, which
 * holds the win panel back.
 */
export class Celebration {
  private timers: ReturnType<typeof setTimeout>[] = [];
  /** It moves nothing, and ends when the cards are home. */
  private whole?: Animation;

  constructor(
    private readonly board: Element,
    private readonly layer: CardLayer,
    private readonly flourishes: Flourishes,
  ) {}

  get isPlaying(): boolean {
    return Boolean(this.whole);
  }

  start(layout: Layout, suits: number, delay: number): void {
    const { width, height, cardHeight } = layout;
    const end = delay + SHORTEST_MS + (suits - 1) * WREATH_GAP_MS;
    const room = Math.min(width, height) / 2 - cardHeight * 0.55;
    const buried = [...this.layer.sprites.values()].filter(({ view }) => view!.buried).sort((a, b) => a.z - b.z);
    WREATHS.slice(0, suits).forEach(({ cards, size }, ring) => {
      const way = ring % 2 ? -1 : 1;
      const turnsIn = (milliseconds: number): number => (way * TURNS_A_SECOND * milliseconds) / 1000;
      const start = delay + ring * WREATH_GAP_MS;
      for (let index = 0; index < cards; index++) {
        // Taken evenly from all the runs, so that every suit is in every wreath.
        const [sprite] = buried.splice(Math.floor((buried.length * index) / cards), 1);
        const wait = (SETTING_OFF_MS * index) / cards;
        const duration = end - start - wait;
        // A card that sets off later aims further round, to close the wreath.
        const place = (way * index) / cards + turnsIn(wait);
        const dance = { radius: room * size, place, spin: turnsIn(duration - FORMING_MS - LEAVING_MS), duration };
        this.sendOff(sprite, keyframesOf(sprite, dance, layout), start + wait, duration);
      }
    });
    this.setOffFireworks(layout, FIREWORKS_A_SUIT * suits, delay + FORMING_MS, end - 2 * LEAVING_MS);
    this.board.toggleAttribute('data-celebrating', true);
    this.whole = this.board.animate(null, end);
    this.whole.onfinish = () => this.stop();
  }

  stop(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.whole?.cancel();
    this.whole = undefined;
    this.board.toggleAttribute('data-celebrating', false);
  }

  /** They go round the corners of the table, which the wreaths leave free. */
  private setOffFireworks({ width, height, cardHeight }: Layout, count: number, from: number, to: number): void {
    for (let index = 0; index < count; index++) {
      const [across, down] = [index % 2, Math.floor((index + 1) / 2) % 2].map((side) => {
        const inset = 0.1 + 0.14 * Math.random();
        return side ? 1 - inset : inset;
      });
      const burst = (): void => this.flourishes.burst({ x: width * across, y: height * down }, cardHeight * 1.1);
      this.timers.push(setTimeout(burst, from + ((to - from) * index) / count));
    }
  }

  /** A timer for each card spreads the painting of their faces over many frames. */
  private sendOff(sprite: Sprite, keyframes: Keyframe[], wait: number, duration: number): void {
    const due = performance.now() + wait;
    // A late timer gives a negative delay, which keeps the card in its place in the wreath.
    const setOff = (): void => {
      this.layer.raise(sprite);
      sprite.animate(keyframes, { duration, delay: due - performance.now() });
    };
    this.timers.push(setTimeout(setOff, wait));
  }
}
