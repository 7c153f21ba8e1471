// Where each card lies on a laid-out table. Pure: no DOM.
import type { Board, BoardCard } from '../../game/model.js';
import { contains, type Place, type Point } from '../../input/geometry.js';
import { fitsOn, followsSuit } from '../../rules/cards.js';
import { COLUMN_COUNT, RUNS_TO_WIN } from '../../rules/position.js';
import { fanBounds, type Fan, type Layout } from './layout.js';

export interface Placement extends BoardCard, Point {
  area: 'column' | 'stock' | 'home';
  /** The column, or the pile in the stock or at home. */
  pile: number;
  /** The height to draw the index at, so that it fits in what shows of the card. */
  indexHeight: number;
  /** In a column, and part of the run on top. */
  movable?: boolean;
  /** In a column, and the cards on it descend in any suits, so a finger may pull at it. */
  descends?: boolean;
  /** In a column, on the next higher card of its suit. */
  joined?: boolean;
  /** Wholly under another card. */
  buried?: boolean;
  /** On top of the stock. */
  isNext?: boolean;
}

/** Each list runs from the card that is painted first to the one on top. */
export interface Placements {
  columns: Placement[][];
  stock: Placement[];
  home: Placement[];
}

const STOCK_ROWS = 5;
/** The share of an index that is ink and top margin. The rest may be covered. */
const INKED = 0.92;
/** An index shrinks by this many pixels at a time, so that a column can tighten a little without being repainted. */
const INDEX_NOTCH = 1.5;
/** The least that shows of a face-down card, in card widths: enough to see its colour beyond its border. */
const LEAST_DOWN = 0.06;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** How much of each covered card shows, when together they have `room`. */
function fittedSteps(covered: BoardCard[], room: number, { step, cardWidth, indexHeight }: Layout): number[] {
  const downCount = covered.filter(({ card }) => !card).length;
  const upCount = covered.length - downCount;
  // Both kinds tighten together until only the indexes show. Then the face-down cards give way, and last the indexes.
  const share = Math.min(1, room / (upCount * step.up + downCount * step.down));
  const wantedUp = Math.max(indexHeight, step.up * share);
  const down = Math.min(step.down, Math.max(cardWidth * LEAST_DOWN, (room - upCount * wantedUp) / (downCount || 1)));
  const up = Math.min(step.up, Math.max(0, room - downCount * down) / (upCount || 1));
  return covered.map(({ card }) => (card ? up : down));
}

/** Gives `spare` pixels to the face-up cards nearest the pressed one. No card gets less than it had. */
function spreadSteps(covered: BoardCard[], steps: number[], pressed: number, spare: number, full: number): number[] {
  const spread = [...steps];
  const faceUp = [...covered.keys()].filter((index) => covered[index].card);
  for (const index of faceUp.sort((a, b) => Math.abs(a - pressed) - Math.abs(b - pressed))) {
    const gain = Math.max(0, Math.min(spare, full - steps[index]));
    spread[index] += gain;
    spare -= gain;
  }
  return spread;
}

/** The largest index that fits in `step`. */
function indexFor(step: number, { indexHeight }: Layout): number {
  const notches = Math.max(0, Math.ceil((indexHeight - step / INKED) / INDEX_NOTCH));
  return Math.max(INDEX_NOTCH, indexHeight - notches * INDEX_NOTCH);
}

/** A message covers `hidden` pixels at the foot of the column. If it is tight, it spreads out around card `pressed`. */
export function placeColumn(
  cards: BoardCard[],
  pile: number,
  layout: Layout,
  hidden = 0,
  pressed?: number,
): Placement[] {
  const { x, y: top, height } = layout.columns[pile];
  const { cardHeight, indexHeight } = layout;
  const covered = cards.slice(0, -1);
  // Beside the piles height is scarce, so a message may lie over the last card, up to its index.
  const room = height - (layout.tray ? hidden + cardHeight : Math.max(cardHeight, hidden + indexHeight));
  let steps = fittedSteps(covered, room, layout);
  let nextY = top;
  if (pressed !== undefined && steps.some((step, index) => cards[index].card && step < indexHeight * INKED)) {
    // For as long as it is held, a tight column may reach from the top edge to the bottom one, and hang over that.
    steps = spreadSteps(covered, steps, pressed, layout.height - indexHeight - sum(steps), indexHeight);
    nextY = 0;
  }

  const links = (isLinked: typeof fitsOn): boolean[] =>
    cards.map(({ card }, index) => {
      const under = cards[index - 1]?.card;
      return Boolean(card && under && isLinked(card, under));
    });
  const joins = links(followsSuit);
  const runStart = joins.lastIndexOf(false);
  const descentStart = links(fitsOn).lastIndexOf(false);
  return cards.map(({ id, card }, index) => {
    const y = Math.round(nextY);
    nextY += steps[index];
    const fitted = card && index < steps.length ? indexFor(steps[index], layout) : indexHeight;
    const movable = card !== null && index >= runStart;
    const descends = card !== null && index >= descentStart;
    return { id, card, x, y, area: 'column', pile, indexHeight: fitted, movable, descends, joined: joins[index] };
  });
}

const alongFan = ({ x, y, reach }: Fan, share: number): Point => ({
  x: Math.round(x + reach.x * share),
  y: Math.round(y + reach.y * share),
});

/** One pile for each row. */
function placeStock(stock: BoardCard[], { stock: fan, indexHeight }: Layout): Placement[] {
  const lastPile = Math.max(stock.length / COLUMN_COUNT, STOCK_ROWS) - 1;
  return [...stock].reverse().map(({ id, card }, index) => {
    const pile = Math.floor(index / COLUMN_COUNT);
    const { x, y } = alongFan(fan, pile / lastPile);
    const buried = (index + 1) % COLUMN_COUNT > 0;
    return { id, card, x, y, area: 'stock', pile, indexHeight, buried, isNext: index === stock.length - 1 };
  });
}

/** Only the king of a finished run shows. The others keep their order, so that they fly home as they lay. */
function placeRun(run: BoardCard[], pile: number, { home, indexHeight }: Layout): Placement[] {
  const { x, y } = alongFan(home, pile / (RUNS_TO_WIN - 1));
  return run.map(({ id, card }, index) => ({ id, card, x, y, area: 'home', pile, indexHeight, buried: index > 0 }));
}

export const placeCards = (board: Board, layout: Layout, hidden = 0, pressed?: Place): Placements => ({
  columns: board.columns.map((cards, pile) =>
    placeColumn(cards, pile, layout, hidden, pressed?.column === pile ? pressed.index : undefined),
  ),
  stock: placeStock(board.stock, layout),
  home: board.home.flatMap((run, pile) => placeRun(run, pile, layout)),
});

/** What is at a point. The gaps between columns belong to the nearer one. */
export function placeAt(point: Point, { columns }: Placements, layout: Layout): Place | 'stock' | null {
  if (contains(fanBounds(layout.stock, layout), point)) return 'stock';
  const gap = Math.ceil(layout.columns[1].x - layout.columns[0].x - layout.cardWidth) + 1;
  const column = layout.columns.findIndex((lane) =>
    contains({ ...lane, x: lane.x - gap / 2, width: lane.width + gap }, point),
  );
  if (column < 0) return null;
  return { column, index: columns[column].findLastIndex(({ y }) => point.y >= y && point.y <= y + layout.cardHeight) };
}
