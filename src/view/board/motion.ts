import type { Board, TableModel } from '../../game/model.js';
import { RUNS_TO_WIN } from '../../rules/position.js';
import { CardLayer } from './card-layer.js';
import { Celebration } from './celebration.js';
import { flightPlanner, GATHER_MS } from './flights.js';
import type { Layout } from './layout.js';
import type { CardView } from './sprite.js';

/** How long animations take at each speed, as a share of normal. */
const PACES = { normal: 1, slow: 1.7, fast: 0.55, off: 0 };
/** A finish makes many moves a second, so its flights are shorter, to keep few cards in the air. */
const FINISH_PACE = 0.6;

/** Decides how each new board is reached: at once, by flights, or with a fresh deal. The state never waits for it. */
export class Motion {
  private readonly layer: CardLayer;
  private drawn?: { board: Board; layout: Layout; gameId: string };
  private readonly celebration = new Celebration();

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
    const wasWon = drawn?.board.home.length === RUNS_TO_WIN;
    if (isNewGame || drawn?.layout !== layout || (wasWon && !isWon)) this.settle();

    const plan = flightPlanner(drawn && !isNewGame ? drawn.board : board, board, layout);
    if (isNewGame && pace) {
      // Only the top row is seen to be dealt: 54 flights at once would stutter on a slow phone.
      const isTop = ({ area, pile, z }: CardView): boolean => area === 'column' && z === board.columns[pile].length - 1;
      const undealt = (view: CardView): CardView => ({
        ...view,
        ...layout.stock,
        area: 'stock',
        card: null,
        buried: true,
      });
      const start = views.map((view) => (isTop(view) ? undealt(view) : view));
      layer.draw(start, layout, 0, plan);
    }
    layer.draw(views, layout, pace, plan);
    if (pace && isWon && !wasWon && !model.review)
      this.celebration.start([...layer.sprites.values()], layout, GATHER_MS * pace);
  }

  settle(): void {
    this.celebration.stop();
    this.layer.settle();
  }

  private pace({ settings, autoplay }: TableModel): number {
    const reduced = this.container.ownerDocument.defaultView?.matchMedia('(prefers-reduced-motion: reduce)').matches;
    return reduced ? 0 : PACES[settings.animation] * (autoplay?.mode === 'finish' ? FINISH_PACE : 1);
  }
}
