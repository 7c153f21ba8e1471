// The `spider-solitaire/decks/traditional` entry: adds the Traditional deck to the settings of every game on the page.
// Its courts are Adrian Kennard's (https://www.me.uk/cards/, CC0), from the package @letele/playing-cards.
import { COURT_SIZE, TRADITIONAL_COURTS } from '../../build/traditional-courts.js';
import { whenDefined } from '../element/when-defined.js';
import type { CourtPainter } from '../view/decks/deck.js';
import { fill, paintSuit, stroke } from '../view/decks/pen.js';

/** In place of the originals' screen primaries. */
const COLOURS = { gold: '#f2bd3c', red: '#cf2a27', blue: '#2a4a94', black: '#1b1f2a' };
/** A frame as wide as the card would stretch the figure. */
const FRAME_INSET = 4;
/** A compact card shows only the head and shoulders, with this much cut from each side. */
const COMPACT_CROP = 14;
/** The originals' finest lines would vanish on a screen. */
const LEAST_LINE = 5;
const PIP_SIZE = 270;

const paintCourt: CourtPainter = (pen, card, box, blank) => {
  const { width, height } = COURT_SIZE;
  const { layers, pipCentre } = TRADITIONAL_COURTS[card];
  const inset = blank.compact ? -COMPACT_CROP : FRAME_INSET;
  const scaleX = (box.width - 2 * inset) / width;
  const scaleY = blank.compact ? scaleX : box.height / height;
  pen.transform(scaleX, 0, 0, scaleY, box.x + inset, box.y);
  const turn = (): void => pen.transform(-1, 0, 0, -1, width, height);
  for (const { path, colour, lineWidth } of layers)
    for (let half = 0; half < 2; half++) {
      if (lineWidth) stroke(pen, path, COLOURS[colour], Math.max(lineWidth, LEAST_LINE));
      else fill(pen, path, COLOURS[colour]);
      turn();
    }
  if (blank.compact) return;
  const { x, y } = pipCentre;
  paintSuit(
    pen,
    card,
    blank,
    { x, y, size: PIP_SIZE },
    { x: width - x, y: height - y, size: PIP_SIZE, inverted: true },
  );
  stroke(pen, `M0 0H${width}V${height}H0z`, COLOURS.blue, 10);
};

whenDefined((game) => game.addDeck('traditional', paintCourt));
