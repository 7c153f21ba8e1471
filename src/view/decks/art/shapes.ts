import type { Suit } from '../../../rules/cards.js';

export const SUIT_SIZE = 100;

/** Each is about `SUIT_SIZE` across, centred on the origin. */
export const SUIT_SHAPES: Record<Suit, string> = {
  S: 'm0-50c10 20 45 36 45 60 0 13-9 22-21 22-9 0-16-5-20-12 1 14 5 23 14 30l-36 0c9-7 13-16 14-30-4 7-11 12-20 12-12 0-21-9-21-22 0-24 35-40 45-60z',
  H: 'm0 48c-10-20-47-40-47-68 0-15 11-26 24-26 11 0 20 7 23 18 3-11 12-18 23-18 13 0 24 11 24 26 0 28-37 48-47 68z',
  D: 'm0-51q18 28 41 51-23 23-41 51-18-28-41-51 23-23 41-51z',
  C: 'm-18 50c9-7 13-16 14-31-4 9-12 14-22 14-13 0-23-10-23-22 0-17 20-28 37-17-20-15-11-44 12-44s32 29 12 44c17-11 37 0 37 17 0 12-10 22-23 22-10 0-18-5-22-14 1 15 5 24 14 31z',
};

const hundredths = (value: number): number => Math.round(value * 100) / 100;

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** The point at `radius` from the origin, `turns` of the way round. */
function polar(turns: number, radius: number): string {
  const angle = 2 * Math.PI * turns;
  return `${hundredths(radius * Math.sin(angle))} ${hundredths(radius * Math.cos(angle))}`;
}

/** Joins the paths that `make` gives for 0 to `count` - 1. */
const repeat = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => make(index)).join('');

const WEB_SPOKES = 12;
const WEB_SAG = 0.88;

/** The strokes of a web around the origin, with a thread at each of `radii`. */
export const web = (radii: number[]): string =>
  repeat(WEB_SPOKES, (spoke) => {
    const at = (step: number, radius: number): string => polar((spoke + step) / WEB_SPOKES, radius);
    const threads = radii.map((radius) => `M${at(0, radius)}Q${at(0.5, radius * WEB_SAG)} ${at(1, radius)}`);
    return `M0 0L${at(0, 1.1 * Math.max(...radii))}${threads.join('')}`;
  });

/** The right halves. */
export const SPIDER_LEGS = 'M2-6L9-14 7-26M3-4L15-9 20-19M3-2L16 2 21 13M2 0L12 10 10 25';
export const SPIDER_BODY = 'M0-12C6-12 6-4 2-2 11 2 8 15 0 18';
