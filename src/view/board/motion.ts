import type { Board, TableModel } from '../../game/model.js';
import type { Point } from '../../input/geometry.js';
import { RUNS_TO_WIN } from '../../rules/position.js';
import type { CardStyle } from '../decks/deck.js';
import { CardPainter } from '../decks/painter.js';
import { memoize } from '../common/memoize.js';
import type { OverlayLoader } from '../overlay-loader.js';
import { CardLayer } from './card-layer.js';
import type { Celebration } from './celebration.js';
import { finishedRuns, flightPlanner, RUN_TIMES } from './flights.js';
import type { Flourishes } from './flourishes.js';
import type { Layout } from './layout.js';
import type { CardView, Piles } from './marks.js';

/** How long animations take at each speed, as a share of normal. */
const PACES = { normal: 1, slow: 1.7, fast: 0.55, off: 0 };
/** Flights that follow hard on the last are shorter, to keep few cards in the air. */
const QUICK_PLAY = { withinMs: 300, pace: 0.6 };

const isWon = (board?: Board): boolean => board?.home.length === RUNS_TO_WIN;

/** Puts the top card of each column back on the stock. Only that row is seen to be dealt: 54 flights would stutter. */
function beforeDealing(piles: Piles, { stock: { x, y } }: Layout): Piles {
  const undealt = (view: CardView): CardView => ({ ...view, x, y, area: 'stock', card: null, buried: true });
  return { ...piles, columns: piles.columns.map((cards) => [...cards.slice(0, -1), ...cards.slice(-1).map(undealt)]) };
}

function faceDown({ columns, stock, home }: Piles): Piles {
  const turn = (pile: CardView[]): CardView[] => pile.map((view) => ({ ...view, card: null, mark: undefined }));
  return { columns: columns.map(turn), stock: turn(stock), home: turn(home) };
}

/** Decides how each new board is reached: at once, by flights, or with a fresh deal. The state never waits for it. */
export class Motion {
  private readonly layer: CardLayer;
  /** These two come with the overlays. */
  private flourishes?: Flourishes;
  private celebration?: Celebration;
  private readonly reducedMotion?: MediaQueryList;
  /** A new painter means that every card is painted again. */
  private readonly painterFor = memoize(
    (style: CardStyle, width: number, height: number) =>
      new CardPainter(style, { width, height, radius: this.layer.cornerRadius(width) }),
  );
  private drawn?: { board: Board; layout: Layout; isStudy: boolean; paused: boolean };
  private changedAt = -Infinity;
  private isQuickPlay = false;

  constructor(
    private readonly container: HTMLElement,
    private readonly overlays: OverlayLoader,
  ) {
    this.layer = new CardLayer(container);
    this.reducedMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
  }

  draw(piles: Piles, layout: Layout, style: CardStyle, model: TableModel): void {
    const { layer, drawn } = this;
    const painter = this.painterFor(style, layout.cardWidth, layout.cardHeight);
    const board = model.board!;
    const paused = model.covered;
    this.drawn = { board, layout, isStudy: model.study !== null, paused };
    const isNewGame = drawn?.board.gameId !== board.gameId;
    // Another game that comes or goes with a study is not dealt.
    const jumps = drawn?.layout !== layout || drawn.paused !== paused || (isNewGame && (drawn.isStudy || model.study));
    if (jumps || isNewGame || (isWon(drawn.board) && !isWon(board))) this.settle();
    if (drawn && board !== drawn.board) this.noteChange();
    const pace = this.pace(model);
    if (jumps || paused || !pace) return layer.draw(paused ? faceDown(piles) : piles, painter);

    if (isNewGame) layer.draw(beforeDealing(piles, layout), painter);
    else if (board.home.length < drawn.board.home.length) this.flourishes?.stop();
    const isQuickPlay = this.isQuickPlay && !isNewGame;
    const runs = isNewGame ? [] : finishedRuns(drawn.board, board, layout);
    layer.draw(piles, painter, { plan: flightPlanner(runs, layout, isQuickPlay), pace, isQuickPlay });
    const overlays = runs.length > 0 && this.overlays.get();
    if (!overlays) return;
    this.flourishes ??= new overlays.Flourishes(this.container);
    this.celebration ??= new overlays.Celebration(this.container.closest('.board')!, layer, this.flourishes);
    for (const run of runs) {
      const home = piles.home.find(({ id }) => id === run[0].id)!;
      this.flourishes.greetRun(run[0], run.at(-1)!, home, layout, pace);
    }
    if (isWon(board) && !isWon(drawn.board) && !model.study && !drawn.isStudy)
      this.celebration.start(layout, model.game.suits, RUN_TIMES.home * pace);
  }

  /** Returns whether there was one. */
  endCelebration(): boolean {
    const isPlaying = this.celebration?.isPlaying ?? false;
    if (isPlaying) this.settle();
    return isPlaying;
  }

  drag(offset: Point): void {
    this.layer.drag(offset);
  }

  settle(): void {
    this.celebration?.stop();
    this.flourishes?.stop();
    this.layer.settle();
  }

  private noteChange(): void {
    const now = performance.now();
    this.isQuickPlay = now - this.changedAt < QUICK_PLAY.withinMs;
    this.changedAt = now;
  }

  private pace({ settings }: TableModel): number {
    if (this.reducedMotion?.matches) return 0;
    return PACES[settings.animation] * (this.isQuickPlay ? QUICK_PLAY.pace : 1);
  }
}
