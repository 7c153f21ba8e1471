import type { Point } from '../../input/geometry.js';
import type { CardPainter, Picture } from '../decks/painter.js';
import { sameFields } from '../../game/same-fields.js';
import { classNames } from '../common/class-names.js';
import { FLIP_MS, type Flight } from './flights.js';
import type { CardView } from './marks.js';

/** A card in the air whose place shifts a little takes this long to get there. */
const NUDGE_MS = 120;
const EASING = 'cubic-bezier(.25, .6, .3, 1)';

const translation = ({ x, y }: Point): string => `${x}px ${y}px`;

/** One card's element. Its style always holds the card's true place: an animation only shows it getting there. */
export class Sprite {
  view?: CardView;
  /** Higher lies on top. */
  z = 0;
  private canvas?: HTMLCanvasElement;
  private painter?: CardPainter;
  /** What the canvas shows. */
  private painted?: Picture & { painter: CardPainter };
  private place = '';
  private travel?: Animation;

  constructor(readonly element: HTMLElement) {
    element.className = 'card';
    element.setAttribute('part', 'card');
  }

  get isMoving(): boolean {
    return Boolean(this.travel);
  }

  /** Where the card is seen now, which in mid-flight is not where it lies. */
  seenAt(): string {
    return this.travel ? getComputedStyle(this.element).translate : this.place;
  }

  show(view: CardView, painter: CardPainter): void {
    const isSame = this.view && painter === this.painter && sameFields(view, this.view);
    this.view = view;
    this.painter = painter;
    if (isSame) return;
    this.moveTo(view);
    this.refresh();
  }

  moveTo(point: Point): void {
    const place = translation(point);
    if (place !== this.place) this.element.style.translate = this.place = place;
  }

  raise(z: number): void {
    this.z = z;
    this.element.style.zIndex = String(z);
  }

  fly(from: string, { via, delay, duration }: Flight, pace: number): void {
    const stops: Keyframe[] = [{ translate: from }, { translate: this.place }];
    if (via) stops.splice(1, 0, ...via.offsets.map((offset) => ({ translate: translation(via), offset })));
    const keyframes = stops.map((stop) => ({ ...stop, easing: EASING }));
    this.animate(keyframes, { delay: delay * pace, duration: (duration || NUDGE_MS) * pace, fill: 'backwards' });
  }

  /** Plays an animation in place of any earlier one. */
  animate(keyframes: Keyframe[], options: KeyframeAnimationOptions): void {
    this.travel?.cancel();
    this.travel = this.element.animate(keyframes, options);
    this.travel.onfinish = () => this.land();
    this.refresh();
  }

  /** The second half of a turn, which never shows the old side. */
  openOut(pace: number): void {
    this.element.animate({ scale: ['0 1', '1'] }, { duration: FLIP_MS * pace, easing: EASING });
  }

  /** The face is painted already, and has a back over it for the first half. */
  turnUp(delay: number, pace: number): void {
    const { element } = this;
    const timing = { delay: delay * pace, duration: FLIP_MS * pace };
    element.animate({ scale: ['1', '0 1.06', '1'] }, timing);
    const cover = element.appendChild(this.createCover());
    const vanish = cover.animate({ opacity: [1, 0] }, { ...timing, easing: 'steps(2, jump-none)', fill: 'backwards' });
    vanish.onfinish = vanish.oncancel = () => cover.remove();
  }

  land(): void {
    if (!this.travel) return;
    this.travel.onfinish = null;
    // Cancelling one that has ended would cost a frame.
    if (this.travel.playState !== 'finished') this.travel.cancel();
    this.travel = undefined;
    this.refresh();
  }

  /** The back is a child of the part that is animated, or its long background would be parsed on every frame. */
  private createCover(): HTMLElement {
    const page = this.element.ownerDocument;
    const cover = Object.assign(page.createElement('div'), { className: 'cover' });
    const back = cover.appendChild(Object.assign(page.createElement('div'), { className: 'back' }));
    if (this.painter!.paintsBacks) {
      back.classList.add('painted');
      this.painter!.paint(back.appendChild(page.createElement('canvas')), { card: null });
    }
    return cover;
  }

  /** Brings the element up to date, and touches only what has changed. */
  private refresh(): void {
    const { area, card, movable, descends, buried, held, mark, isNext } = this.view!;
    const hidden = buried && !this.travel;
    const painted = !hidden && (card !== null || isNext || this.painter!.paintsBacks);
    const states = { back: !card, painted, movable, descends, held, moving: this.travel, buried: hidden };
    this.setAttribute('class', `card in-${area} ${classNames(states)}`);
    this.setAttribute('data-card', hidden ? null : card);
    this.setAttribute('data-mark', mark ?? null);
    if (painted) this.paint();
    else this.dropPicture();
  }

  private paint(): void {
    const { card, indexHeight, joined, mark } = this.view!;
    const { element } = this;
    const highlighted = card !== null && (mark === 'source' || mark === 'over');
    const wanted = { card, indexHeight, highlighted, joined: Boolean(joined), painter: this.painter! };
    if (this.painted && sameFields(wanted, this.painted)) return;
    this.painted = wanted;
    this.canvas ??= element.insertBefore(element.ownerDocument.createElement('canvas'), element.firstChild);
    wanted.painter.paint(this.canvas, wanted);
  }

  private dropPicture(): void {
    this.canvas?.remove();
    this.canvas = this.painted = undefined;
  }

  private setAttribute(name: string, value: string | null): void {
    if (value === this.element.getAttribute(name)) return;
    if (value === null) this.element.removeAttribute(name);
    else this.element.setAttribute(name, value);
  }
}
