// The ranks, in a slab-serif face of our own. Drawn, not typed, so that cards look the same whatever fonts a device has.

/** Lines through the middle of the ink, 40 units tall and about 28 wide. */
export interface Glyph {
  /** Drawn with a broad nib, so that they are thick where they are upright and thin where they are level. */
  stems: string;
  /** Serifs and thin strokes. */
  hairlines?: string;
  /** The centres of the drops in which curves end. */
  drops?: [x: number, y: number][];
}

const B: Glyph = { stems: 'M5 0v40M5 0h8c15 0 15 19 0 19H5m8 0c18 0 18 21 0 21H5', hairlines: 'M-3 0h9M-3 40h9' };
const K: Glyph = { stems: 'M5 0v40M14 16l13 24', hairlines: 'M27 0 7 23M-3 0h16m6 0h14M-3 40h16m5 0h17' };

export const RANK_GLYPHS = new Map<string, Glyph>([
  ['A', { stems: 'M14.5-1 26 40', hairlines: 'M13-1 2 40M6 27h16M-4 40h14m7 0h17' }],
  ['2', { stems: 'M2 9C3-3 24-4 24 10 24 23 3 25 3 42M2 37.5h25', hairlines: 'M0 40h26V29', drops: [[5, 10]] }],
  [
    '3',
    {
      stems: 'M3 7C6-3 23-3 23 9c0 7-6 10-14 10m3 0c8 0 13 4 13 10 0 14-21 14-23 3',
      drops: [
        [5.5, 8],
        [4.5, 31],
      ],
    },
  ],
  ['4', { stems: 'M20-2v42', hairlines: 'M18-1-1 28h32M11 40h19' }],
  ['5', { stems: 'M4 21c7-9 21-6 21 7 0 15-21 15-23 4M5 2.5h19', hairlines: 'M26 0H6L3.5 22', drops: [[4.5, 31]] }],
  ['6', { stems: 'M23 6C18-4 3-2 3 22c0 12 4 18 12 18 14 0 14-24 0-24-6 0-11 4-11 11', drops: [[21.5, 7]] }],
  ['7', { stems: 'M2 2.5h24M25 2C16 15 12 25 12 42', hairlines: 'M1 12V0h27' }],
  ['8', { stems: 'M14 18C1 18 1 0 14 0s13 18 0 18c-16 0-16 22 0 22s16-22 0-22z' }],
  ['9', { stems: 'M5 34c5 10 20 8 20-16C25 6 21 0 13 0-1 0-1 24 13 24c6 0 11-4 11-11', drops: [[6.5, 33]] }],
  ['10', { stems: 'M4-2v42M30 0C17 0 17 40 30 40S43 0 30 0z', hairlines: 'M-5 7q6 0 8-7M-4 40h16' }],
  ['J', { stems: 'M20 0v28c0 16-18 15-18 4', hairlines: 'M10 0h20', drops: [[4.5, 30]] }],
  ['Q', { stems: 'M15 0C-2 0-2 40 15 40S32 0 15 0zM9 30c12-7 8 16 24 13' }],
  ['K', K],
  // German and French.
  ['1', { stems: 'M15-2v42', hairlines: 'M4 7q8 0 10-7M5 40h20' }],
  ['B', B],
  ['D', { stems: 'M5 0v40M5 0h7c22 0 22 40 0 40H5', hairlines: 'M-3 0h9M-3 40h9' }],
  ['R', { stems: 'M5 0v40M5 0h8c16 0 16 21 0 21H5m11 0 11 19', hairlines: 'M-3 0h9M-3 40h16m10 0h11' }],
  ['V', { stems: 'M4 0l11.5 41', hairlines: 'M28 0 17 41M-4 0h17m7 0h14' }],
  // Russian: Cyrillic letters. As an object's keys, they would be a syntax error in a script that is not read as UTF-8.
  ['В', B],
  ['Д', { stems: 'M24 0v36', hairlines: 'M-1 44v-8h32v8M3 0h29M10 0c0 16-1 27-7 36' }],
  ['К', K],
  ['Т', { stems: 'M15 0v40', hairlines: 'M0 11V0h30v11M6 40h18' }],
]);
