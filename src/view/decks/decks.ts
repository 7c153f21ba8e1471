// The decks that the player can choose from: two built in, and any that a file of its own has added.
import type { Settings } from '../../game/settings.js';
import { BODY_HEIGHT, CARD_UNITS, isCompact, type CourtPainter, type Deck } from './deck.js';
import { illustratedFace, LARGE_INDEX, largePrintFace, USUAL_INDEX } from './faces.js';

export type DeckName = Settings['deck'];

const TALLEST_RATIO = 1.72;

const inPixels = (units: number, cardWidth: number): number => (units * cardWidth) / CARD_UNITS;
/** The room for an index, less a small gap. */
const aboveBody = (width: number, height: number): number => height - inPixels(BODY_HEIGHT + 4, width);

const illustratedDeck = (paintCourt?: CourtPainter): Deck => ({
  tallestRatio: TALLEST_RATIO,
  indexHeight: (width, height) =>
    Math.min(inPixels(USUAL_INDEX.height, width), isCompact(width) ? 22 : Math.max(20, aboveBody(width, height))),
  paintFace: illustratedFace(paintCourt),
});

const LARGE_PRINT_DECK: Deck = {
  tallestRatio: TALLEST_RATIO,
  indexHeight: (width, height) =>
    Math.min(inPixels(LARGE_INDEX.height, width), Math.max(32, aboveBody(width, height) + inPixels(20, width))),
  paintFace: largePrintFace,
};

const decks = new Map<DeckName, Deck>([
  // ./standard-courts.ts adds its figures, which the first cards do not wait for.
  ['standard', illustratedDeck()],
  ['large', LARGE_PRINT_DECK],
]);

export const availableDecks: ReadonlyMap<DeckName, Deck> = decks;

export const standardDeck = (): Deck => decks.get('standard')!;

/** Each is called when a deck is added. */
export const deckWatchers = new Set<() => void>();

/** Adds a deck that has our index and pips, and courts of its own, for every game on the page. */
export function addDeck(name: DeckName, paintCourt: CourtPainter): void {
  decks.set(name, illustratedDeck(paintCourt));
  for (const notify of deckWatchers) notify();
}
