import type { Board, TableModel } from '../../game/model.js';
import { RUNS_TO_WIN } from '../../rules/position.js';
import { CardLayer, type CardView } from './card-layer.js';
import { celebrate } from './celebration.js';
import { flightPlanner, openingFlight } from './flights.js';
import type { Layout } from './layout.js';

/** How long animations take at each speed, as a share of normal. */
const PACES = { normal: 1, slow: 1.7, fast: 0.55, off: 0 };

/** Decides how each new board is reached: at once, by flights, or with a fresh deal. The state never waits for it. */
export class Motion {
  private readonly layer: CardLayer;
  private drawn?: { board: Board; layout: Layout; gameId: string };
  private celebrating = false;

  constructor(private readonly container: HTMLElement) {
    this.layer = new CardLayer(container);
  }

  draw(views: CardView[], layout: Layout, model: TableModel): void {
    const { layer, drawn } = this;
    const board = model.board!;
    this.drawn = { board, layout, gameId: model.game.id };
    const pace = drawn?.layout === layout ? this.pace(model) : 0;
    const isNewGame = drawn?.gameId !== model.game.id;
    const isWon = board.home.length === RUNS_TO_WIN;
    if (drawn && (isNewGame || drawn.layout !== layout || (this.celebrating && !isWon))) this.settle();

    if (isNewGame && pace) {
      const inStock = (view: CardView): CardView => ({ ...view, ...layout.stock, card: null, buried: true });
      const dealt = views.map((view) => (view.area === 'column' ? inStock(view) : view));
      layer.draw(dealt, layout, 0, openingFlight);
      return layer.draw(views, layout, pace, openingFlight);
    }
    layer.draw(views, layout, pace, flightPlanner(drawn?.board ?? board, board, layout));
    if (pace && isWon && !model.review && drawn!.board.home.length < RUNS_TO_WIN) this.celebrateOnLanding(layout);
  }

  settle(): void {
    this.celebrating = false;
    this.layer.settle();
  }

  private pace({ settings }: TableModel): number {
    const reduced = this.container.ownerDocument.defaultView?.matchMedia('(prefers-reduced-motion: reduce)').matches;
    return reduced ? 0 : PACES[settings.animation];
  }

  private celebrateOnLanding(layout: Layout): void {
    this.celebrating = true;
    const landings = this.container.getAnimations({ subtree: true }).map(({ finished }) => finished);
    void Promise.allSettled(landings).then(() => {
      if (this.celebrating) celebrate([...this.layer.sprites.values()], layout);
    });
  }
}
