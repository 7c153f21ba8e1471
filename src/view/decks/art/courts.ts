// The twelve figures of the standard deck. Each is 100 units tall and about 90 wide, centred on x = 0.
import type { Suit } from '../../../rules/cards.js';
import { disc } from './shapes.js';

/** `robe` and `trim` follow the suit, and `skin` and `hair` the figure. `line` has no fill, and `eye` and `blush` no edge. */
export type Paint =
  'robe' | 'trim' | 'skin' | 'hair' | 'gold' | 'steel' | 'white' | 'leaf' | 'lips' | 'blush' | 'eye' | 'line';
/** A mirrored path is the right half of its shape. */
export type Layer = [paint: Paint, path: string, mirrored?: boolean];
export type CourtCard = `${'K' | 'Q' | 'J'}${Suit}`;

export interface Court {
  skin: string;
  hair: string;
  /** From the back to the front. */
  layers: Layer[];
}

const SKIN = { fair: '#fde3cb', warm: '#f3c9a0', olive: '#dca877', dark: '#b97d52' };

/** A layer from its right half. */
const both = (paint: Paint, half: string): Layer => [paint, half, true];
/** Beads at these points, and at their mirror images. */
const beads = (paint: Paint, radius: number, ...points: [x: number, y: number][]): Layer => [
  paint,
  points.map(([x, y]) => disc(x, y, radius) + (x ? disc(-x, y, radius) : '')).join(''),
];

const SHOULDERS = 'M0 59L12 59C29 62 41 66 44 80L45 102 0 102';
const SLIM_SHOULDERS = 'M0 64L15 63C28 66 38 70 41 84L43 102 0 102';
const NECK = both('skin', 'M0 48L6 48 6 60 0 67');
const NECKLINE = both('skin', 'M0 48L5 48C5 60 9 61 18 63 17 72 9 78 0 79');
const HAND: Layer[] = [
  ['skin', 'M29 82h8c3 2 3 8 0 10h-8c-3-2-3-8 0-10'],
  ['line', 'M33 85.3h5.5M33 88.7h5.5'],
];

/** Eyes that look `glance` units to one side, with brows, a nose and cheeks. */
const features = (glance: number, brow = 'M3 30.5Q7 28 10.5 30.5'): Layer[] => [
  beads('blush', 3, [8, 42]),
  both('white', 'M2.8 35.2Q6.4 31.6 10 35.2 6.4 37.8 2.8 35.2'),
  ['eye', disc(glance - 6.4, 34.9, 1.6) + disc(glance + 6.4, 34.9, 1.6)],
  both('line', brow),
  ['line', `M0 36L${glance < 0 ? -2 : 2} 42 0 42.6`],
];
const man = (glance: number, brow?: string): Layer[] => [
  both('skin', 'M0 21L13 21 13 38C13 47 7 53 0 53'),
  ...features(glance, brow),
];
const woman = (glance: number): Layer[] => [
  both('skin', 'M0 22C3 26 9 27 13 31 14 45 6 54 0 54'),
  ...features(glance, 'M3 30.8Q7 29 10 31M10 35.2L11.6 33.8'),
  both('lips', 'M0 46.3Q1.8 44.8 4 47 2 49.8 0 49.5'),
];
const STERN = 'M2.5 31.5L10.5 29';
const SMILE = both('line', 'M4 46.3Q2 48.5 0 48.5');
const MOUSTACHE = 'M0 43.5C4 41 7 46.5 13 44 10 51 3 49 0 46.5';

const KING_OF_SPADES: Layer[] = [
  both('robe', SHOULDERS),
  both('trim', 'M0 58L14 58 11 102 0 102'),
  both('white', 'M12 55C22 56 30 60 35 66 24 72 21 84 20 102L10 102C9 84 10 68 12 55'),
  beads('eye', 1.3, [26, 64], [18, 69], [16, 81], [15, 93]),
  both('hair', 'M0 22L15 22C20 32 17 42 22 49 23 57 14 59 10 54L0 54'),
  ...man(1, STERN),
  both('hair', 'M0 44C5 43 11 44 13 37 17 54 8 68 0 76'),
  both('white', MOUSTACHE),
  both('line', 'M2 52L0 52M4 57L3 64'),
  both('gold', 'M0 2L6 14 11 5 14 15 21 8 16 25 0 25M0 82L5 89 0 96'),
  both('robe', 'M0 20L17.5 20 16 26 0 26'),
  ['steel', 'M30 78V22l3-9 3 9v56z'],
  ['line', 'M33 24v50'],
  ['gold', 'M24 76h18v4h-7v16h-4V80h-7z'],
  ...HAND,
];

const KING_OF_HEARTS: Layer[] = [
  both('robe', SHOULDERS),
  both('white', 'M0 56L14 55C26 57 36 62 41 70 30 78 14 79 0 79'),
  beads('eye', 1.2, [31, 68], [22, 63], [21, 73]),
  both('gold', 'M0 88C12 86 18 74 17 58L13 58C14 72 9 82 0 84'),
  beads('gold', 6, [0, 91]),
  beads('trim', 3, [0, 91]),
  both('hair', 'M0 22L15 22C22 26 18 32 21 36 25 42 20 50 13 48L0 48'),
  ...man(-1),
  both('hair', 'M0 44C6 42 11 45 13 36 19 48 15 56 10 59 8 64 3 65 0 65'),
  both('white', 'M0 47L4.5 47Q3.5 51.5 0 51.5'),
  both('robe', 'M0 9C10 3 24 6 16 22L0 22'),
  both('gold', 'M0 8L2.5 8 2.5 21 13 21C20 11 16 7 11 6.5 20 3 26 11 17 23L16 27 0 27'),
  beads('gold', 3.2, [0, 4.5]),
  beads('white', 1.5, [0, 24], [6, 24], [12, 24]),
  ['gold', 'M31.5 102V40h3v62zM28 41h10v3H28zM32 17h2v3h3v2h-3v6h-2v-6h-3v-2h3z'],
  ['trim', disc(33, 34, 6.5)],
  ...HAND,
];

const KING_OF_DIAMONDS: Layer[] = [
  both('robe', SHOULDERS),
  ['trim', 'M-31 64l12-4L22 102H2z'],
  ['gold', 'M-22 69l5 1 1 5-5-1zM-11 80l5 1 1 5-5-1zM0 91l5 1 1 5-5-1z'],
  both('gold', 'M0 54L10 52 15 60Q10 68 0 69'),
  both('hair', 'M0 22L15 22C18 30 17 38 14 43L0 43'),
  ...man(1),
  beads('gold', 2, [15, 45]),
  both('hair', 'M0 43.5C5 41 8 47 14 41 13 50 4 48 0 46M0 50.5L4.5 50Q4 58 0 62'),
  both('gold', 'M0 4L4 4 4 10 8 10 8 5 14 6 13 11 15 11 17 7 20 9 16 22 0 22'),
  both('white', 'M0 18C8 16 19 16 19 23 19 29 8 27 0 24'),
  both('trim', 'M0 14L4.5 20.5 0 27'),
  ['gold', 'M31.5 102V20l1.5-5 1.5 5v82z'],
  ['steel', 'M34.5 27q4 0 6-5 6 11 0 22-2-5-6-5zM31.5 29l-7 4 7 4z'],
  ...HAND,
];

const KING_OF_CLUBS: Layer[] = [
  both('robe', SHOULDERS),
  both('trim', 'M0 58L22 60 18 102 0 102'),
  both('gold', 'M17 59L25 61 22 102 15 102'),
  beads('robe', 1.6, [20.5, 68], [19.8, 78], [19.2, 88], [18.7, 97]),
  both('hair', 'M0 22L15 22C19 34 20 48 21 60L0 60'),
  ...man(-1, 'M2.5 30Q7 26.5 11.5 31'),
  both('hair', 'M0 44C5 43 11 44 13 37 19 52 15 70 8 81Q2 76 0 68'),
  both('hair', 'M0 43.5C5 41 10 46 11 56 6 53 3 48 0 47'),
  both('line', 'M2 51L0 51M8 61Q9 67 8 72'),
  beads('gold', 2.8, [0, 4], [2.8, 8], [15, 7], [12, 10.5], [18, 11]),
  both('gold', 'M0 7L1.5 9C2 20 11 20 14 10L16 10 16 26 0 26'),
  beads('trim', 1.8, [0, 22], [9, 22]),
  ['gold', `M32 58h2v4h4v2h-4v7h-2v-7h-4v-2h4z${disc(33, 79, 8.5)}`],
  ['line', 'M24.5 78q8.5 3 17 0M33 70.5v9'],
  ['skin', 'M24 83q9 7 18 0 0 9-9 10-9-1-9-10'],
];

const QUEEN_OF_SPADES: Layer[] = [
  both('white', 'M0 70L14 68 31 42 24 44 25 35 18 40 0 40'),
  both('line', 'M15 61L24 44'),
  both('hair', 'M0 15C20 14 18 36 17 58L0 58'),
  both('robe', SLIM_SHOULDERS),
  both('trim', 'M0 62L19 64 5 102 0 102'),
  both('skin', 'M0 48L5 48C5 59 8 61 13 63L0 82'),
  both('gold', 'M0 57L5.5 56 6.5 59.5 0 61M0 64L2.5 68 0 72'),
  ...woman(-1),
  both('steel', 'M0 0L4 13 9 5 10 15 17 9 14 23Q7 19 0 19'),
  beads('trim', 1.8, [0, 15]),
  ['gold', 'M32 102V52h2v50zM33 34c2 5 7 7 7 11s-5 5-6 2l2 6h-6l2-6c-1 3-6 2-6-2s5-6 7-11'],
  ...HAND,
];

const QUEEN_OF_HEARTS: Layer[] = [
  both('hair', 'M0 15C22 13 19 36 23 46 31 58 25 69 14 68L0 68'),
  both('robe', SLIM_SHOULDERS),
  both('white', 'M0 76L15 74 8 102 0 102'),
  both('gold', 'M0 84C14 83 23 75 24 65L17 63 0 70'),
  both('line', 'M17 38Q17 50 22 57M0 88L8 91 0 94 7 97 0 100'),
  NECKLINE,
  beads('white', 1.8, [8, 63], [6.2, 66.3], [3.4, 68.7], [0, 69.6], [14, 45]),
  ...woman(1),
  both('gold', 'M0 12L7 15 11 9 13 15 19 12 14 23Q7 19 0 19'),
  both('lips', 'M0 5C2 0 11 4 0 14'),
  beads('white', 1.8, [11, 8], [19, 11]),
  ['leaf', 'M32 98V56h2v14q2-6 8-7-1 8-8 11v24z'],
  ['lips', 'M33 58c-8-1-8-10-7-15l4 3 3-6 3 6 4-3c1 5 1 14-7 15'],
  ...HAND,
];

const QUEEN_OF_DIAMONDS: Layer[] = [
  beads('hair', 8, [16, 36]),
  both('hair', 'M0 14C16 13 19 26 16 40L0 40'),
  both('robe', SLIM_SHOULDERS),
  beads('trim', 12, [30, 77]),
  both('line', 'M26 66Q22 77 26 88M33 66Q37 77 33 88'),
  both('gold', 'M0 64L16 64 9 102 0 102'),
  both('trim', 'M0 72L4 78 0 84M0 87L4 93 0 99'),
  both('white', 'M0 48L16 46Q23 47 21 53 25 58 18 61 18 67 10 65 7 70 0 68'),
  both('line', 'M11 51L21 53M9 54L18 61M5 56L10 65M0 57L0 68'),
  ...woman(-1),
  both('gold', 'M0 13L6 15 9 10 11 16 15 15 13 22Q7 18 0 18'),
  both('trim', 'M0 2L5 9.5 0 17'),
  ['white', 'M33 84 18 66q15-15 28 0z'],
  ['line', 'M33 84 25 61m8 23V58.5m0 25.5 7-23'],
  ...HAND,
];

const QUEEN_OF_CLUBS: Layer[] = [
  both('white', 'M0 12C22 11 21 34 25 50L31 72 0 72'),
  both('robe', SLIM_SHOULDERS),
  both('gold', 'M0 83C12 82 20 74 21 64L0 64M0 92L16 91 16 96 0 97'),
  both('hair', 'M0 17C17 16 18 32 16 50L0 50'),
  NECKLINE,
  beads('hair', 3.8, [15, 52], [16, 58], [17, 64], [17.5, 70], [18, 76]),
  both('trim', 'M16 79L20 79 22 86 14 86'),
  ...woman(1),
  both('gold', 'M0 10L5 15 11 11 12 17 17 15 15 25Q8 20 0 20'),
  beads('leaf', 2.6, [0, 4.5], [2.6, 8.5]),
  ['gold', 'M31.5 98V68h3v30zM33 46c11 0 11 23 0 23s-11-23 0-23'],
  ['steel', 'M33 49c7 0 7 17 0 17s-7-17 0-17'],
  ...HAND,
];

const JACK_OF_SPADES: Layer[] = [
  ['trim', 'M-2 11C-2-2-20-3-27 12c5-3 8-3 10 0 2-4 8-4 11 1z'],
  both('steel', SHOULDERS),
  both('line', 'M24 72Q36 70 43 77M23 80Q36 78 44.5 86'),
  both('robe', 'M0 60L24 62 21 102 0 102'),
  both('gold', 'M0 79L21.8 90 21.4 97 0 86'),
  both('steel', 'M0 26L16 26C17 42 16 52 20 61Q10 70 0 70'),
  both('line', 'M0 62Q9 62 16 55'),
  ...man(1, STERN),
  both('line', 'M3.5 47.3L0 47.3'),
  both('steel', 'M0 8C12 8 17 16 17 24L0 24'),
  both('gold', 'M0 21L17 22 21 28 0 25.5M0 7L1.8 7 1.8 21 0 21'),
  ['hair', 'M31.5 102V38h3v64z'],
  ['steel', 'M33 14 38.5 31 33 41 27.5 31z'],
  ['trim', 'M30 41h6l2 8H28z'],
  ...HAND,
];

const JACK_OF_HEARTS: Layer[] = [
  ['white', 'M6 16C8 4 18-1 29 2 24 5 24 14 12 18z'],
  both('trim', SHOULDERS),
  both('robe', 'M0 59L12 59 23 62 19 102 0 102'),
  both('gold', 'M22 62L28 64 24 102 18 102'),
  both('hair', 'M0 20L15 20C19 30 17 38 21 44 21 52 13 53 9 49L0 49'),
  NECK,
  both('white', 'M0 66L7 55 16 60 9 72 0 66'),
  ...man(-1),
  SMILE,
  beads('gold', 2, [0, 76], [0, 85], [0, 94]),
  ['robe', 'M-15 24C-28 18-18 8 0 9c17 0 24 9 15 15z'],
  ['gold', 'M-16 21Q0 17 16 21l-1 6Q0 23-15 27z'],
  ['leaf', 'M33 78c-12-8-7-22 2-32 8 12 8 25-2 32'],
  ['line', 'M33 84q0-16 2-30m-1.5 16-4-5m4.5-1 4-5'],
  ...HAND,
];

const JACK_OF_DIAMONDS: Layer[] = [
  both('robe', SHOULDERS),
  ['trim', 'M0 59h12c17 3 29 7 32 21l1 22H0z'],
  beads('gold', 1.8, [0, 80], [0, 88], [0, 96]),
  beads('hair', 5, [14, 31], [15.5, 39], [14.5, 47], [12, 53]),
  NECK,
  both('white', 'M0 62L7 56 22 61 19 70Q15 75 12 72 7 77 3 73L0 62'),
  ...man(1),
  both('hair', 'M0 43.8Q5 42.5 9 44 5 47 0 45.5'),
  both('line', 'M2.5 49L0 49.3'),
  ['robe', 'M-14 20-11 5Q0 1 11 4l3 15z'],
  ['gold', 'M-13 15q13-4 26-1l1 5-28 2z'],
  ['trim', 'M-27 27Q-10 15 26 15 14 29-27 27'],
  ['gold', 'M31.5 102V22l1.5-5 1.5 5v80z'],
  ['robe', 'M34.5 25H46l-4 7 4 7H34.5z'],
  ...HAND,
];

const JACK_OF_CLUBS: Layer[] = [
  ['white', 'M-29 64-36 42l4-6 5 5 4 21z'],
  ['line', 'M-26 63-32 38'],
  both('trim', SHOULDERS),
  ['hair', 'M-28 64l7-2 34 40H4z'],
  both('robe', 'M0 54L14 52C24 58 32 62 36 67L27 70 25 77 16 75 10 83 0 79'),
  both('hair', 'M0 20L15 20C18 28 17 36 13 42L0 42'),
  NECK,
  ...man(-1),
  SMILE,
  ['hair', 'M-14 22h28v9l-5-5-4 2-4-3-5 3-4-2-6 5z'],
  ['lips', 'M8 16C11 6 19 1 26 1c-1 7-7 14-15 18z'],
  ['robe', 'M-17 22C-12 10-4 5 4 3c6 6 11 12 13 19z'],
  ['gold', 'M-23 24Q0 21 18 14l-1 10q-20 2-40 0'],
  ['line', 'M24 28v74'],
  ['gold', 'M24 26c12 16 14 50 9 76h-3c5-26 3-58-6-76'],
  ...HAND,
];

export const COURTS: Record<CourtCard, Court> = {
  KS: { skin: SKIN.fair, hair: '#c3c9d4', layers: KING_OF_SPADES },
  KH: { skin: SKIN.warm, hair: '#b4602a', layers: KING_OF_HEARTS },
  KD: { skin: SKIN.dark, hair: '#2f2730', layers: KING_OF_DIAMONDS },
  KC: { skin: SKIN.olive, hair: '#f1efe9', layers: KING_OF_CLUBS },
  QS: { skin: SKIN.fair, hair: '#332c3c', layers: QUEEN_OF_SPADES },
  QH: { skin: SKIN.fair, hair: '#e3a949', layers: QUEEN_OF_HEARTS },
  QD: { skin: SKIN.warm, hair: '#a8431f', layers: QUEEN_OF_DIAMONDS },
  QC: { skin: SKIN.dark, hair: '#3a2c2c', layers: QUEEN_OF_CLUBS },
  JS: { skin: SKIN.olive, hair: '#7a4a26', layers: JACK_OF_SPADES },
  JH: { skin: SKIN.warm, hair: '#7a4423', layers: JACK_OF_HEARTS },
  JD: { skin: SKIN.fair, hair: '#e6b85a', layers: JACK_OF_DIAMONDS },
  JC: { skin: SKIN.warm, hair: '#5b3a22', layers: JACK_OF_CLUBS },
};
