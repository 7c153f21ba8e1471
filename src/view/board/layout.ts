// The table's furniture for a box of a given size. Pure: no DOM, and nothing here depends on the cards.
import { COLUMN_COUNT, RUNS_TO_WIN } from '../../rules/position.js';
import type { Point, Rect } from '../../input/geometry.js';

/** A row of overlapping piles: the first lies at `x`, `y`, and the last is `reach` away from it. */
export interface Fan extends Point {
  reach: Point;
}

export interface Layout {
  width: number;
  height: number;
  cardWidth: number;
  cardHeight: number;
  /** The height of a card's index: as much of a covered card as has to show. */
  strip: number;
  /** Cards are too small for pips, and take the large-index face. */
  compact: boolean;
  /** All the room that each column may use. */
  columns: Rect[];
  stock: Fan;
  home: Fan;
  /** Outlines under the home piles. */
  homeSlots: Rect[];
}

export const CARD_RATIO = 1.4;
const COMPACT_BELOW = 62;
/** From one column to the next, in card widths. */
const PITCH = { tight: 1.075, loose: 1.22 };
/** The room above the columns for their numbers. */
const NUMBER_BAND = 16;
/** A covered card of any size stays readable with this many pixels showing. */
const COMFORTABLE_STRIP = 21;

/**
 * The stock and the home piles go above the columns or beside them, whichever leaves larger cards.
 * `across` counts column pitches, and `down` the card heights that leave room for long columns.
 */
const ABOVE = { across: COLUMN_COUNT, down: 5.9 };
const BESIDE = { across: COLUMN_COUNT + 1.2, down: 4.65 };

type Piles = Pick<Layout, 'stock' | 'home' | 'homeSlots'>;

function pilesAbove(columns: Rect[], y: number, height: number, onLeft: boolean): Piles {
  const fan = (first: number, last: number): Fan => ({
    x: columns[first].x,
    y,
    reach: { x: columns[last].x - columns[first].x, y: 0 },
  });
  const homeColumns = onLeft ? columns.slice(-RUNS_TO_WIN) : columns.slice(0, RUNS_TO_WIN);
  const stock = onLeft ? fan(0, 1) : fan(COLUMN_COUNT - 1, COLUMN_COUNT - 2);
  // A shorter reach sets the stock apart from the home piles.
  stock.reach.x *= 0.7;
  return {
    stock,
    home: onLeft ? fan(COLUMN_COUNT - 1, COLUMN_COUNT - RUNS_TO_WIN) : fan(0, RUNS_TO_WIN - 1),
    homeSlots: homeColumns.map((column) => ({ ...column, y, height })),
  };
}

function pilesBeside({ x, y, width, height }: Rect, cardHeight: number, strip: number): Piles {
  const stockReach = cardHeight * 0.4;
  const homeY = y + stockReach + cardHeight * 1.2;
  const homeReach = Math.min(strip * (RUNS_TO_WIN - 1), y + height - homeY - cardHeight);
  return {
    stock: { x, y, reach: { x: 0, y: stockReach } },
    home: { x, y: homeY, reach: { x: 0, y: homeReach } },
    homeSlots: [{ x, y: homeY, width, height: homeReach + cardHeight }],
  };
}

export function layOut(width: number, height: number, stockSide: 'left' | 'right'): Layout {
  const margin = Math.round(Math.min(width, height) < 480 ? 2 : Math.min(width, height) / 60);
  const room = { width: width - 2 * margin, height: height - 2 * margin - NUMBER_BAND };
  const widthFor = ({ across, down }: typeof ABOVE): number =>
    Math.min(room.width / across / PITCH.tight, room.height / down / CARD_RATIO);
  const beside = widthFor(BESIDE) > widthFor(ABOVE);
  const { across } = beside ? BESIDE : ABOVE;

  const cardWidth = Math.max(1, Math.floor(Math.max(widthFor(BESIDE), widthFor(ABOVE))));
  const cardHeight = Math.round(cardWidth * CARD_RATIO);
  const compact = cardWidth < COMPACT_BELOW;
  const strip = Math.min(cardWidth * (compact ? 0.5 : 0.3), Math.max(COMFORTABLE_STRIP, cardWidth * 0.26));
  const pitch = Math.min(room.width / across, cardWidth * PITCH.loose);
  const xAt = (place: number): number => Math.round((width - cardWidth) / 2 + (place - (across - 1) / 2) * pitch);

  const onLeft = stockSide === 'left';
  const pilesY = margin + 4;
  const top = NUMBER_BAND + (beside ? margin : pilesY + cardHeight + margin);
  const lane = (place: number): Rect => ({ x: xAt(place), y: top, width: cardWidth, height: height - margin - top });
  const firstPlace = onLeft ? across - COLUMN_COUNT : 0;
  const columns = Array.from({ length: COLUMN_COUNT }, (_, column) => lane(firstPlace + column));
  const piles = beside
    ? pilesBeside(lane(onLeft ? 0 : across - 1), cardHeight, strip)
    : pilesAbove(columns, pilesY, cardHeight, onLeft);
  return { width, height, cardWidth, cardHeight, strip, compact, columns, ...piles };
}

/** The box that holds every pile of a fan. */
export const fanBounds = ({ x, y, reach }: Fan, { cardWidth, cardHeight }: Layout): Rect => ({
  x: x + Math.min(0, reach.x),
  y,
  width: cardWidth + Math.abs(reach.x),
  height: cardHeight + reach.y,
});
