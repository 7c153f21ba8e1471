import { nothing, render } from 'lit';
import type { Point } from '../../input/geometry.js';
import { cardFace, emblem } from '../art/faces.js';
import type { Layout } from './layout.js';
import type { Flight } from './flights.js';
import type { Placement } from './placement.js';

export type Mark = 'source' | 'target' | 'over';

/** A placed card, with what the player is doing to it. */
export interface CardView extends Placement {
  mark?: Mark;
  /** It follows the pointer, so it jumps and never glides. */
  held?: boolean;
}

/** Cards in the air lie over those on the table, and held ones over all. */
const FLYING_Z = 200;
const HELD_Z = 400;
/** A card in the air whose place shifts a little takes this long to get there. */
const NUDGE_MS = 120;
const FLIP_MS = 240;
/** An index changes size in this many steps, so that a column can tighten a little without redrawing its faces. */
const INDEX_STEPS = 50;
/** What a card's own element shows. While none of these changes, it is left alone. */
const LOOKS = ['x', 'y', 'z', 'card', 'area', 'movable', 'buried', 'held', 'mark'] as const;
const EASING = 'cubic-bezier(.25, .6, .3, 1)';

const translation = ({ x, y }: Point): string => `${x}px ${y}px`;

/** One card's element. Its style always holds the card's true place: an animation only shows it getting there. */
export class Sprite {
  view?: CardView;
  private art = '';
  private indexScale = 0;
  private travel?: Animation;
  private flyingZ = 0;

  constructor(readonly element: HTMLElement) {
    element.setAttribute('part', 'card');
  }

  get isMoving(): boolean {
    return Boolean(this.travel);
  }

  /** Where the card is seen now, which in mid-flight is not where it lies. */
  seenAt(): string {
    return this.travel ? getComputedStyle(this.element).translate : translation(this.view!);
  }

  show(view: CardView, layout: Layout): void {
    const { element, view: before } = this;
    this.view = view;
    const hasEmblem = Boolean(view.isNext);
    const art = view.card ? view.card + layout.compact : String(hasEmblem);
    // The index is drawn half a card's width tall, and scaled from there.
    const indexScale = Math.floor((INDEX_STEPS * 2 * view.strip) / layout.cardWidth) / INDEX_STEPS;
    if (art !== this.art || (view.card && indexScale !== this.indexScale)) {
      this.art = art;
      this.indexScale = indexScale;
      // Most backs never hold a picture, and so need no Lit part.
      if (view.card || hasEmblem || element.firstChild)
        render(view.card ? cardFace(view.card, layout.compact, indexScale) : hasEmblem ? emblem : nothing, element);
    }
    if (before && LOOKS.every((name) => before[name] === view[name])) return;
    element.style.translate = translation(view);
    this.setOrRemove('data-mark', view.mark);
    this.stack();
  }

  fly(from: string, flight: Flight, pace: number): void {
    const { via, delay, duration } = flight;
    const to = translation(this.view!);
    const stops: Keyframe[] = [{ translate: from }, { translate: to }];
    if (via) stops.splice(1, 0, ...via.offsets.map((offset) => ({ translate: translation(via), offset })));
    const keyframes = stops.map((stop) => ({ ...stop, easing: EASING }));
    // A card that is nudged in mid-flight stays in the air.
    const z = flight.z === undefined ? this.flyingZ : FLYING_Z + flight.z;
    this.animate(keyframes, { delay: delay * pace, duration: (duration || NUDGE_MS) * pace, fill: 'backwards' }, z);
  }

  /** Plays an animation in place of any earlier one, with the card raised to `z` until it ends. */
  animate(keyframes: Keyframe[], options: KeyframeAnimationOptions, z: number): void {
    this.travel?.cancel();
    this.travel = this.element.animate(keyframes, options);
    this.travel.onfinish = () => this.land();
    this.flyingZ = z;
    this.stack();
  }

  /** The new side is drawn already. A card that turns up keeps its back over its face for the first half. */
  flip(delay: number, pace: number): void {
    const half = (FLIP_MS * pace) / 2;
    if (!this.view!.card) return void this.element.animate({ scale: ['0 1', '1'] }, half);
    this.element.animate({ scale: ['1', '0 1.06', '1'] }, { delay: delay * pace, duration: 2 * half });
    const cover = Object.assign(this.element.ownerDocument.createElement('div'), { className: 'back cover' });
    this.element.prepend(cover);
    const wait = cover.animate(null, delay * pace + half);
    wait.onfinish = wait.oncancel = () => cover.remove();
  }

  land(): void {
    if (!this.travel) return;
    this.travel.onfinish = null;
    this.travel.cancel();
    this.travel = undefined;
    this.flyingZ = 0;
    this.stack();
  }

  private stack(): void {
    const { area, card, z, movable, buried, held } = this.view!;
    const role = area !== 'column' ? `in-${area}` : movable ? 'movable' : card && 'blocked';
    const classes = ['card', role, !card && 'back', buried && 'buried', held && 'held', this.travel && 'moving'];
    this.element.className = classes.filter(Boolean).join(' ');
    // A card that is out of sight under a king at home is not face up.
    this.setOrRemove('data-card', buried && !this.travel ? null : card);
    this.element.style.zIndex = String(held ? HELD_Z + z : this.flyingZ || z);
  }

  private setOrRemove(name: string, value?: string | null): void {
    if (value) this.element.setAttribute(name, value);
    else this.element.removeAttribute(name);
  }
}
