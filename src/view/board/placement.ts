// Where each card lies on a laid-out table. Pure: no DOM.
import type { Board, BoardCard } from '../../game/model.js';
import type { Place, Point } from '../../input/geometry.js';
import { topRunLength } from '../../rules/cards.js';
import { COLUMN_COUNT, RUNS_TO_WIN } from '../../rules/position.js';
import type { Fan, Layout } from './layout.js';

export interface Placement extends BoardCard, Point {
  /** Higher lies on top. */
  z: number;
  area: 'column' | 'stock' | 'home';
  /** The column, or the pile in the stock or at home. */
  pile: number;
  /** The height to draw the index at, so that it fits in what shows of the card. */
  strip: number;
  /** In a column, and part of the run on top. */
  movable?: boolean;
  /** Wholly under another card. */
  buried?: boolean;
  /** On top of the stock. */
  isNext?: boolean;
}

export interface FanOptions {
  /** Pixels at the foot of the table that a message covers. */
  covered?: number;
  /** A pressed card: if its column is tight, the cards around it spread out. */
  pressed?: Place | null;
}

const STOCK_ROWS = 5;
/** The share of an index that is ink and top margin. The rest may be covered. */
const INKED = 0.92;
/** A pressed card and this many on each side of it spread out. */
const SPREAD_REACH = 3;

/** How much of each covered card shows. Face-down cards tighten first. */
function columnSteps(cards: BoardCard[], layout: Layout, room: number, pressedIndex?: number): number[] {
  const covered = cards.slice(0, -1);
  const downCount = covered.filter(({ card }) => !card).length;
  const upCount = covered.length - downCount;
  // Small cards get all the room that their face allows, to give a finger more to hit.
  const fullUp = layout.compact ? Math.min(layout.cardWidth * 0.58, layout.strip * 1.25) : layout.strip * 1.08;
  const fullDown = layout.cardWidth * (layout.compact ? 0.2 : 0.12);
  // Enough to show the colour of the back beyond its border.
  const leastDown = layout.cardWidth * 0.055;
  const down = Math.min(fullDown, Math.max(leastDown, (room - upCount * fullUp) / (downCount || 1)));
  const upRoom = Math.max(0, room - downCount * down);
  const up = Math.min(fullUp, upRoom / (upCount || 1));
  if (pressedIndex === undefined || up >= layout.strip * INKED) return covered.map(({ card }) => (card ? up : down));

  const spreads = covered.map(({ card }, index) => card && Math.abs(index - pressedIndex) <= SPREAD_REACH);
  const spreadCount = spreads.filter(Boolean).length;
  const wide = Math.min(layout.strip, upRoom / spreadCount);
  const narrow = (upRoom - spreadCount * wide) / (upCount - spreadCount);
  return covered.map(({ card }, index) => (spreads[index] ? wide : card ? narrow : down));
}

export function placeColumn(cards: BoardCard[], pile: number, layout: Layout, options: FanOptions = {}): Placement[] {
  const { x, y: top, height } = layout.columns[pile];
  const room = height - layout.cardHeight - (options.covered ?? 0);
  const steps = columnSteps(cards, layout, room, options.pressed?.column === pile ? options.pressed.index : undefined);
  const runStart = cards.length - topRunLength(cards.flatMap(({ card }) => card ?? []));
  let nextY = top;
  return cards.map((card, z) => {
    const y = Math.round(nextY);
    nextY += steps[z];
    const strip = Math.min(layout.strip, (steps[z] ?? Infinity) / INKED);
    return { ...card, x, y, z, area: 'column', pile, strip, movable: z >= runStart };
  });
}

const alongFan = ({ x, y, reach }: Fan, share: number): Point => ({
  x: Math.round(x + reach.x * share),
  y: Math.round(y + reach.y * share),
});

function placeStock(stock: BoardCard[], layout: Layout): Placement[] {
  const rows = stock.length / COLUMN_COUNT;
  return stock.map((card, index) => {
    const pile = rows - 1 - Math.floor(index / COLUMN_COUNT);
    const point = alongFan(layout.stock, pile / (Math.max(rows, STOCK_ROWS) - 1));
    const buried = index % COLUMN_COUNT > 0;
    return {
      ...card,
      ...point,
      z: stock.length - index,
      area: 'stock',
      pile,
      strip: layout.strip,
      buried,
      isNext: index === 0,
    };
  });
}

/** A run lies at home with its king on top. */
function placeRun(run: BoardCard[], pile: number, layout: Layout): Placement[] {
  const point = alongFan(layout.home, pile / (RUNS_TO_WIN - 1));
  return run.map((card, index) => {
    const z = (pile + 1) * run.length - index;
    return { ...card, ...point, z, area: 'home', pile, strip: layout.strip, buried: index > 0 };
  });
}

export interface Placements {
  columns: Placement[][];
  stock: Placement[];
  home: Placement[][];
}

export const placeCards = (board: Board, layout: Layout, options?: FanOptions): Placements => ({
  columns: board.columns.map((cards, pile) => placeColumn(cards, pile, layout, options)),
  stock: placeStock(board.stock, layout),
  home: board.home.map((run, pile) => placeRun(run, pile, layout)),
});

export const allCards = ({ columns, stock, home }: Placements): Placement[] => [
  ...columns.flat(),
  ...stock,
  ...home.flat(),
];
