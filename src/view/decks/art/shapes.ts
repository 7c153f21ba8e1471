import type { Suit } from '../../../rules/cards.js';

export const SUIT_SIZE = 100;

/** Each is about `SUIT_SIZE` across, centred on the origin. */
export const SUIT_SHAPES: Record<Suit, string> = {
  S: 'm0-50c10 20 45 36 45 60 0 13-9 22-21 22-9 0-16-5-20-12 1 14 5 23 14 30l-36 0c9-7 13-16 14-30-4 7-11 12-20 12-12 0-21-9-21-22 0-24 35-40 45-60z',
  H: 'm0 48c-10-20-47-40-47-68 0-15 11-26 24-26 11 0 20 7 23 18 3-11 12-18 23-18 13 0 24 11 24 26 0 28-37 48-47 68z',
  D: 'm0-51q18 28 41 51-23 23-41 51-18-28-41-51 23-23 41-51z',
  C: 'm-18 50c9-7 13-16 14-31-4 9-12 14-22 14-13 0-23-10-23-22 0-17 20-28 37-17-20-15-11-44 12-44s32 29 12 44c17-11 37 0 37 17 0 12-10 22-23 22-10 0-18-5-22-14 1 15 5 24 14 31z',
};

const B = 'M3 19h10c14 0 14-19 0-19H3v40h11c16 0 16-21-1-21';
const K = 'M2 0v40M26 0 2 25m9-9 16 24';

/** Pen strokes 40 units tall. Drawn, not typed, so that cards look the same whatever fonts a device has. */
export const RANK_STROKES = new Map([
  ['A', 'M-1 40 14 0l15 40M4 29h20'],
  ['2', 'M2 10C2-3 25-4 25 10 25 21 6 27 2 40h24'],
  ['3', 'M2 6C8-4 24-1 24 9c0 7-6 10-12 10 8 0 14 4 14 10 0 13-20 14-25 5'],
  ['4', 'M21 40V0L0 29h28'],
  ['5', 'M24 0H6L4 18c8-6 22-3 22 9 0 15-19 16-24 8'],
  ['6', 'M23 3C12-5 1 4 1 24c0 10 4 16 13 16 16 0 16-25 0-25-7 0-13 5-13 12'],
  ['7', 'M1 0h25C17 12 12 24 10 40'],
  ['8', 'M14 18C0 18 0 0 14 0s14 18 0 18c-17 0-17 22 0 22s17-22 0-22'],
  ['9', 'M4 37c11 8 22-1 22-21C26 6 22 0 13 0-3 0-3 25 13 25c7 0 13-5 13-12'],
  ['10', 'M-2 5l5-5v40M25 0C12 0 12 40 25 40S38 0 25 0'],
  ['J', 'M22 0v28c0 16-20 15-20 2'],
  ['Q', 'M15 0C-5 0-5 40 15 40S35 0 15 0m2 29 13 13'],
  ['K', K],
  // German and French.
  ['1', 'M6 8l9-8v40'],
  ['B', B],
  ['D', 'M2 0v40h8c23 0 23-40 0-40z'],
  ['R', 'M3 40V0h10c16 0 16 22 0 22H3m11 0 12 18'],
  ['V', 'M-1 0l15 40L29 0'],
  // Russian: Cyrillic letters. As an object's keys, they would be a syntax error in a script that is not read as UTF-8.
  ['В', B],
  ['Д', 'M-2 43v-8h32v8M25 35V0H9c0 16-1 27-6 35'],
  ['К', K],
  ['Т', 'M0 0h28M14 0v40'],
]);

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
