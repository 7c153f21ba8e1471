// The table's furniture for a box of a given size. Pure: no DOM, and nothing here depends on the cards.
import type { Point, Rect } from '../../input/geometry.js';
import { COLUMN_COUNT, RUNS_TO_WIN } from '../../rules/position.js';
import { BODY_HEIGHT, CARD_RATIO, CARD_UNITS, COMPACT_BODY_HEIGHT, isCompact, type Deck } from '../decks/deck.js';

/** A row of overlapping piles: the first lies at `x`, `y`, and the last is `reach` away from it. */
export interface Fan extends Point {
  reach: Point;
}

export interface Layout {
  width: number;
  height: number;
  cardWidth: number;
  cardHeight: number;
  /** How much of a covered card has to show, for its index to be drawn at full size. */
  indexHeight: number;
  /** How much of a covered card shows in a column that has room. */
  step: { up: number; down: number };
  /** All the room that each column may use. */
  columns: Rect[];
  stock: Fan;
  home: Fan;
  /** The height of the row at the foot that holds the stock and the home piles; 0 if they are beside the columns. */
  tray: number;
}

/** From one column to the next, in card widths. */
const PITCH = { phone: 1.035, tight: 1.07, loose: 1.22 };
/** The room above the columns for their numbers. */
const NUMBER_BAND = 13;
/** The tray keeps clear of the toolbar below it, and of a phone's edges. */
const TRAY_PADDING = 6;
const TRAY_INSET = 3;

/**
 * The stock and the home piles go below the columns or beside them, whichever leaves larger cards.
 * `across` counts column pitches, and `down` the card heights that leave room for long columns.
 */
const BELOW = { across: COLUMN_COUNT, down: 5.9 };
const BESIDE = { across: COLUMN_COUNT + 1.2, down: 4.65 };
/** Cards are drawn taller than real ones where this many of them would still fit down the table. */
const TALL_CARDS_DOWN = 8.5;
/** The height is shared out as if each column had this many covered cards, so that few columns ever tighten. */
const USUAL_COVERED = 16;

type PileLayout = Pick<Layout, 'stock' | 'home'>;

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

/** A home pile under each of eight columns, and the stock under the other two. */
function pilesBelow(columns: Rect[], y: number, onLeft: boolean): PileLayout {
  const fromStockSide = onLeft ? columns : [...columns].reverse();
  const inward = onLeft ? TRAY_INSET : -TRAY_INSET;
  const [first, second] = fromStockSide;
  const [nearest, furthest] = [fromStockSide.at(-RUNS_TO_WIN)!, fromStockSide.at(-1)!];
  return {
    // A shorter reach sets the stock apart from the home piles.
    stock: { x: first.x + inward, y, reach: { x: (second.x - first.x) * 0.65, y: 0 } },
    home: { x: furthest.x - inward, y, reach: { x: nearest.x - furthest.x, y: 0 } },
  };
}

/** The stock at the top of a lane of its own, and the home piles below it. */
function pilesBeside({ x, y, height }: Rect, cardHeight: number, indexHeight: number): PileLayout {
  const stockReach = cardHeight * 0.4;
  const homeY = y + stockReach + cardHeight * 1.2;
  const homeReach = Math.min(indexHeight * (RUNS_TO_WIN - 1), y + height - homeY - cardHeight);
  return {
    stock: { x, y, reach: { x: 0, y: stockReach } },
    home: { x, y: homeY, reach: { x: 0, y: homeReach } },
  };
}

/** Covered cards share the height that there is, to give a finger more to hit. */
function stepsFor(room: number, cardWidth: number, cardHeight: number, indexHeight: number): Layout['step'] {
  // Any more would uncover the top of a card's pips or figure.
  const body = isCompact(cardWidth) ? COMPACT_BODY_HEIGHT : BODY_HEIGHT + 1;
  const most = Math.floor(cardHeight - (cardWidth * body) / CARD_UNITS);
  const up = clamp(indexHeight, room / USUAL_COVERED, most);
  return { up: Math.ceil(up), down: Math.round(up * 0.38) };
}

/** In a box that `fitsCards`, no height is kept for columns to grow into. */
export function layOut(
  width: number,
  height: number,
  stockSide: 'left' | 'right',
  deck: Deck,
  fitsCards = false,
): Layout {
  const isPhone = Math.min(width, height) < 480;
  const margin = Math.round(isPhone ? 2 : Math.min(width, height) / 60);
  const top = NUMBER_BAND + Math.floor(margin / 2);
  const room = { width: width - 2 * margin, height: height - top - margin };
  const widthFor = ({ across, down }: typeof BELOW): number =>
    Math.min(
      room.width / across / (isPhone ? PITCH.phone : PITCH.tight),
      fitsCards ? Infinity : room.height / down / CARD_RATIO,
    );
  const arrangement = fitsCards || widthFor(BESIDE) > widthFor(BELOW) ? BESIDE : BELOW;
  const { across } = arrangement;

  const cardWidth = Math.max(1, Math.floor(widthFor(arrangement)));
  const ratio = clamp(CARD_RATIO, room.height / TALL_CARDS_DOWN / cardWidth, deck.tallestRatio);
  const cardHeight = Math.round(cardWidth * ratio);
  const indexHeight = deck.indexHeight(cardWidth, cardHeight);
  const tray = arrangement === BELOW ? cardHeight + margin + TRAY_PADDING : 0;

  const pitch = Math.min(room.width / across, cardWidth * PITCH.loose);
  const laneHeight = room.height - tray;
  const lane = (place: number): Rect => ({
    x: Math.round((width - cardWidth) / 2 + (place - (across - 1) / 2) * pitch),
    y: top,
    width: cardWidth,
    height: laneHeight,
  });
  const onLeft = stockSide === 'left';
  const firstPlace = onLeft ? across - COLUMN_COUNT : 0;
  const columns = Array.from({ length: COLUMN_COUNT }, (_, column) => lane(firstPlace + column));
  const piles = tray
    ? pilesBelow(columns, height - tray, onLeft)
    : pilesBeside(lane(onLeft ? 0 : across - 1), cardHeight, indexHeight);
  const step = stepsFor(laneHeight - cardHeight, cardWidth, cardHeight, indexHeight);
  return { width, height, cardWidth, cardHeight, indexHeight, step, columns, ...piles, tray };
}

/** The box that holds every pile of a fan. */
export const fanBounds = ({ x, y, reach }: Fan, { cardWidth, cardHeight }: Layout): Rect => ({
  x: x + Math.min(0, reach.x),
  y,
  width: cardWidth + Math.abs(reach.x),
  height: cardHeight + reach.y,
});
