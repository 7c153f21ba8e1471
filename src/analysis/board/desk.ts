import type { Words } from '../../languages/words.js';
import type { Say } from '../sentences/index.js';
import type { CardRequest } from './keypad.js';
import type { ShelvedWork } from './shelf.js';
import type { Work } from './work.js';
import type { Workbench } from './workbench.js';

/** A game that has been removed stays in the list while that is open, so that it can be put back. */
export type ListedWork = ShelvedWork & { isRemoved?: boolean };

export interface GameList {
  name: 'games';
  games: ListedWork[];
  /** Gives a longer list, if there are more games. */
  more?: (games: ListedWork[]) => GameList;
}

/** What the board shows: its work, the correction of the card with this id, a line's text, or the list of games. */
export type ScreenRequest =
  { name: 'work' } | { name: 'correct'; id?: number } | { name: 'text'; part: 'position' | 'line' } | GameList;

/** What every screen of the board draws from, and acts through. */
export interface Desk {
  words: Words;
  say: Say;
  bench: Workbench;
  /** Changes the game that is on the board, and shows it. */
  change(work: Work): void;
  /** Begins another game, and shows it. */
  begin(work: Work): void;
  /** Returns to the game that was on the board before this one began. */
  back(): void;
  /** Shows the work, or what is asked for. */
  show(mode?: ScreenRequest): void;
  /** Makes a line of the text that is being typed, or says why it cannot. */
  analyse(draft: string): void;
  copy(text: string): void;
  /** The page that links lead to. Null where no link could work. */
  page: string | null;
}

/** One state of the board, as its parts. */
export interface Screen {
  name: string;
  /** What stands in the place of the table, if anything does. */
  form?: unknown;
  panel?: unknown;
  /** The card that a keypad below the panel asks for. */
  request?: CardRequest;
  actions: unknown;
  /** What other keys do. */
  keys?: Record<string, () => void>;
}
