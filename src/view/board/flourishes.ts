import type { Point, Rect } from '../../input/geometry.js';
import { RUN_TIMES } from './flights.js';
import type { Layout } from './layout.js';

const BURST_MS = 650;
const SHINE: Keyframe[] = [{ opacity: 0 }, { opacity: 1, offset: 0.35 }, { opacity: 0.8, offset: 0.7 }, { opacity: 0 }];
const BURST: Keyframe[] = [
  { opacity: 1, scale: 0.25, easing: 'cubic-bezier(.1, .7, .3, 1)' },
  { opacity: 0.9, scale: 0.9, offset: 0.55 },
  { opacity: 0, scale: 1 },
];

/** Light over the cards. Each flourish is one element that only fades and grows, which the compositor does alone. */
export class Flourishes {
  private readonly playing = new Set<Animation>();

  constructor(private readonly container: HTMLElement) {}

  /** A run shines as it lies whole, from its `king` to its `ace`, and sparks fly as it reaches `home`. */
  greetRun(king: Point, ace: Point, home: Point, { cardWidth, cardHeight }: Layout, pace: number): void {
    const box = { x: king.x, y: king.y, width: cardWidth, height: ace.y - king.y + cardHeight };
    const duration = 1.5 * (RUN_TIMES.leaves - RUN_TIMES.together) * pace;
    this.play('shine', box, SHINE, { delay: 0.8 * RUN_TIMES.together * pace, duration });
    const centre = { x: home.x + cardWidth / 2, y: home.y + cardHeight / 2 };
    this.burst(centre, cardHeight * 1.2, 0.93 * RUN_TIMES.home * pace);
  }

  burst({ x, y }: Point, radius: number, delay = 0): void {
    const box = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    this.play('burst', box, BURST, { delay, duration: BURST_MS });
  }

  stop(): void {
    for (const animation of this.playing) animation.cancel();
  }

  private play(name: string, box: Rect, keyframes: Keyframe[], timing: KeyframeAnimationOptions): void {
    const element = this.container.appendChild(this.container.ownerDocument.createElement('div'));
    element.className = `flourish ${name}`;
    const { x, y, width, height } = box;
    Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    const animation = element.animate(keyframes, timing);
    this.playing.add(animation);
    animation.onfinish = animation.oncancel = () => {
      this.playing.delete(animation);
      element.remove();
    };
  }
}
