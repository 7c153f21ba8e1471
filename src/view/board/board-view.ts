import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Place, Point, Rect } from '../../input/geometry.js';
import type { Hand } from '../../input/hand.js';
import { isFromScreenReader, PointerController, type Surface } from '../../input/pointer-controller.js';
import { web } from '../decks/art/shapes.js';
import { memoize } from '../common/memoize.js';
import type { OverlayLoader } from '../overlay-loader.js';
import { pixels } from '../common/pixels.js';
import { find, type Dispatch, type HostElement, type Scene } from '../common/scene.js';
import type { BoardSize } from './board-size.js';
import { layOut, type Layout } from './layout.js';
import { cardViews, marksFor, type Marks } from './marks.js';
import { Motion } from './motion.js';
import { placeAt, placeCards, type Placements } from './placement.js';
import { isFinishOnStock, renderSpots, spotOf, STOCK_SPOT } from './spots.js';

const WATERMARK = html`<svg class="watermark" viewBox="-55 -55 110 110" aria-hidden="true">
  <path d=${web([16, 27, 38, 49])} />
</svg>`;

/** The felt and all that lies on it. It lays the table out, draws the cards and tells the pointer what is where. */
export class BoardView implements ReactiveController, Surface {
  readonly pointer: PointerController;
  /** The column, or the stock, that Tab and the arrow keys are on. */
  cursor = 0;
  /** Unset until the board has been displayed. */
  layout?: Layout;
  private readonly layOut = memoize(layOut);
  private readonly placeCards = memoize(placeCards);
  private scene?: Scene;
  private placements?: Placements;
  private marks: Marks = { landing: [] };
  private motion?: Motion;
  /** The press that wins a game is not one that ends its celebration. */
  private wasWonAtPress = false;

  constructor(
    private readonly host: HostElement,
    private readonly size: BoardSize,
    private readonly hand: Hand,
    private readonly dispatch: Dispatch,
    private readonly overlays: OverlayLoader,
  ) {
    this.pointer = new PointerController(host, this, hand, dispatch);
    host.addController(this);
  }

  render(scene: Scene): TemplateResult {
    const { model, words } = scene;
    const { pointer, hand, cursor, size } = this;
    const layout = size.width
      ? this.layOut(size.width, size.height, model.settings.stockSide, scene.cardStyle.deck, model.fitsCards)
      : undefined;
    if (layout !== this.layout || model.playable !== this.scene?.model.playable) pointer.cancel();
    const hinted = model.hint && model.reasonMarks ? null : model.markedMove;
    const marks = marksFor(pointer.drag, hand, hinted ?? undefined, model.reasonMarks?.cards);
    const placements = layout && model.board ? this.placeCards(model.board, layout, size.covered) : undefined;
    this.scene = scene;
    this.layout = layout;
    this.marks = marks;
    this.placements = placements;
    // The names of the columns would tell a screen reader the cards of a paused game.
    const hasSpots = layout && placements && !model.covered;
    const floor = size.height - (layout?.tray ?? 0) - size.covered;
    return html`<div
      class="board ${model.playable ? 'playable' : ''} ${model.hint || model.study ? 'numbered' : ''} ${model.review && model.markedMove ? 'mistaken' : ''}"
      role="application"
      aria-label=${words.say('choose-theme')}
      tabindex="-1"
      ?inert=${model.covered}
      ${pixels({
        'board-width': size.width,
        'board-height': size.height,
        'card-width': layout?.cardWidth ?? 0,
        'card-height': layout?.cardHeight ?? 0,
      })}
      @pointerdown=${this.onPointerDown}
      @pointermove=${pointer.move}
      @pointerup=${pointer.up}
      @pointercancel=${pointer.lose}
      @lostpointercapture=${pointer.lose}
      @touchmove=${pointer.touchMove}
      @contextmenu=${pointer.contextMenu}
      @focusin=${this.onFocus}
      @click=${this.onClick}
    >
      ${WATERMARK}
      <div class="corners"><i></i><i></i><i></i></div>
      ${hasSpots ? renderSpots(scene, { layout, placements, marks, hand, cursor }) : nothing}
      <div class="card-layer" aria-hidden="true"><div class="cards"></div></div>
      ${hasSpots && marks.arrow ? this.overlays.get()?.hintArrow(marks.arrow, placements, layout, floor) : nothing}
    </div>`;
  }

  hostUpdated(): void {
    const { layout, placements } = this;
    if (!layout || !placements) return;
    const { model, cardStyle } = this.scene!;
    const { pressed, drag } = this.pointer;
    const shown = pressed ? placeCards(model.board!, layout, this.size.covered, pressed) : placements;
    this.motion ??= new Motion(find(this.host, '.cards')!, this.overlays);
    this.motion.draw(cardViews(shown, this.marks), layout, cardStyle, model);
    if (drag) this.dragTo(drag.offset);
  }

  hostDisconnected(): void {
    this.motion?.settle();
  }

  /** Before there are columns to focus, the board itself takes the keys. */
  focus(spot = this.cursor, options: FocusOptions = { preventScroll: true }): void {
    this.cursor = spot;
    (find(this.host, `.spot[value="${spot}"]`) ?? find(this.host, '.board'))?.focus(options);
  }

  /** Keeps the focus in the game, but on nothing that a key could press. */
  focusFelt(): void {
    find(this.host, '.board')?.focus({ preventScroll: true });
  }

  /** What Enter does on a column or on the stock. */
  choose(spot: number): void {
    if (!this.hand.position) return;
    if (spot !== STOCK_SPOT) this.hand.choose(spot);
    else if (isFinishOnStock(this.scene!.model)) this.dispatch({ type: 'finish' });
    else this.hand.deal();
  }

  /** Brings the win panel up at once. Returns whether it was being held back. */
  endCelebration(): boolean {
    return this.motion?.endCelebration() ?? false;
  }

  dragTo(offset: Point): void {
    this.motion?.drag(offset);
  }

  pointOf(event: PointerEvent): Point {
    return this.size.pointOf(event);
  }

  hit(point: Point): Place | 'stock' | null {
    return placeAt(point, this.placements!, this.layout!);
  }

  cardRect({ column, index }: Place): Rect {
    const { x, y } = this.placements!.columns[column][index];
    return { x, y, width: this.layout!.cardWidth, height: this.layout!.cardHeight };
  }

  columnRects(): Rect[] {
    return this.layout!.columns;
  }

  isTight(column: number): boolean {
    return this.placements!.columns[column].some(({ indexHeight }) => indexHeight < this.layout!.indexHeight);
  }

  tapSelects(): boolean {
    return this.scene!.model.settings.tap === 'select';
  }

  private readonly onPointerDown = (event: PointerEvent): void => {
    this.wasWonAtPress = this.scene!.model.state.status === 'won';
    if (isFromScreenReader(event) || !this.placements) return;
    const interrupts = this.scene!.model.can('interrupt');
    this.pointer.down(event, interrupts);
    if (interrupts) this.dispatch({ type: 'interrupt' });
  };

  private readonly onClick = (event: MouseEvent): void => {
    // Not as the press begins, or it might end on a button of the panel that rises.
    if (this.wasWonAtPress && this.endCelebration()) return;
    const spot = spotOf(event);
    if (spot !== undefined && !this.pointer.explains(event)) this.choose(spot);
  };

  private readonly onFocus = (event: FocusEvent): void => {
    this.cursor = spotOf(event) ?? this.cursor;
    this.host.requestUpdate();
  };
}
