import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Intent } from '../game/intent.js';
import { DOUBLE_TAP_MS, isSecondTap, slop, type Tap } from './double-tap.js';
import { distance, dropColumn, offsetFrom, type Place, type Point, type Rect } from './geometry.js';
import { moveOf, type Hand, type Run } from './hand.js';

/** What the pointer needs to know of the table. Points are in the table's own pixels. */
export interface Surface {
  pointOf(event: PointerEvent): Point;
  hit(point: Point): Place | 'stock' | null;
  cardRect(place: Place): Rect;
  columnRects(): Rect[];
  /** Whether a column is too tight to read, and so spreads out while it is pressed. */
  isTight(column: number): boolean;
  /** A tap selects a run for a second tap, and does not send it to its best place. */
  tapSelects(): boolean;
  /** Shows the dragged run this far from where it lay, without a whole render. */
  dragTo(offset: Point): void;
}

export interface Drag extends Run {
  /** How far the run is from where it lay. */
  offset: Point;
  /** The columns that can take it, and the one that a drop would try. */
  targets: number[];
  over?: number;
}

interface Press {
  pointerId: number;
  start: Point;
  target: Place | 'stock' | null;
  /** It has stopped something, and so does nothing else. */
  isSpent: boolean;
  /** It has gone too far to be a tap. */
  moved?: boolean;
}

/** A tight column held this long was being read, so letting go of it is not a tap. */
const LONG_PRESS_MS = 600;

/**
 * Whether a screen reader simulated a press. Its coordinates mean nothing, and a click on the intended button follows.
 * A real pointer lands on a child of a column's button, never on the button. VoiceOver also sends a mouse of no size,
 * while a touch of no size is real: some Android phones report them.
 */
export const isFromScreenReader = ({ isTrusted, pointerType, width, target }: PointerEvent): boolean =>
  isTrusted && ((target as Element).matches('button') || (pointerType === 'mouse' && width === 0));

/** Turns mouse, touch and pen into intents. It never changes the game. */
export class PointerController implements ReactiveController {
  drag: Drag | null = null;
  /** The card of a tight column under a press that has not become a drag. */
  pressed: Place | null = null;
  private press: Press | null = null;
  private pressTime = -Infinity;
  private releaseTime = -Infinity;
  private lastTap: (Tap & { pile?: number | 'stock' }) | null = null;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly surface: Surface,
    private readonly hand: Hand,
    private readonly dispatch: (intent: Intent) => void,
  ) {
    host.addController(this);
  }

  readonly down = (event: PointerEvent, isSpent = false): void => {
    const isSecondFinger = this.press && !event.isPrimary;
    if (event.button !== 0 || this.drag || isSecondFinger) return;
    const start = this.surface.pointOf(event);
    const target = this.surface.hit(start);
    this.press = { pointerId: event.pointerId, start, target, isSpent };
    this.pressTime = event.timeStamp;
    // A pointer that a script made up cannot be captured.
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const isOnCard = !isSpent && target !== 'stock' && target && target.index >= 0;
    this.pressed = isOnCard && this.surface.isTight(target.column) ? target : null;
    if (this.pressed) this.host.requestUpdate();
  };

  readonly move = (event: PointerEvent): void => {
    const { press } = this;
    if (press?.pointerId !== event.pointerId) return;
    const point = this.surface.pointOf(event);
    press.moved ||= distance(point, press.start) > slop(event);
    const run = this.runAt(press.target);
    if (!press.moved || press.isSpent || !run || run.count > this.hand.movable(run.from)) return;
    const previous = this.drag;
    const targets = previous?.targets ?? this.hand.targets(run);
    const offset = offsetFrom(press.start, point);
    this.pressed = null;
    this.drag = { ...run, offset, targets };
    this.drag.over = this.columnUnder(this.drag);
    if (!previous) this.hand.pick(null);
    else if (previous.over !== this.drag.over && [previous.over, this.drag.over].some((to) => targets.includes(to!)))
      this.host.requestUpdate();
    this.surface.dragTo(offset);
  };

  /**
   * Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
   * Cancelling the touchmove events keeps it from seeing a fling.
   */
  readonly touchMove = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      const run = this.runAt(this.press?.target ?? null);
      if (run && run.count <= this.hand.descending(run.from) && event.cancelable) event.preventDefault();
    },
  };

  /** A long press spreads a column or starts a drag, so it must not bring up the browser's menu. */
  readonly contextMenu = (event: Event): void => {
    if (this.runAt(this.press?.target ?? null)) event.preventDefault();
  };

  readonly up = (event: PointerEvent): void => {
    const { press, drag } = this;
    if (press?.pointerId !== event.pointerId) return;
    this.releaseTime = event.timeStamp;
    const run = this.runAt(press.target);
    if (drag) this.drop(drag);
    else if (!press.moved) this.tap(press, event);
    else if (run && !press.isSpent) this.pull(run, offsetFrom(press.start, this.surface.pointOf(event)));
    this.lose(event);
  };

  readonly lose = (event: PointerEvent): void => {
    if (this.press?.pointerId !== event.pointerId) return;
    this.cancel();
    this.press = null;
  };

  /** Puts a dragged run back. The rest of the press does nothing. */
  cancel(): void {
    if (this.drag || this.pressed) this.host.requestUpdate();
    this.drag = this.pressed = null;
    if (this.press) this.press.isSpent = true;
  }

  /** The next tap is a new action, however soon it comes. */
  forgetTap(): void {
    this.lastTap = null;
  }

  /** Whether a click is only the tail of a gesture that has been dealt with. */
  explains(click: MouseEvent): boolean {
    return click.detail > 0 && click.timeStamp - this.releaseTime < DOUBLE_TAP_MS;
  }

  hostDisconnected(): void {
    this.cancel();
    this.press = null;
  }

  /** The face-up cards from a place to the top of its column. */
  private runAt(target: Press['target']): Run | null {
    if (!target || target === 'stock' || !this.hand.position) return null;
    const { down, up } = this.hand.position.columns[target.column];
    return target.index < down.length ? null : { from: target.column, count: down.length + up.length - target.index };
  }

  private columnUnder({ from, offset, targets }: Drag): number | undefined {
    const card = this.surface.cardRect(this.press!.target as Place);
    const dragged = { ...card, x: card.x + offset.x, y: card.y + offset.y };
    return dropColumn(dragged, this.surface.columnRects(), [from, ...targets]);
  }

  private drop(drag: Drag): void {
    // A drop on a column that cannot take the run is still sent, so that the player is told why.
    const to = drag.over;
    if (to !== undefined && to !== drag.from) this.dispatch({ type: 'play', move: moveOf(drag, to) });
    this.forgetTap();
  }

  /** These cards cannot move as one. Let go over another column, the dealer says why, or offers a way to move them. */
  private pull(run: Run, offset: Point): void {
    const toward = this.columnUnder({ ...run, offset, targets: [] });
    if (toward !== undefined && toward !== run.from) this.dispatch({ type: 'tap', ...run, toward });
  }

  private tap({ start, target, isSpent }: Press, event: PointerEvent): void {
    const { lastTap, hand } = this;
    const pile = target === 'stock' ? target : target?.column;
    if (lastTap && lastTap.pile === pile && isSecondTap(lastTap, { ...start, time: this.pressTime }, event)) return;
    this.lastTap = { ...start, pile, time: event.timeStamp };
    if (isSpent) return;
    if (target === 'stock') return hand.deal();
    if (hand.run && target && target.column !== hand.run.from) return hand.choose(target.column);

    const run = this.runAt(target);
    if (!run || run.count === hand.run?.count) return hand.pick(null);
    if (this.surface.isTight(run.from) && event.timeStamp - this.pressTime > LONG_PRESS_MS) return;
    if (this.surface.tapSelects() && run.count <= hand.movable(run.from)) hand.pick(run);
    else this.dispatch({ type: 'tap', ...run });
  }
}
