// Position text with unknown cards. What they are together follows from the suits in play and the runs that are home.

import { FULL_RUN, suitOf, SUITS, type Card, type Suit } from './cards.js';
import { cardsOfRuns, choices, countOf, deckOf, inSuitOrder, lettersOf, USUAL_SUITS, without } from './deck.js';
import { describe } from './errors.js';
import { formatTableau, hiddenCards, readTableau, throwForCard, wholePosition, type Tableau } from './notation.js';
import { RUNS_TO_WIN, type Position } from './position.js';
import { readSections, throwAt, withSuitLetters, type Sections, type TextLine } from './text-lines.js';
import { cardsInPlay, DECK_SIZE } from './validate.js';
import { checkEitherPosition, visiblePosition, type VisiblePosition } from './visible.js';

/** A position of which some hidden cards may be known, and others not. */
export interface PartialPosition extends Tableau {
  /** The suit of each of the game's eight runs, and of those that are home. */
  deck: Suit[];
  home: Suit[];
}

type Runs = Pick<PartialPosition, 'deck' | 'home'>;

const COUNT_WORDS = ['ONE', 'TWO', 'THREE', 'FOUR'];

export const knownCards = (tableau: Tableau): Card[] =>
  [...tableau.columns.flatMap(({ up }) => up), ...hiddenCards(tableau)].filter((card) => card !== null);

/** The cards that the unknown ones must be, sorted. */
export const unknownCards = (position: PartialPosition): Card[] =>
  without(cardsOfRuns(without(position.deck, position.home)), knownCards(position)).sort();

/** A whole position, with the unknown cards laid out in any order. */
export function withStandIns(position: PartialPosition): Position {
  const unknown = unknownCards(position);
  const fill = (cards: (Card | null)[]): Card[] => cards.map((card) => card ?? unknown.pop()!);
  const columns = position.columns.map(({ down, up }) => ({ down: fill(down), up }));
  return { columns, stock: fill(position.stock), completed: position.home.length };
}

/** The suits that a line names, by their letters, symbols or English names. Null if it holds anything else. */
function suitsIn({ words }: TextLine): Suit[] | null {
  const text = withSuitLetters(words.join(' ')).replace(/\b(SPADE|HEART|DIAMOND|CLUB)S?\b/g, (name) => name[0]);
  const letters = text.replace(/\bAND\b|^(0|NONE)$|[ +&-]/g, '');
  return /^[SHDC]*$/.test(letters) ? ([...letters] as Suit[]) : null;
}

/** The decks of `count` suits. Ours is the only one where it has every suit that shows. */
function decksOf(count: number, shown: Suit[]): Suit[][] {
  const usual = USUAL_SUITS[count - 1];
  if (shown.every((suit) => usual.includes(suit))) return [deckOf(usual)];
  return choices(SUITS, count).map(deckOf);
}

/** The decks that `suits:` allows. Without it, any deck of one to four suits. */
function allowedDecks(line: TextLine | undefined, shown: Suit[]): Suit[][] {
  if (!line) return [1, 2, 3, 4].flatMap((count) => choices(SUITS, count).map(deckOf));
  const value = line.words.join(' ').replace(/ suits?$/i, '');
  const count = /^[1-4]$/.test(value) ? Number(value) : COUNT_WORDS.indexOf(value.toUpperCase()) + 1;
  if (count > 0) return decksOf(count, shown);
  const letters = suitsIn(line) ?? [];
  if ([1, 2, 3, 4, RUNS_TO_WIN].includes(letters.length)) return [deckOf(letters)];
  throwAt(line, `"suits:" takes a count from 1 to 4 or letters such as SH, not ${describe(value)}`);
}

/** The suits that `home:` names. Undefined if it is left out, or only counts them. */
function readHome(line: TextLine | undefined, completed: number): Suit[] | undefined {
  if (!line || line.words.join() === String(completed)) return undefined;
  const value = describe(line.words.join(' '));
  const home =
    suitsIn(line) ?? throwAt(line, `"home:" takes the suit of each finished run, such as S S H, not ${value}`);
  if (home.length !== completed)
    throwAt(line, `"home:" names ${home.length}, but the number of cards says that ${completed} of 8 runs are home`);
  return home;
}

function countRunsHome({ end }: Sections, { columns, stock }: Tableau): number {
  const inColumns = columns.reduce((sum, { down, up }) => sum + down.length + up.length, 0);
  const total = inColumns + stock.length;
  if (total <= DECK_SIZE && total % FULL_RUN === 0) return RUNS_TO_WIN - total / FULL_RUN;
  throwAt(
    end,
    `there are ${total} cards, ${inColumns} in the columns and ${stock.length} in the stock, but a game has ` +
      `${DECK_SIZE}, less ${FULL_RUN} for each run that is home. Count the face-down cards and the rows to deal`,
  );
}

/** Works out which runs the game has and which are home. Throws unless just one answer fits the known cards. */
function settleRuns(sections: Sections, cards: Card[], completed: number): Runs {
  const named = readHome(sections.home, completed);
  const shown = inSuitOrder([...new Set([...cards.map(suitOf), ...(named ?? [])])]);
  const candidates = allowedDecks(sections.suits, shown).flatMap((deck) =>
    (named ? [named] : choices(deck, completed))
      .filter((home) => without(home, deck).length === 0)
      .map((home) => ({ deck, home, surplus: without(cards, cardsOfRuns(without(deck, home))) })),
  );
  if (candidates.length === 0) throwAt(sections.home!, '"home:" names more runs of a suit than the game has');
  const [best, ...others] = candidates.sort((one, other) => one.surplus.length - other.surplus.length);
  const inPlay = ({ deck, home }: Runs): Suit[] => without(deck, home);
  const [card] = best.surplus;
  if (card) {
    const allowed = countOf(inPlay(best), suitOf(card));
    const limit = `with the suits ${lettersOf(best.deck)}, ${allowed || 'none'} can be in play`;
    throwForCard(
      sections,
      card,
      `there ${countOf(cards, card) > 1 ? 'are' : 'is'} ${countOf(cards, card)} of ${card}, but ${limit}`,
    );
  }
  const rivals = others.filter((other) => other.surplus.length === 0 && `${inPlay(other)}` !== `${inPlay(best)}`);
  if (rivals.some(({ deck }) => `${deck}` !== `${best.deck}`))
    throwAt(
      sections.suits ?? sections.end,
      `the cards that show do not settle which suits are in play; add a line such as "suits: ${lettersOf(best.deck)}"`,
    );
  if (rivals.length > 0)
    throwAt(
      sections.home ?? sections.end,
      `the cards that show do not settle which runs are home; add a line such as "home: ${best.home.join(' ')}"`,
    );
  return { deck: best.deck, home: best.home };
}

/** Any runs home that would make a usual deck of those in play, or failing that, more of a suit that is in play. */
function guessRuns(inPlay: Suit[]): Runs {
  const deck = USUAL_SUITS.map(deckOf).find((usual) => without(inPlay, usual).length === 0);
  const home = deck ? without(deck, inPlay) : Array<Suit>(RUNS_TO_WIN - inPlay.length).fill(inPlay[0]);
  return { deck: inSuitOrder([...inPlay, ...home]), home };
}

/** The suit of each run that a whole set of cards makes. */
const runsIn = (cards: Card[]): Suit[] => cards.filter((card) => card[0] === 'K').map(suitOf);

/** Reads position text, and keeps the hidden cards that it names. Throws with the line and the cause if it cannot. */
export function parsePartialPosition(text: string): PartialPosition {
  const sections = readSections(text);
  const tableau = readTableau(sections);
  const cards = knownCards(tableau);
  const isWhole = !hiddenCards(tableau).includes(null);
  const completed = isWhole ? wholePosition(sections, tableau).completed : countRunsHome(sections, tableau);
  const runs = isWhole && !sections.suits ? guessRuns(runsIn(cards)) : settleRuns(sections, cards, completed);
  return { ...tableau, ...runs };
}

/** Reads position text, with or without unknown cards. Throws with the line and the cause if it cannot. */
export function parseVisiblePosition(text: string): VisiblePosition {
  return visiblePosition(withStandIns(parsePartialPosition(text)));
}

export const formatPartialPosition = (position: PartialPosition): string =>
  [
    `suits: ${lettersOf(position.deck)}`,
    ...(position.home.length > 0 ? [`home: ${position.home.join(' ')}`] : []),
    formatTableau(position),
  ].join('\n');

/** Forgets every hidden card of a position. `home` is guessed unless given, which changes nothing that is in play. */
export function withoutHiddenCards(position: Position, home?: Suit[]): PartialPosition {
  const inPlay = runsIn(cardsInPlay(position));
  return {
    columns: position.columns.map(({ down, up }) => ({ down: down.map(() => null), up })),
    stock: position.stock.map(() => null),
    ...(home ? { deck: inSuitOrder([...inPlay, ...home]), home } : guessRuns(inPlay)),
  };
}

/** Writes what a player can see as the text that `parseVisiblePosition` reads. */
export function formatVisiblePosition(position: Position | VisiblePosition): string {
  return formatPartialPosition(withoutHiddenCards(checkEitherPosition(position)));
}
