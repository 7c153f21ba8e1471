// How a card gets from one place to the next. Pure: no DOM. Times are in milliseconds at normal speed.
import type { Board } from '../../game/model.js';
import { distance, type Point } from '../../input/geometry.js';
import { FULL_RUN } from '../../rules/cards.js';
import type { Layout } from './layout.js';
import type { CardView } from './marks.js';
import { placeColumn, type Placement } from './placement.js';

export interface Flight {
  delay: number;
  /** 0 for a shift too small to show. */
  duration: number;
  /** A stop on the way, from one share of the duration to another. */
  via?: Point & { offsets: [number, number] };
  /** When it starts to turn over, if not so as to finish as it lands. */
  flipDelay?: number;
}

export type FlightPlanner = (from: CardView, to: CardView) => Flight;

const SLIDE_MS = 140;
const FLY_MS = 230;
/** As long as a flight, so that a card turns while the one that lay on it flies, and both end in one frame. */
export const FLIP_MS = FLY_MS;
const DEAL_STAGGER_MS = 40;
/** A finished run lies whole for a moment, and then leaves a card at a time. */
const SHINE_MS = 280;
const GATHER_STAGGER_MS = 26;

/** From the move that finishes a run: until it lies together, until it starts to leave, and until its king is home. */
export const RUN_TIMES = {
  together: FLY_MS,
  leaves: FLY_MS + SHINE_MS,
  home: 2 * FLY_MS + SHINE_MS + GATHER_STAGGER_MS * (FULL_RUN - 1),
};

/** Each run that has just gone home, from king to ace, as it lay for a moment on the column that finished it. */
export const finishedRuns = (before: Board, after: Board, layout: Layout): Placement[][] =>
  after.home.slice(before.home.length).flatMap((run) => {
    const pile = before.columns.findIndex((cards) => cards.some(({ id }) => id === run[0].id));
    return pile < 0 ? [] : [placeColumn([...after.columns[pile], ...run], pile, layout).slice(-FULL_RUN)];
  });

/**
 * Plans the flights that show the change from one board to the next, in which `runs` were finished. Each moment at
 * which a flight starts or ends costs the main thread several frames, so in quick play they all share one.
 */
export function flightPlanner(runs: Placement[][], layout: Layout, isQuickPlay: boolean): FlightPlanner {
  const [slide, dealStagger] = isQuickPlay ? [FLY_MS, 0] : [SLIDE_MS, DEAL_STAGGER_MS];
  const stops = new Map(runs.flatMap((run) => run.map((stop, under) => [stop.id, { ...stop, under }])));
  const finishedColumns = new Set([...stops.values()].map(({ pile }) => pile));

  return (from, to) => {
    const stop = stops.get(to.id);
    if (stop) {
      // The run comes together first, and then leaves card by card from the ace.
      const wait = RUN_TIMES.leaves + GATHER_STAGGER_MS * (FULL_RUN - 1 - stop.under);
      const duration = wait + FLY_MS;
      return { delay: 0, duration, via: { ...stop, offsets: [FLY_MS / duration, wait / duration] } };
    }
    if (from.area === 'stock' && to.area === 'column') return { delay: dealStagger * to.pile, duration: FLY_MS };
    if (from.area === to.area && from.pile === to.pile && from.x === to.x && !from.held) {
      const flipDelay = finishedColumns.has(to.pile) ? RUN_TIMES.home - FLIP_MS : 0;
      // A long column shifts a little with every move, and animating all of its cards would cost frames.
      return { delay: 0, duration: Math.abs(from.y - to.y) < layout.indexHeight / 2 ? 0 : slide, flipDelay };
    }
    const isNear = distance(from, to) < layout.cardHeight;
    return { delay: 0, duration: isNear ? slide : FLY_MS };
  };
}
