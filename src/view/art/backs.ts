// The designs on the backs of the cards, drawn around the card's centre. The colour under them is the card's own CSS.
import type { Settings } from '../../game/settings.js';
import { disc, polar, repeat, web } from './shapes.js';

export interface BackDesign {
  /** Thin lines and faint shapes, which reach past the edges of the tallest card. */
  lines(): string;
  shapes?(): string;
  /** The outline of the clearing that holds the spider. */
  medallion: string;
  ink: string;
}

/** Repeats a motif in rows `down` apart, with every other row shifted by half of `across`. */
const tiled = (across: number, down: number, motif: (x: number, y: number) => string): string => {
  const [columns, rows] = [Math.ceil(50 / across), Math.ceil(90 / down)];
  return repeat(2 * rows + 1, (row) =>
    repeat(2 * columns + 1, (column) => motif((column - columns + (row % 2) / 2) * across, (row - rows) * down)),
  );
};

const RAYS = 28;

export const BACKS: Record<Settings['cardBack'], BackDesign> = {
  blue: {
    lines: () => web([31, 40, 49, 58, 67, 76, 85, 94]),
    medallion: disc(0, 0, 22),
    ink: '#e4edff',
  },
  red: {
    lines: () => tiled(16, 11, (x, y) => `M${x - 8} ${y}l8-11 8 11`),
    shapes: () => tiled(16, 11, (x, y) => `M${x - 3.5} ${y}l3.5-5 3.5 5-3.5 5z`),
    medallion: 'M0-38 28 0 0 38-28 0z',
    ink: '#ffe6d8',
  },
  green: {
    lines: () => tiled(20, 10, (x, y) => `M${x - 10} ${y}a10 10 0 0 1 20 0m-5.5 0a4.5 4.5 0 0 0-9 0`),
    medallion: 'M0-31C18-31 24-14 24 0S18 31 0 31-24 14-24 0-18-31 0-31',
    ink: '#dff5e1',
  },
  black: {
    lines: () => 'M0-48 38-22v44L0 48-38 22v-44z',
    shapes: () => repeat(RAYS, (ray) => `M0 0L${polar((ray - 0.2) / RAYS, 110)} ${polar((ray + 0.2) / RAYS, 110)}z`),
    medallion: 'M0-30 24-14v28L0 30-24 14v-28z',
    ink: '#f0cd78',
  },
};
