// A position while it is being entered. Pure: no DOM.

import { FULL_RUN, isCard, SUITS, type Card, type Suit } from '../../rules/cards.js';
import { deckOf, inSuitOrder, without } from '../../rules/deck.js';
import { isIntegerIn, isRecord } from '../../rules/errors.js';
import { unknownCards, type PartialPosition } from '../../rules/partial.js';
import { COLUMN_COUNT, RUNS_TO_WIN } from '../../rules/position.js';
import { DECK_SIZE, hasFinishedRun } from '../../rules/validate.js';
import type { AnalysedLine } from '../../add-on/line.js';

/** The face-down cards of a new deal, in the two ways that programs lay them. `any` is a game under way. */
export const LAYOUTS = {
  spread: [5, 4, 4, 5, 4, 4, 5, 4, 4, 5],
  left: [5, 5, 5, 5, 4, 4, 4, 4, 4, 4],
  any: null,
};
export const STOCK_ROWS = 5;

export type LayoutName = keyof typeof LAYOUTS;

/** A face-up card, or with an index past the last the place of the next. */
export interface Slot {
  column: number;
  index: number;
}

/** What the layout or the suits rule out stays in it, since a wrong tap must lose nothing. `inForce` leaves that out. */
export interface EnteredCards {
  layout: LayoutName;
  deck: Suit[];
  home: Suit[];
  rows: number;
  relaxed: boolean;
  columns: { down: number; up: Card[] }[];
  /** Where the next card goes. */
  at: Slot;
}

export const newSetup = (deck = deckOf(['S', 'H']), layout: LayoutName = 'spread'): EnteredCards => ({
  layout,
  deck,
  home: [],
  rows: STOCK_ROWS,
  relaxed: false,
  columns: (LAYOUTS[layout] ?? LAYOUTS.spread).map((down) => ({ down, up: [] })),
  at: { column: 0, index: 0 },
});

export function setupOf({ visible: { deck, home, stock, columns }, rules }: AnalysedLine): EnteredCards {
  return {
    layout: 'any',
    deck,
    home,
    rows: stock.length / COLUMN_COUNT,
    relaxed: rules.relaxed ?? false,
    columns: columns.map(({ down, up }) => ({ down: down.length, up })),
    at: { column: 0, index: columns[0].up.length },
  };
}

const withFaceDownOf = (setup: EnteredCards, downs: number[]): EnteredCards => ({
  ...setup,
  columns: setup.columns.map(({ up }, column) => ({ down: downs[column], up })),
});

/** The setup with the counts that hold for its layout and suits. */
export function inForce(setup: EnteredCards): EnteredCards {
  const { layout, home, deck } = setup;
  const downs = LAYOUTS[layout];
  if (downs) return { ...withFaceDownOf(setup, downs), rows: STOCK_ROWS, home: [] };
  return { ...setup, home: without(home, without(home, deck)) };
}

/** Whether the player has entered counts that no new deal has. */
export const hasOwnCounts = ({ columns, rows, home }: EnteredCards): boolean =>
  rows !== STOCK_ROWS ||
  home.length > 0 ||
  !Object.values(LAYOUTS).some((downs) => downs?.every((down, column) => down === columns[column].down));

export function positionOf(setup: EnteredCards): PartialPosition {
  const { deck, home, rows, columns } = inForce(setup);
  return {
    deck,
    home,
    columns: columns.map(({ down, up }) => ({ down: Array(down).fill(null), up })),
    stock: Array(rows * COLUMN_COUNT).fill(null),
  };
}

const withColumn = (setup: EnteredCards, change: Partial<EnteredCards['columns'][number]>): EnteredCards => ({
  ...setup,
  columns: setup.columns.map((column, index) => (index === setup.at.column ? { ...column, ...change } : column)),
});

/** In a new deal a column has one card, so going to it goes to that card. */
export function goToColumn(setup: EnteredCards, wanted: number): EnteredCards {
  const column = (wanted + COLUMN_COUNT) % COLUMN_COUNT;
  return { ...setup, at: { column, index: setup.layout === 'any' ? setup.columns[column].up.length : 0 } };
}

function withoutCard(setup: EnteredCards): EnteredCards {
  const { column, index } = setup.at;
  return withColumn(setup, { up: setup.columns[column].up.filter((_, other) => other !== index) });
}

export const candidates = (setup: EnteredCards): Card[] => unknownCards(positionOf(withoutCard(setup)));

export function enter(setup: EnteredCards, card: Card): EnteredCards {
  const { column, index } = setup.at;
  const { up } = setup.columns[column];
  const entered = withColumn(setup, { up: [...up.slice(0, index), card, ...up.slice(index + 1)] });
  const bare = [...entered.columns, ...entered.columns].findIndex(({ up }, at) => at > column && up.length === 0);
  return goToColumn(entered, setup.layout === 'any' || bare < 0 ? column : bare);
}

/** Takes out the chosen card, or else the one before it. */
export function erase(setup: EnteredCards): EnteredCards {
  const { column, index } = setup.at;
  if (setup.columns[column].up[index]) return goToColumn(withoutCard(setup), column);
  if (index > 0) return erase({ ...setup, at: { column, index: index - 1 } });
  if (column === 0) return setup;
  const back = goToColumn(setup, column - 1);
  return setup.layout === 'any' ? back : withoutCard(back);
}

export const withFaceDown = (setup: EnteredCards, down: number): EnteredCards =>
  isIntegerIn(down, 0, DECK_SIZE) ? withColumn(setup, { down }) : setup;

export function withSuit(setup: EnteredCards, suit: Suit, isOn: boolean): EnteredCards {
  const suits = SUITS.filter((each) => (each === suit ? isOn : setup.deck.includes(each)));
  return suits.length === 0 ? setup : { ...setup, deck: deckOf(suits) };
}

export const withHome = (setup: EnteredCards, suit: Suit, count: number): EnteredCards => ({
  ...setup,
  home: inSuitOrder([...setup.home.filter((other) => other !== suit), ...Array<Suit>(count).fill(suit)]),
});

export function withLayout(setup: EnteredCards, layout: LayoutName): EnteredCards {
  const downs = LAYOUTS[layout];
  if (!downs) return goToColumn({ ...setup, layout }, 0);
  const next = Math.max(
    0,
    setup.columns.findIndex(({ up }) => up.length === 0),
  );
  return goToColumn({ ...(hasOwnCounts(setup) ? setup : withFaceDownOf(setup, downs)), layout }, next);
}

export type SetupFault =
  | { code: 'bare' | 'finished'; column: number }
  | { code: 'surplus'; card: Card }
  | { code: 'count'; count: number; total: number };

/** Why the position cannot occur as it stands, or null if it can. */
export function faultOf(setup: EnteredCards): SetupFault | null {
  const { columns, rows, home } = inForce(setup);
  const shown = columns.flatMap(({ up }) => up);
  const [card] = without(shown, unknownCards({ ...positionOf(setup), columns: [] }));
  if (card) return { code: 'surplus', card };
  const bare = columns.findIndex(({ down, up }) => down > 0 && up.length === 0);
  if (bare >= 0) return { code: 'bare', column: bare };
  const finished = columns.findIndex(({ up }) => hasFinishedRun(up));
  if (finished >= 0) return { code: 'finished', column: finished };
  const count = columns.reduce((sum, { down }) => sum + down, shown.length + rows * COLUMN_COUNT);
  const total = (RUNS_TO_WIN - home.length) * FULL_RUN;
  return count === total ? null : { code: 'count', count, total };
}

const isListOf = (value: unknown, test: (item: never) => boolean): value is unknown[] =>
  Array.isArray(value) && value.length <= DECK_SIZE && value.every((item) => test(item as never));

/** Whether a value from storage is a setup. */
export function isSetup(value: unknown): value is EnteredCards {
  if (!isRecord(value) || !isRecord(value.at)) return false;
  const { layout, deck, home, rows, columns, at } = value;
  const isSuit = (suit: Suit): boolean => SUITS.includes(suit);
  const isColumn = (column: unknown): boolean =>
    isRecord(column) && isIntegerIn(column.down, 0, DECK_SIZE) && isListOf(column.up, isCard);
  return (
    Object.hasOwn(LAYOUTS, String(layout)) &&
    isListOf(deck, isSuit) &&
    deck.length === RUNS_TO_WIN &&
    isListOf(home, isSuit) &&
    isIntegerIn(rows, 0, COLUMN_COUNT) &&
    isListOf(columns, isColumn) &&
    columns.length === COLUMN_COUNT &&
    isIntegerIn(at.column, 0, COLUMN_COUNT - 1) &&
    isIntegerIn(at.index, 0, DECK_SIZE)
  );
}
