import { symmetric } from './shapes.js';

/** A path and the paint it takes: a class in ../styles/cards.ts. */
export type Layer = [paint: string, path: string];

const mirrored = (layers: Layer[]): Layer[] => layers.map(([paint, half]) => [paint, symmetric(half)]);

// The figures are 84 units wide, centred on x = 0, and 100 tall. Layers run from the back to the front.
const SHOULDERS = 'M0 59L12 59C28 62 39 66 42 78L42 100 0 100';
const FACE = 'M0 22L13 22 13 38C13 47 6 53 0 53';
const FEATURES = 'M3 31Q7 28 10 31M2 41Q1 42 0 42';
const EYES = 'M6 35L6 35.4';

const KING: Layer[] = [
  ...mirrored([
    ['robe', SHOULDERS],
    ['trim', 'M0 58L14 58 11 100 0 100'],
    ['white', 'M12 55C22 56 30 60 35 66 24 72 21 84 20 100L10 100C9 84 10 68 12 55'],
    ['dots', 'M26 64L26 65M18 69L18 70M16 81L16 82M15 93L15 94'],
    ['silver', 'M0 22L15 22C20 32 17 42 22 49 23 57 14 59 10 54L0 54'],
    ['skin', FACE],
    ['silver', 'M0 44C5 43 11 44 13 37 17 54 8 66 0 73'],
    ['white', 'M0 43C4 40 7 46 13 44 10 51 3 49 0 46'],
    ['gold', 'M0 3L6 14 11 6 14 15 21 9 16 25 0 25M0 79L6 87 0 95'],
    ['robe', 'M0 20L17.5 20 16 26 0 26'],
    ['beads', 'M0 3L0 3M11 6L11 6M21 9L21 9'],
    ['line', `${FEATURES}M2 52L0 52M4 57L3 63`],
    ['dots', EYES],
  ]),
  ['white', 'M30 78V24l3-8 3 8v54z'],
  ['gold', 'M25 76h16v4h-6v14h-4V80h-6z'],
  ['skin', 'M29 83h7c3 2 3 7 0 9h-7c-2-2-2-7 0-9'],
];

const QUEEN: Layer[] = [
  ...mirrored([
    ['hair', 'M0 16C22 14 19 36 23 46 30 58 24 68 14 68L0 68'],
    ['robe', 'M0 64L16 63C28 66 37 70 40 82L42 100 0 100'],
    ['trim', 'M0 76L15 74 8 100 0 100'],
    ['gold', 'M0 84C14 83 23 75 24 65L17 63 0 70'],
    ['skin', 'M0 48L5 48C5 60 9 61 18 63 17 72 9 78 0 79'],
    ['skin', 'M0 23C3 27 9 28 13 32 14 45 6 54 0 54'],
    ['gold', 'M0 4C3 8 4 12 7 14L11 9 13 15 19 12 14 23Q7 19 0 19'],
    ['beads', 'M0 4L0 4M11 8L11 8M19 11L19 11M14 45L14 45M8 64L8 64M4 68L4 68M0 70L0 70M0 90L0 90M0 96L0 96'],
    ['lips', 'M0 46Q2 44 4 47 2 50 0 49.5M0 10L2 13 0 17'],
    ['line', `${FEATURES}M4 35Q7 33 10 35M17 40Q18 50 22 57`],
    ['dots', EYES],
  ]),
  ['trim', 'M32 88V56h2v14q2-6 7-7-1 8-7 11v14z'],
  ['lips', 'M33 58c-8-1-8-10-7-15l4 3 3-6 3 6 4-3c1 5 1 14-7 15'],
  ['skin', 'M29 83h7c3 2 3 7 0 9h-7c-2-2-2-7 0-9'],
];

const JACK: Layer[] = [
  ['white', 'M6 16C8 4 18-1 29 2 24 5 24 14 12 18z'],
  ...mirrored([
    ['trim', SHOULDERS],
    ['robe', 'M0 59L12 59 23 62 19 100 0 100'],
    ['gold', 'M22 62L28 64 24 100 18 100'],
    ['hair', 'M0 20L15 20C19 30 17 38 21 44 21 52 13 53 9 49L0 49'],
    ['skin', 'M0 48L6 48 6 60 0 67'],
    ['white', 'M0 66L7 55 16 60 9 72 0 66'],
    ['skin', FACE],
    ['beads', 'M0 76L0 76M0 85L0 85M0 94L0 94'],
    ['line', `${FEATURES}M4 46Q2 48 0 48`],
    ['dots', EYES],
  ]),
  ['robe', 'M-15 24C-28 18-18 8 0 9c17 0 24 9 15 15z'],
  ['gold', 'M-16 21Q0 17 16 21l-1 6Q0 23-15 27zM32 100V38h3v62z'],
  ['silver', 'M33.5 18 39 33l-5.5 8L28 33z'],
  ['skin', 'M30 83h7c3 2 3 7 0 9h-7c-2-2-2-7 0-9'],
];

export const COURTS: Record<string, Layer[] | undefined> = { K: KING, Q: QUEEN, J: JACK };
