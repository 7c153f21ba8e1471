import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { TableModel } from '../../game/model.js';
import { contains, type Place, type Point, type Rect } from '../../input/geometry.js';
import type { Hand } from '../../input/hand.js';
import { PointerController, type Surface } from '../../input/pointer-controller.js';
import { COLUMN_COUNT, RUNS_TO_WIN } from '../../rules/position.js';
import { watermark } from '../art/faces.js';
import type { Words } from '../messages/language.js';
import { columnName } from '../messages/phrases.js';
import { pixels } from '../pixels.js';
import { find, type Dispatch, type Host, type Scene } from '../scene.js';
import { fanBounds, layOut, type Layout } from './layout.js';
import { cardViews, hintArrow, marksFor, type Marks } from './marks.js';
import { Motion } from './motion.js';
import { placeCards, type Placements } from './placement.js';

/** The stock comes after the columns in the keyboard's order. */
export const STOCK_SPOT = COLUMN_COUNT;

/** The felt and all that lies on it. It measures the table, draws the cards and tells the pointer what is where. */
export class BoardView implements ReactiveController, Surface {
  readonly pointer: PointerController;
  /** The column, or the stock, that Tab and the arrow keys are on. */
  cursor = 0;
  private model?: TableModel;
  private size = { width: 0, height: 0, covered: 0 };
  private layout?: Layout;
  private layoutKey = '';
  private placements?: Placements;
  private marks: Marks = { landing: [] };
  private motion?: Motion;
  private observer?: ResizeObserver;

  constructor(
    private readonly host: Host,
    private readonly hand: Hand,
    private readonly dispatch: Dispatch,
    private readonly onHidden: () => void,
  ) {
    this.pointer = new PointerController(host, this, hand, dispatch);
    host.addController(this);
  }

  private get element(): HTMLElement {
    return find(this.host, '.board')!;
  }

  render(scene: Scene): TemplateResult {
    const { model } = scene;
    if (model.playable !== this.model?.playable) this.pointer.cancel();
    this.model = model;
    this.updateLayout(model);
    const { pointer, layout } = this;
    this.marks = marksFor(pointer.drag, this.hand, model.previewStep === null ? model.hint?.move : undefined);
    this.placements = layout && model.board ? placeCards(model.board, layout, this.size) : undefined;
    return html`<div
      class="board ${model.board?.stock.length ? '' : 'spent'} ${model.playable ? 'playable' : ''}"
      role="application"
      aria-label=${scene.words.list('theme')[0]}
      tabindex="-1"
      ${pixels({ 'card-width': layout?.cardWidth ?? 0, 'card-height': layout?.cardHeight ?? 0 })}
      @pointerdown=${this.onPointerDown}
      @pointermove=${pointer.move}
      @pointerup=${pointer.up}
      @pointercancel=${pointer.lose}
      @lostpointercapture=${pointer.lose}
      @contextmenu=${this.onContextMenu}
    >
      ${watermark} ${layout && this.placements ? this.renderSpots(scene, layout, this.placements) : nothing}
      <div class="cards" aria-hidden="true"></div>
    </div>`;
  }

  hostUpdated(): void {
    if (!this.observer && this.host.isConnected && this.element) {
      // The observer has to be of the host's own window, which changes if it moves to another document.
      this.observer = new (this.host.ownerDocument.defaultView ?? window).ResizeObserver(() => this.measure());
      this.observer.observe(this.element);
      this.observer.observe(find(this.host, '.dock')!);
      this.measure();
    }
    this.drawCards();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.observer = undefined;
    this.motion?.settle();
  }

  focus(spot = this.cursor): void {
    this.cursor = spot;
    this.element.querySelectorAll<HTMLElement>('.spot')[spot]?.focus({ preventScroll: true });
  }

  /** What Enter does on a column or on the stock. */
  choose(spot: number): void {
    if (!this.hand.position) return;
    if (spot === STOCK_SPOT) this.hand.deal();
    else this.hand.choose(spot);
  }

  drawCards(): void {
    const { model, layout, placements, pointer } = this;
    if (!model?.board || !layout || !placements) return;
    const { pressed, drag } = pointer;
    const shown = pressed ? placeCards(model.board, layout, { ...this.size, pressed }) : placements;
    this.motion ??= new Motion(find(this.host, '.cards')!);
    this.motion.draw(cardViews(shown, this.marks, drag), layout, model);
  }

  pointOf({ clientX, clientY }: PointerEvent): Point {
    // A parent may scale the table, so the ratio of its size on screen to its own size matters.
    const box = this.element.getBoundingClientRect();
    const { width, height } = this.size;
    return { x: ((clientX - box.x) * width) / box.width, y: ((clientY - box.y) * height) / box.height };
  }

  hit(point: Point): Place | 'stock' | null {
    const layout = this.layout!;
    if (contains(fanBounds(layout.stock, layout), point)) return 'stock';
    const gap = layout.columns[1].x - layout.columns[0].x - layout.cardWidth;
    const column = layout.columns.findIndex((lane) =>
      contains({ ...lane, x: lane.x - gap / 2, width: lane.width + gap }, point),
    );
    if (column < 0) return null;
    const isUnder = ({ y }: Point): boolean => point.y >= y && point.y <= y + layout.cardHeight;
    return { column, index: this.placements!.columns[column].findLastIndex(isUnder) };
  }

  cardRect({ column, index }: Place): Rect {
    const { x, y } = this.placements!.columns[column][index];
    return { x, y, width: this.layout!.cardWidth, height: this.layout!.cardHeight };
  }

  columnRects(): Rect[] {
    return this.layout!.columns;
  }

  isTight(column: number): boolean {
    return this.placements!.columns[column].some(({ card, strip }) => card && strip < this.layout!.strip);
  }

  tapSelects(): boolean {
    return this.model!.settings.tap === 'select';
  }

  private measure(): void {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    if (!width || !height) return this.onHidden();
    const covered = find(this.host, '.dock')!.offsetHeight;
    const { size } = this;
    if (width !== size.width || height !== size.height || covered !== size.covered) this.host.requestUpdate();
    this.size = { width, height, covered };
  }

  private updateLayout({ settings }: TableModel): void {
    const { width, height } = this.size;
    const key = [width, height, settings.stockSide].join();
    if (!width || key === this.layoutKey) return;
    this.layoutKey = key;
    this.layout = layOut(width, height, settings.stockSide);
    this.pointer.cancel();
  }

  private readonly onPointerDown = (event: PointerEvent): void => {
    // A real pointer always lands on a child of a spot. Screen readers aim at the spot itself, and then click it.
    const isVirtual = event.isTrusted && (event.width === 0 || (event.target as Element).matches('button'));
    if (isVirtual || !this.model || !this.placements) return;
    const { autoplay, previewStep, readonly } = this.model;
    if (previewStep !== null) this.dispatch({ type: 'dismiss' });
    else if (autoplay && !autoplay.paused && !readonly)
      this.dispatch({ type: autoplay.mode === 'watch' ? 'pause' : 'stop' });
    else this.pointer.down(event);
  };

  /** A long press spreads a column or starts a drag, so it must not bring up the browser's menu. */
  private readonly onContextMenu = (event: Event): void => {
    if (this.pointer.pressed || this.pointer.drag) event.preventDefault();
  };

  private renderSpots({ model, words }: Scene, layout: Layout, placements: Placements): unknown {
    const { board, lastMove, playable } = model;
    const spot = (index: number, part: string, label: string, box: Rect, pile: number): TemplateResult => {
      const wasLast = lastMove?.type === 'move' && (lastMove.to === index ? 'to' : lastMove.from === index && 'from');
      return html`<button
        class="spot"
        part=${part}
        aria-label=${label}
        aria-disabled=${!playable}
        aria-pressed=${this.hand.run?.from === index || nothing}
        tabindex=${index === this.cursor ? 0 : -1}
        data-mark=${(board!.columns[index]?.length === 0 && this.marks.landing[index]) || nothing}
        data-last=${wasLast || nothing}
        ${pixels({ ...box, pile })}
        @focus=${() => this.moveCursor(index)}
        @click=${(event: MouseEvent) => this.pointer.explains(event) || this.choose(index)}
      >
        <span data-number=${index === STOCK_SPOT ? nothing : index + 1}></span>
      </button>`;
    };
    const columns = layout.columns.map((lane, column) => {
      const pile = (placements.columns[column].at(-1) ?? lane).y - lane.y + layout.cardHeight;
      return spot(column, 'column', columnName(words, board!.columns[column], column), lane, pile);
    });
    const rows = board!.stock.length / COLUMN_COUNT;
    const stock = fanBounds(layout.stock, layout);
    const home = fanBounds(layout.home, layout);
    const homeLabel = words.say('home', { count: board!.home.length });
    const tally = `${board!.home.length} / ${RUNS_TO_WIN}`;
    const slot = (box: Rect): TemplateResult =>
      html`<div class="slot" data-tally=${tally} ${pixels({ ...box, x: box.x - home.x, y: 0 })}></div>`;
    return html`${columns}
      ${spot(STOCK_SPOT, 'stock', words.say(rows ? 'stock' : 'no-stock', { count: rows }), stock, stock.height)}
      <div class="home" part="home" role="img" aria-label=${homeLabel} ${pixels({ ...home })}>
        ${layout.homeSlots.map(slot)}
      </div>
      ${this.renderRunSizer(words)} ${this.marks.arrow && hintArrow(this.marks.arrow, placements, layout)}`;
  }

  /** A screen reader on a phone has no arrow keys to take only a part of a run with. */
  private renderRunSizer(words: Words): unknown {
    const { hand } = this;
    if (!hand.run || hand.movable(hand.run.from) < 2) return nothing;
    const { from, count } = hand.run;
    const takeFewer = (): void => hand.pick({ from, count: count - 1 || hand.movable(from) });
    return html`<button class="unseen" tabindex="-1" @click=${takeFewer}>${words.say('fewer')}</button>`;
  }

  private moveCursor(spot: number): void {
    this.cursor = spot;
    this.host.requestUpdate();
  }
}
